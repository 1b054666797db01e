import { type AssistantMessage, isContextOverflow, isRetryableAssistantError } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionBoundaryDraft, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { type Failure, judgeEnding, taskOf } from "@pi-guards/guard-core/recovery";
import { createReplyWatcher, type ReplyFinding, type ReplyWatcher } from "@pi-guards/guard-core/replies";
import { type CutMethod, cutReply, enableCutting, hasFailed, isClaimed } from "@pi-guards/pi-kit";
import { isWatched, modelOf, type Session } from "../session.ts";
import { ABORTED_FOR_LOOP, describeReplySighting, replyNoticeOf, STOP_REASONS, streamSighting } from "./cards.ts";
import { watchEscape } from "./escape.ts";
import { type FailedReply, isShortOfContext, mayHaveDroppedCall, takeApart } from "./failed-reply.ts";
import { continueWith, foldNotes, noteMessage, retireNotes } from "./notes.ts";
import { createRecovery, type Decision, LEAVE_ALONE, type NextRequest } from "./recovery.ts";
import { blockOf, endedReplyOf, toolsOf } from "./reply-parts.ts";

interface Interruption {
  method: CutMethod;
  isCancelled(): boolean;
}

/** One reply moves down this list. A sound one goes from `watching` back to `idle`. */
type State =
  | { phase: "idle" }
  | { phase: "watching"; watcher: ReplyWatcher; suspects: ReplyFinding[] }
  | ({ phase: "cut"; watcher: ReplyWatcher; finding: ReplyFinding; partial: AssistantMessage } & Interruption)
  | ({ phase: "failed"; failed: FailedReply; decision: Decision } & Interruption)
  | { phase: "refused" }
  | ({ phase: "awaiting-settle" } & Interruption);

const WARM_UP = "This sentence comes round again and again. ".repeat(50);
const IDLE: State = { phase: "idle" };
const CANCEL: Decision = { outcome: { action: "cancel" } };

