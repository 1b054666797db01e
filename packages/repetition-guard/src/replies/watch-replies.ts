import { type AssistantMessage, isContextOverflow, isRetryableAssistantError } from "@earendil-works/pi-ai";
import type { ExtensionContext, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { createRecovery, type RecoveryDecision, taskOf, type WatchedReply } from "@pi-guards/guard-core/recovery";
import type { ReplyFinding } from "@pi-guards/guard-core/replies";
import { type CutMethod, cutReply, enableCutting } from "@pi-guards/pi-kit";
import { isWatched, modelOf, type Session } from "../session.ts";
import { applyAttempts } from "./attempts.ts";
import { ABORTED_FOR_LOOP, describeReplySighting, STOP_REASON, streamSighting } from "./cards.ts";
import { continueWith, foldCorrections, retryMessage } from "./corrections.ts";
import { bookFailedReply } from "./cost.ts";
import { afterFailure, afterRetry } from "./end-step.ts";
import { watchEscape } from "./escape.ts";
import { trackFailedCalls } from "./failed-calls.ts";
import { type FailedReply, takeApart } from "./failed-reply.ts";
import { CANCEL, createPlanner, LEAVE_ALONE, type NextRequest, type Plan } from "./plans.ts";
import { blockOf, endContextOf, finished, replyEndOf, soundStart } from "./reply-parts.ts";

interface Interruption {
  method: CutMethod;
  isCancelled(): boolean;
}

interface Watching {
  phase: "watching";
  watched: WatchedReply;
  suspects: ReplyFinding[];
  chars: number;
  cut?: Interruption & { partial: AssistantMessage };
}

/** One reply moves down this list. A sound one goes from `watching` back to `idle`. No plan means that the user decides. */
type State =
  | { phase: "idle" }
  | Watching
  | ({ phase: "failed"; failed: FailedReply; plan: Plan | undefined } & Interruption)
  | { phase: "refused" }
  | ({ phase: "awaiting-settle" } & Interruption);

const IDLE: State = { phase: "idle" };

/** Shows each reply to guard-core's recovery, and carries out what that decides. */
export function watchReplies(session: Session) {
  const { guard, records } = session;
  let state = IDLE;
  let task = taskOf([]);
  let next: NextRequest | undefined;
  let recovery = createRecovery(guard.settings);
  let request = {};
  let endedInError = false;
  const attempts = applyAttempts(session, () => next);
  const failedCalls = trackFailedCalls(guard);
  const planner = createPlanner(session);

  enableCutting(guard);

  guard.on("context_with_system", ({ messages }) => {
    task = taskOf(messages, "toolResult");
    return foldCorrections(messages);
  });

  guard.on("message_start", ({ message }, ctx) => {
    if (message.role !== "assistant") return;
    state = IDLE;
    session.leftAlone = next?.leaveAlone ?? false;
    if (session.leftAlone || !isWatched(session, message, ctx)) return;
    request = { ...task, ...attempts.describe(message), chinese: session.chinese };
    state = { phase: "watching", watched: recovery.watch(request), suspects: [], chars: 0 };
  });

  guard.onDelta(({ assistantMessageEvent: event }, ctx) => {
    if (state.phase !== "watching" || !("delta" in event)) return;
    const { partial, contentIndex, delta } = event;
    const part = partial.content[contentIndex];
    state.chars += delta.length;
    const finding = part && !state.cut ? state.watched.push(blockOf(part, contentIndex), delta) : undefined;
    if (finding?.level === "suspect") state.suspects.push(finding);
    if (finding?.level !== "loop") return;
    const method = guard.enabled ? cutReply(ctx) : undefined;
    state = method ? { ...state, cut: { partial, method, isCancelled: watchEscape(guard, method, ctx) } } : IDLE;
  });

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role !== "assistant") return;
    const ended = state;
    state = IDLE;
    if (next) guard.afterStep(endStep);
    // Pi may retry an error, and that request should be ours too.
    endedInError = isRetryableAssistantError(message) || isContextOverflow(message);
    if (!endedInError) next = undefined;
    if (ended.phase !== "watching") return;
    const { cut, watched, suspects } = ended;
    if (!cut && (!guard.enabled || message.stopReason === "aborted" || isContextOverflow(message))) return;

    // pi-messages ends an aborted reply with no content.
    const reply = cut && message.content.length === 0 ? { ...message, content: cut.partial.content } : message;
    const keepsCalls = (loop: ReplyFinding) =>
      cut?.method !== "run" && Boolean(soundStart(reply.content, loop, watched));
    const decision = watched.end(replyEndOf(reply), {
      ...endContextOf(reply, guard.pi, ctx),
      ...failedCalls.describe(),
      keepsCalls,
    });
    if (decision.refusal) attempts.rememberRefusal({ model: modelOf(reply), ...decision.refusal });
    if (decision.failure) return fail(reply, decision, ended, ctx);
    for (const suspect of suspects) records.suspects.append(streamSighting(suspect, modelOf(reply)));
  });

  async function fail(reply: AssistantMessage, decision: RecoveryDecision, ended: Watching, ctx: ExtensionContext) {
    const { failure } = decision;
    guard.afterStep(endStep);
    if (!failure || failure.kind === "refusal") {
      state = { phase: "refused" };
      next = decision.action === "retry" ? decision : undefined;
      return undefined;
    }
    const { method = "stream", isCancelled = watchEscape(guard, "stream", ctx) } = ended.cut ?? {};
    const plan = isCancelled() ? CANCEL : await planner.plan(decision, method, ctx);
    const failed = takeApart(reply, failure, ended.watched, method === "stream" && plan?.next !== undefined);
    state = { phase: "failed", failed, plan, method, isCancelled };
    if (decision.action !== "accept") bookFailedReply(guard, reply, ended.chars, ctx);
    if (failure.kind === "stall") {
      failed.givenUp = failedCalls.take();
      return undefined;
    }
    if (failure.kind === "loop") guard.tally("cut");
    session.folds.add(failed.sighting, failed.shown);

    const shown = finished({ ...reply, content: failed.shown }, failed.kept ? "toolUse" : "stop");
    if (plan?.outcome.action === "stop") return session.stopRun(shown, STOP_REASON);
    if (method === "stream" && plan !== CANCEL) return { message: shown };
    return { message: { ...shown, stopReason: "aborted" as const, errorMessage: ABORTED_FOR_LOOP } };
  }

  async function endStep(event: TurnEndEvent, ctx: ExtensionContext) {
    const ended = state;
    state = IDLE;
    if (ended.phase === "refused" && !ctx.signal?.aborted) {
      return continueWith(session, next?.correction ?? "", afterRetry(event, ctx, true), event);
    }
    if (ended.phase !== "failed") return next ? undefined : { entries: afterRetry(event, ctx, false) };

    const problem = describeReplySighting(ended.failed.sighting);
    const plan = ended.isCancelled() ? CANCEL : (ended.plan ?? (await planner.askUser(problem, ctx)));
    const entries = afterFailure(session, ended.failed, plan, event, ctx);
    next = plan.next;
    if (next && ended.method === "stream") return continueWith(session, next.correction, entries, event);
    if (next) state = { ...ended, phase: "awaiting-settle" };
    return { entries };
  }

  guard.on("agent_settled", (_event, ctx) => {
    const settled = state;
    state = IDLE;
    if (next && settled.phase === "awaiting-settle" && !settled.isCancelled()) {
      return guard.pi.sendMessage(retryMessage(next.correction), { triggerTurn: true });
    }
    next = undefined;
    return planner.giveModelBack(ctx);
  });

  return {
    startUserMessage() {
      if (endedInError) next = undefined;
      recovery = createRecovery(guard.settings);
      planner.startUserMessage();
    },
    progress: () => recovery.progress({ failed: failedCalls.latestFailed }),
    retriesLeft: () => recovery.retriesLeft,
    loosenNextRequest() {
      next = recovery.loosen(request);
    },
    leaveNextAlone() {
      next = LEAVE_ALONE;
    },
  };
}
