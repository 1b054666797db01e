import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { WatchPause } from "@pi-guards/guard-core";
import { hasFailed } from "@pi-guards/pi-kit";
import type { Admission } from "./admission.ts";
import type { Delivery } from "./delivery.ts";
import type { Log } from "./log.ts";
import { failures, lastReviewUnfinished, watcherFailed } from "./messages.ts";
import type { ModelChoice } from "./model-choice.ts";
import { unlessAborted } from "./request.ts";
import type { AdvisorGuard } from "./settings.ts";
import { trackFiles } from "./staleness.ts";
import { entriesBetween, shorten } from "./transcript.ts";
import type { UserTurn } from "./user-turn.ts";
import { createWatcher, type Review } from "./watcher.ts";

/** Provider errors can be whole web pages. */
const MAX_FAILURE_CHARS = 300;

export interface Parts {
  admission: Admission;
  delivery: Delivery;
  log: Log;
  models: ModelChoice;
  turn: UserTurn;
  /** Saves the log and redraws the footer. */
  publish(ctx: ExtensionContext): void;
}

/** A point in the session up to which the watcher may read: every extension has had its say on what precedes it. */
interface Checkpoint {
  entryId: string | null;
  time: number;
  userTurn: number;
  isFinal: boolean;
}

export type Reviews = ReturnType<typeof createReviews>;

/** Runs the watcher in the background, one update at a time. Steps that pass meanwhile merge into the next update. */
export function createReviews(guard: AdvisorGuard, { admission, delivery, log, models, turn, publish }: Parts) {
  const stalenessOf = trackFiles(guard);
  let watcher: ReturnType<typeof createWatcher> | undefined;
  let reviewedId: string | null = null;
  let due: Checkpoint | undefined;
  /** `controller` discards the review. `deadline` only cuts it short, and keeps the notes made so far. */
  let active: { controller: AbortController; deadline: AbortController; done: Promise<void> } | undefined;
  let hasNewStep = false;
  let isShutDown = false;
  const state: { pause?: WatchPause; lastFailure?: string } = {};

  function countUsage({ provider, model, usage }: AssistantMessage): void {
    if (isShutDown || usage.totalTokens === 0) return;
    turn.budget.recordCost(usage.cost.total);
    log.addCost(usage.cost.total);
    // Pi has had this only since 1.8.
    guard.pi.appendUsage?.({ kind: "advisor", provider, model, usage });
  }

  function conclude({ notes, failure }: Review, checkpoint: Checkpoint, ctx: ExtensionContext): void {
    const { decisions, released } = admission.admit(notes.map((advice) => ({ ...advice })));
    let isUseful = false;
    for (const { advice, outcome } of decisions) {
      if (outcome !== "accepted") continue;
      isUseful = true;
      advice.origin = { userTurn: checkpoint.userTurn, isStale: stalenessOf(advice.note, ctx.cwd, checkpoint.time) };
    }
    turn.budget.endUpdate(failure ? "failed" : isUseful ? "useful" : notes.length > 0 ? "noise" : "silent");
    // After a failure the same steps are offered again.
    if (!failure) reviewedId = checkpoint.entryId;
    const why = failure && shorten(failure, MAX_FAILURE_CHARS);
    if (why && !state.lastFailure) guard.notify(ctx, watcherFailed(why), "warning");
    state.lastFailure = why;
    delivery.send(released, ctx);
  }

  /** Works through what is due. Once `cancelled`, the session may be gone, so nothing more is touched. */
  async function work(ctx: ExtensionContext, cancelled: AbortSignal, deadline: AbortSignal): Promise<void> {
    while (due) {
      const checkpoint = due;
      due = undefined;
      state.pause = turn.budget.pause(checkpoint.isFinal);
      const model = state.pause ? undefined : models.resolve(ctx);
      if (model) {
        turn.budget.beginUpdate();
        watcher ??= createWatcher(guard.settings);
        const review = await watcher.review(ctx, {
          model,
          entries: entriesBetween(ctx, reviewedId, checkpoint.entryId),
          isFinal: checkpoint.isFinal,
          signal: AbortSignal.any([cancelled, deadline, AbortSignal.timeout(guard.settings.updateTimeoutMs)]),
          takeRequest: turn.budget.takeRequest,
          onReply: countUsage,
        });
        if (cancelled.aborted) return;
        conclude(review, checkpoint, ctx);
      }
      publish(ctx);
    }
  }

  function start(ctx: ExtensionContext): void {
    const controller = new AbortController();
    const deadline = new AbortController();
    const done = work(ctx, controller.signal, deadline.signal)
      .catch((error) => {
        state.lastFailure = String(error);
      })
      .then(() => {
        if (active?.controller !== controller) return;
        active = undefined;
        if (due) start(ctx);
      });
    active = { controller, deadline, done };
  }

  function reachCheckpoint(ctx: ExtensionContext, isFinal: boolean): void {
    if (!hasNewStep) return;
    hasNewStep = false;
    turn.budget.recordStep();
    due = { entryId: ctx.sessionManager.getLeafId(), time: Date.now(), userTurn: turn.number, isFinal };
    if (!active) start(ctx);
  }

  function cancel(): void {
    active?.controller.abort();
    active = undefined;
    due = undefined;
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
    // One warning is enough.
    state.lastFailure ??= failures.timeout;
    due = undefined;
    active.deadline.abort();
    await active.done;
  }

  guard.on("message_end", ({ message }) => {
    if (message.role !== "assistant") return;
    hasNewStep = guard.enabled && !hasFailed(message);
  });
  // Unlike `turn_end`, this comes after other extensions' context edits are stored, whatever the load order.
  guard.on("turn_start", (_event, ctx) => reachCheckpoint(ctx, false));
  guard.on("agent_end", (_event, ctx) => {
    if (!hasNewStep || ctx.signal?.aborted) {
      hasNewStep = false;
      due = undefined;
      return;
    }
    if (!ctx.hasUI && guard.settings.finalWaitMs === 0) return;
    reachCheckpoint(ctx, true);
    if (!ctx.hasUI) return waitForLastReview(ctx);
  });
  guard.on("session_shutdown", () => {
    isShutDown = true;
  });

  return {
    state: state as Readonly<typeof state>,
    /** Discards the review under way and what the watcher remembers. */
    forget(): void {
      cancel();
      watcher = undefined;
    },
    /** Makes the watcher start from here: what came before is not new. */
    skipToPresent(ctx: ExtensionContext): void {
      reviewedId = ctx.sessionManager.getLeafId();
      hasNewStep = false;
    },
  };
}
