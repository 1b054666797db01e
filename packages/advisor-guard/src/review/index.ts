// Review: decides when the watcher runs. One review runs at a time, in the background.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createPace } from "@pi-guards/guard-core/internal/budget/pace";
import { finalWaitAfter } from "@pi-guards/guard-core/internal/budget/watcher-limits";
import type { Gate } from "../gate/index.ts";
import type { Log } from "../log.ts";
import { failures, lastReviewUnfinished } from "../messages.ts";
import type { Work } from "../see/index.ts";
import { hasCall, measure, type Step } from "../see/steps.ts";
import type { AdvisorGuard } from "../settings.ts";
import type { UserTurn } from "../user-turn.ts";
import { createModelChoice } from "./model-choice.ts";
import { unlessAborted } from "./request.ts";
import { createReviewer } from "./reviewer.ts";
import { createRightOfWay, shareLocalServer } from "./right-of-way.ts";

export type Reviews = ReturnType<typeof createReviews>;

export function createReviews(
  guard: AdvisorGuard,
  turn: UserTurn,
  log: Log,
  isWatching: () => boolean,
  admit: Gate["admit"],
) {
  const { budget } = turn;
  const models = createModelChoice(guard, isWatching);
  const reviewer = createReviewer(guard, turn, log, admit);
  const followRequest = createRightOfWay(guard);
  let pace = createPace(guard.settings);
  let work: Work | undefined;
  let active: { discard: AbortController; cutShort: AbortController; done: Promise<void> } | undefined;
  /** A run is owed a last review from its first tool call. That review is due once the run has answered. */
  let lastReview: "none" | "owed" | "due" = "none";
  /** Set once the watcher has kept the agent waiting. Until the next user message, only the last review runs. */
  let isCrowding = false;
  let startedAt = 0;

  turn.onBegin(() => {
    pace = createPace(guard.settings);
    isCrowding = false;
  });
  guard.on("agent_start", () => {
    startedAt ||= Date.now();
  });
  guard.on("turn_start", () => {
    work = undefined;
  });
  guard.on("agent_settled", () => {
    startedAt = 0;
    if (lastReview === "owed") lastReview = "none";
  });

  function startIfDue(ctx: ExtensionContext): void {
    const isFinal = lastReview === "due";
    if (active || !work || !isWatching() || turn.phase === "closed" || budget.pause(isFinal)) return;
    const pending = work.backlog.pending();
    const mayRun = lastReview === "owed" && !isCrowding;
    const isDue = isFinal ? pending.length > 0 : mayRun && pace.isDue(measure(pending), budget.spent().updates);
    const model = isDue && models.resolve(ctx);
    if (!model) return;

    const [discard, cutShort] = [new AbortController(), new AbortController()];
    const done = reviewer
      .review(ctx, { ...work, model, pace, isFinal, cancelled: discard.signal, cutShort: cutShort.signal })
      .catch((error) => {
        if (discard.signal.aborted) return;
        budget.endUpdate("failed");
        reviewer.report(ctx, String(error));
      })
      .then((isDone) => {
        if (discard.signal.aborted) return;
        active = undefined;
        log.publish(ctx);
        if (lastReview === "due" && (isDone || !isFinal)) startIfDue(ctx);
      })
      // An SDK host can dispose of a session with no event. `ctx` then throws, which must not end the host.
      .catch(cancel);
    active = { discard, cutShort, done };
  }

  function cancel(): void {
    active?.discard.abort();
    active = undefined;
    work = undefined;
  }

  function onStep(step: Step, latest: Work, ctx: ExtensionContext): void {
    work = latest;
    pace.chars.agent += latest.request.chars;
    if (hasCall(step)) {
      lastReview = "owed";
      budget.recordStep();
    } else if (lastReview === "due") lastReview = "none";
    const [ahead, model] = [active, models.resolve(ctx)];
    if (!model || (!ahead && lastReview === "none")) return;
    function onKeptWaiting(): void {
      if (!ahead || active !== ahead) return;
      isCrowding = true;
      ahead.cutShort.abort();
    }
    if (shareLocalServer(model, latest.request.model)) followRequest({ onAhead: () => startIfDue(ctx), onKeptWaiting });
    else startIfDue(ctx);
  }

  /** Print and JSON modes exit when the run settles, so they wait in `agent_end`, where Esc still has a signal. */
  async function waitForLastReview(ctx: ExtensionContext): Promise<void> {
    const giveUp = new AbortController();
    const timer = setTimeout(
      () => giveUp.abort(),
      guard.settings.finalWaitMs ?? finalWaitAfter(Date.now() - startedAt),
    );
    const signal = AbortSignal.any([giveUp.signal, ...(ctx.signal ? [ctx.signal] : [])]);
    while (active && !signal.aborted) await unlessAborted(active.done, signal);
    clearTimeout(timer);
    if (!active) return;
    if (!giveUp.signal.aborted) return cancel();
    guard.notify(ctx, lastReviewUnfinished, "warning");
    lastReview = "none";
    active.cutShort.abort();
    await active.done;
  }

  async function onAnswer(latest: Work | undefined, ctx: ExtensionContext): Promise<void> {
    if (!isWatching()) return;
    if (!latest) return reviewer.report(ctx, failures.unseen);
    work = latest;
    if (lastReview === "none") {
      // Talk alone is not reviewed, but it is background for later work.
      const pending = work.backlog.pending();
      if (!pending.some(hasCall)) for (const step of pending) step.isReviewed = true;
    } else if (ctx.hasUI || guard.settings.finalWaitMs !== 0) {
      lastReview = "due";
      budget.recordStep();
      startIfDue(ctx);
      if (!ctx.hasUI) await waitForLastReview(ctx);
    }
  }

  return {
    models,
    isWatching,
    lastFailure: reviewer.lastFailure,
    /** False once a cap rules out even the review of the final answer. */
    canReview: (ctx: ExtensionContext) =>
      isWatching() && !budget.pause(true)?.endsWith("limit") && models.resolve(ctx) !== undefined,
    onStep,
    onAnswer,
    /** Discards the review under way. Its steps are offered again. */
    cancel(): void {
      cancel();
      reviewer.forget();
    },
  };
}
