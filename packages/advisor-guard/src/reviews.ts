import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { WatchPause } from "@pi-guards/guard-core/advice";
import { failures, lastReviewUnfinished } from "./messages.ts";
import type { Parts } from "./parts.ts";
import { createReviewer } from "./reviewer.ts";
import { createRightOfWay, shareLocalServer } from "./right-of-way.ts";
import type { AdvisorGuard } from "./settings.ts";
import { unlessAborted } from "./unless-aborted.ts";
import { createBacklog } from "./work/backlog.ts";
import { type AgentRequest, createFeed } from "./work/feed.ts";
import { createPace } from "./work/pace.ts";
import type { Step } from "./work/steps.ts";

export type Reviews = ReturnType<typeof createReviews>;

/** Decides when the watcher runs: in the background, one review at a time. Steps that pass meanwhile go in the next. */
export function createReviews(guard: AdvisorGuard, parts: Parts) {
  const { models, turn, isWatching, publish } = parts;
  const reviewer = createReviewer(guard, parts);
  const feed = createFeed(guard, isWatching, onRequest);
  const followRequest = createRightOfWay(guard);
  let backlog = createBacklog();
  let pace = createPace(guard.settings);
  let active: { cancel: AbortController; cutShort: AbortController; done: Promise<void> } | undefined;
  /** What the run is owed: nothing until it calls a tool, then a last review, which is due once it ends. */
  let lastReview: "none" | "owed" | "due" = "none";
  /** The user message during which the watcher got in the agent's way. It then waits for the run to end. */
  let crowdedTurn: number | undefined;
  let provider: string | undefined;
  let pause: WatchPause | undefined;

  turn.onBegin(() => {
    pace = createPace(guard.settings);
  });
  guard.on("agent_settled", () => {
    if (lastReview === "owed") lastReview = "none";
  });

  function startIfDue(ctx: ExtensionContext): void {
    const agent = feed.request;
    if (active || !agent || backlog.pending.length === 0 || !isWatching() || turn.phase === "closed") return;
    const isFinal = lastReview === "due";
    const mayRun = lastReview === "owed" && crowdedTurn !== turn.number;
    if (!isFinal && !(mayRun && pace.isDue(backlog.pending, turn.budget.spent().updates))) return;
    const wasPaused = pause;
    pause = turn.budget.pause(isFinal);
    if (pause !== wasPaused) publish(ctx);
    const model = pause ? undefined : models.resolve(ctx);
    if (!model) return;

    const [cancel, cutShort] = [new AbortController(), new AbortController()];
    const screen = (text: string) => feed.screen(ctx, agent)(text);
    const signals = { cancelled: cancel.signal, cutShort: cutShort.signal };
    const done = reviewer
      .review(ctx, { model, agent, backlog, pace, isFinal, screen, ...signals })
      .catch((error) => {
        if (cancel.signal.aborted) return;
        turn.budget.endUpdate("failed");
        reviewer.report(ctx, String(error));
      })
      .then((isDone) => {
        if (cancel.signal.aborted) return;
        active = undefined;
        if (isFinal && lastReview === "due" && (!isDone || backlog.pending.length === 0)) lastReview = "none";
        publish(ctx);
        if (lastReview === "due") startIfDue(ctx);
      });
    active = { cancel, cutShort, done };
  }

  function cancel(): void {
    active?.cancel.abort();
    active = undefined;
    if (lastReview === "due") lastReview = "none";
  }

  function onRequest(step: Step, request: AgentRequest, ctx: ExtensionContext): void {
    if (lastReview === "due") lastReview = "none";
    // An extension may hide from this provider what it let the last one see.
    if (request.model.provider !== provider) backlog.rescreen((text) => request.sent.withoutWithheld(text, [text]));
    provider = request.model.provider;
    backlog.add(step);
    pace.recordAgent(request.chars);
    if (step.items.some(({ tag }) => tag === "tool_call")) {
      lastReview = "owed";
      turn.budget.recordStep();
    }
    const model = active || lastReview === "owed" ? models.resolve(ctx) : undefined;
    if (!model) return;
    if (!shareLocalServer(model, request.model)) {
      startIfDue(ctx);
      return;
    }
    const ahead = active;
    followRequest({
      onAhead: () => startIfDue(ctx),
      onKeptWaiting() {
        if (!ahead || active !== ahead) return;
        crowdedTurn = turn.number;
        ahead.cutShort.abort();
      },
    });
  }

  /** Print and JSON modes exit when the run settles, so they wait here, where Esc still has a signal. */
  async function waitForLastReview(ctx: ExtensionContext): Promise<void> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), guard.settings.finalWaitMs);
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

  guard.on("agent_end", (_event, ctx) => {
    if (!isWatching() || turn.phase === "interrupted") return;
    const step = feed.finalStep(ctx);
    if (!step) return;
    if (!feed.request) return feed.wasBypassed ? reviewer.report(ctx, failures.unseen) : undefined;
    backlog.add(step);
    if (lastReview === "none") {
      // Talk alone is not reviewed, but it is background for later work.
      if (!backlog.hasWork()) backlog.pass(backlog.pending);
      return;
    }
    if (!ctx.hasUI && guard.settings.finalWaitMs === 0) return;
    lastReview = "due";
    turn.budget.recordStep();
    startIfDue(ctx);
    if (!ctx.hasUI) return waitForLastReview(ctx);
  });

  return {
    state: () => ({ pause, lastFailure: reviewer.lastFailure }),
    /** Discards the review under way. Its steps are offered again. */
    cancel(): void {
      cancel();
      reviewer.forget();
    },
    /** Makes the watcher start from here: what came before is never sent. */
    skipToPresent(): void {
      backlog = createBacklog();
      lastReview = "none";
      feed.skipToPresent();
    },
  };
}