/** Cuts a reply that loops, notices one that stalls, takes it out of the model's context and asks again. */
export function watchReplies(session: Session) {
  const { guard, records } = session;
  let state = IDLE;
  let task = taskOf([]);
  let next: NextRequest | undefined;
  const recovery = createRecovery(session, () => next?.sampling);

  enableCutting(guard);

  guard.on("context_with_system", ({ messages }) => {
    task = taskOf(messages, "toolResult");
    return foldNotes(messages);
  });

  // Compiling the detector takes about 10 ms. Done in mid-reply, a fast stream would run on meanwhile.
  const warmedUp = guard.on("before_provider_request", () => {
    warmedUp();
    if (guard.enabled) createReplyWatcher({ request: task.request }).push({ index: 0, channel: "thinking" }, WARM_UP);
  });

  guard.on("message_start", ({ message }, ctx) => {
    if (message.role !== "assistant") return;
    state = IDLE;
    session.leftAlone = next?.leaveAlone ?? false;
    if (session.leftAlone || !isWatched(session, message, ctx)) return;
    const options = { ...guard.settings, request: task.request, earlierCuts: recovery.ladder().earlierCuts };
    state = { phase: "watching", watcher: createReplyWatcher(options), suspects: [] };
  });

  guard.onDelta(({ assistantMessageEvent: event }, ctx) => {
    if (state.phase !== "watching" || !("delta" in event)) return;
    const { partial, contentIndex, delta } = event;
    const part = partial.content[contentIndex];
    const finding = part && state.watcher.push(blockOf(part, contentIndex), delta);
    if (finding?.level === "suspect") state.suspects.push(finding);
    if (finding?.level !== "loop") return;
    const method = guard.enabled ? cutReply(ctx) : undefined;
    const { watcher } = state;
    state = method
      ? { phase: "cut", watcher, finding, partial, method, isCancelled: watchEscape(guard, method, ctx) }
      : IDLE;
  });

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role !== "assistant") return;
    const ended = state;
    const asked = next;
    state = IDLE;
    // Pi may retry an error, and that request should be ours too.
    if (!isRetryableAssistantError(message) && !isContextOverflow(message)) next = undefined;
    if (asked) atTurnEnd();

    if (ended.phase === "cut") {
      // pi-messages ends an aborted reply with no content.
      const content = message.content.length > 0 ? message.content : ended.partial.content;
      return fail({ ...message, content }, { kind: "loop", finding: ended.finding }, ended, ctx);
    }
    if (asked && recovery.isRefusal(message, asked.sampling)) {
      state = { phase: "refused" };
      next = { note: asked.note };
      return { message: finished(message, "stop") };
    }
    if (ended.phase !== "watching") return;
    const failure = judge(message, ended.watcher, ctx);
    if (failure)
      return fail(
        message,
        failure,
        { ...ended, method: "stream", isCancelled: watchEscape(guard, "stream", ctx) },
        ctx,
      );
    for (const suspect of ended.suspects) records.suspects.append(streamSighting(suspect, modelOf(message)));
  });

  function judge(message: AssistantMessage, watcher: ReplyWatcher, ctx: ExtensionContext): Failure | undefined {
    const reply = endedReplyOf(message);
    if (hasFailed(message) || !guard.enabled || (reply.hasCalls && !reply.atLimit)) return undefined;
    const hasOtherCure = isClaimed(message) || isShortOfContext(message, ctx) || mayHaveDroppedCall(message);
    const stalls = guard.settings.stalls && !hasOtherCure;
    return judgeEnding(reply, { ...task, tools: toolsOf(guard.pi), watcher, ladder: recovery.ladder(), stalls });
  }

  async function fail(
    reply: AssistantMessage,
    failure: Failure,
    { watcher, method, isCancelled }: Interruption & { watcher: ReplyWatcher },
    ctx: ExtensionContext,
  ) {
    let failed = takeApart(reply, failure, watcher, method === "stream");
    const facts = { thinking: failed.thinking, ...task, keepsCalls: failed.keepsCalls };
    const problem = describeReplySighting(failed.sighting);
    const decision = isCancelled() ? CANCEL : await recovery.decide({ failure, reply, problem, facts }, ctx);
    if (!decision.next) failed = takeApart(reply, failure, watcher, false);
    state = { phase: "failed", failed, decision, method, isCancelled };
    atTurnEnd();

    const shown = finished({ ...reply, content: failed.shown }, failed.keepsCalls ? "toolUse" : "stop");
    if (decision.outcome.action === "stop") return session.stopRun(shown, STOP_REASONS[failed.sighting.scope]);
    if (decision.next && method === "stream") return { message: shown };
    return { message: { ...shown, stopReason: "aborted" as const, errorMessage: ABORTED_FOR_LOOP } };
  }

  /** Pi copies the whole session for each `turn_end` handler, so ours is there only when needed. */
  let unsubscribe: (() => void) | undefined;
  function atTurnEnd(): void {
    unsubscribe ??= guard.on("turn_end", (event, ctx) => {
      unsubscribe?.();
      unsubscribe = undefined;
      return endStep(event, ctx);
    });
  }

  function endStep(event: TurnEndEvent, ctx: ExtensionContext) {
    const ended = state;
    const reply = event.message as AssistantMessage;
    state = IDLE;
    const edit = (content: AssistantMessage["content"] | undefined): SessionBoundaryDraft => {
      return { type: "context_edit", targetId: event.messageEntryId, replacement: content ? { content } : null };
    };
    const withoutNotes = (replyStays: boolean) => [...event.entries, ...retireNotes(event, reply, replyStays)];
    if (ended.phase === "refused") {
      const entries = [...withoutNotes(false), edit(undefined)];
      return ctx.signal?.aborted ? { entries } : continueWith(session, next?.note ?? "", entries, event);
    }
    if (ended.phase !== "failed") return next ? undefined : { entries: withoutNotes(!hasFailed(reply)) };

    const { sighting, unrunCalls, kept } = ended.failed;
    const decision = ended.isCancelled() ? CANCEL : ended.decision;
    const intervention = { ...sighting, ...decision.outcome, unrunCalls };
    if (!ctx.hasUI) guard.notify(ctx, replyNoticeOf(intervention));
    // Print mode reports the last message's error, so that message has to remain, though empty.
    const remains = decision.next || !hasFailed(reply) ? kept : [];
    const entries = [...withoutNotes(kept !== undefined), edit(remains), records.interventions.draft(intervention)];
    next = decision.next;
    if (next && ended.method === "stream") return continueWith(session, next.note, entries, event);
    if (next) state = { ...ended, phase: "awaiting-settle" };
    return { entries };
  }

  guard.on("agent_settled", (_event, ctx) => {
    const settled = state;
    state = IDLE;
    if (next && settled.phase === "awaiting-settle" && !settled.isCancelled()) {
      return guard.pi.sendMessage(noteMessage(next.note), { triggerTurn: true });
    }
    next = undefined;
    return recovery.endRun(ctx);
  });

  return {
    startUserMessage: recovery.startUserMessage,
    refill: () => recovery.ladder().refill(),
    retriesLeft: () => Math.max(0, guard.settings.retries - recovery.ladder().retriesSpent),
    leaveNextAlone() {
      next = LEAVE_ALONE;
    },
  };
}

function finished({ errorMessage: _error, ...reply }: AssistantMessage, stopReason: "stop" | "toolUse") {
  return { ...reply, stopReason };
}
