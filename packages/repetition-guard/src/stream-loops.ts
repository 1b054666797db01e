import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { SessionBoundaryDraft, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import {
  createReplyWatcher,
  createRetryBudget,
  type ReplyFinding,
  type ReplyWatcher,
  type RetryBudget,
} from "@pi-guards/guard-core/replies";
import { type CutMethod, cutReply, enableCutting } from "@pi-guards/pi-kit";
import { watchEscape } from "./escape.ts";
import { ABORTED_FOR_LOOP, correctionFor, OUT_OF_RETRIES } from "./messages.ts";
import { type CutOutcome, correctionMessage, type StreamSighting } from "./records.ts";
import { blockOf, usefulContent, withoutCalls } from "./reply-parts.ts";
import { isWatched, modelOf, type Session } from "./session.ts";

interface Cut {
  watcher: ReplyWatcher;
  finding: ReplyFinding;
  method: CutMethod;
  isCancelled(): boolean;
}

/** One reply moves down this list, and only a loop takes it past `watching`. */
type State =
  | { phase: "idle" }
  | { phase: "watching"; watcher: ReplyWatcher; suspects: ReplyFinding[] }
  | ({ phase: "cut" } & Cut)
  | ({ phase: "ended"; reply: AssistantMessage; outcome: CutOutcome } & Cut)
  | ({ phase: "awaiting-settle"; correction: string } & Pick<Cut, "isCancelled">);

const IDLE: State = { phase: "idle" };

function sightingOf({ signal, channel, onset, at, sample }: ReplyFinding, reply: AssistantMessage): StreamSighting {
  return { scope: "stream", model: modelOf(reply), signal, channel, onset, at, sample };
}

/** Cuts a reply that loops, trims it in the model's context and asks again. */
export function watchStreams(session: Session) {
  const { guard, records } = session;
  let state = IDLE;
  let budget: RetryBudget | undefined;
  const currentBudget = () => (budget ??= createRetryBudget(guard.settings.retries));

  enableCutting(guard);

  guard.on("message_start", ({ message }, ctx) => {
    if (message.role !== "assistant") return;
    const watched = isWatched(session, message, ctx);
    state = watched ? { phase: "watching", watcher: createReplyWatcher(guard.settings), suspects: [] } : IDLE;
  });

  guard.on("message_update", ({ assistantMessageEvent: event }, ctx) => {
    if (state.phase !== "watching" || !("delta" in event)) return;
    const part = event.partial.content[event.contentIndex];
    const finding = part && state.watcher.push(blockOf(part, event.contentIndex), event.delta);
    if (finding?.level === "suspect") state.suspects.push(finding);
    if (finding?.level !== "loop") return;
    const method = guard.enabled ? cutReply(ctx) : undefined;
    state = method
      ? { phase: "cut", watcher: state.watcher, finding, method, isCancelled: watchEscape(guard, method, ctx) }
      : IDLE;
  });

  guard.on("message_end", ({ message }) => {
    if (message.role !== "assistant") return;
    if (state.phase === "watching") {
      for (const suspect of state.suspects) records.suspects.append(sightingOf(suspect, message));
      state = IDLE;
    }
    if (state.phase !== "cut") return;

    const cancelled = state.isCancelled();
    const retry = cancelled ? undefined : currentBudget().spend();
    const outcome: CutOutcome = retry
      ? { action: "retry", retry, retries: guard.settings.retries }
      : { action: cancelled ? "cancel" : "stop" };
    state = { ...state, phase: "ended", reply: { ...message }, outcome };
    // Pi copies the whole session for each `turn_end` handler, so this one lasts for one turn.
    const unsubscribe = guard.on("turn_end", (event) => {
      unsubscribe();
      return trimAndCorrect(event);
    });

    // The stream may have finished before the cut reached it, so its calls are removed in every case.
    const { errorMessage: _aborted, ...raw } = { ...message, content: withoutCalls(message.content) };
    if (outcome.action === "stop") return session.stopRun(raw, OUT_OF_RETRIES);
    if (retry && state.method === "stream") return { message: { ...raw, stopReason: "stop" } };
    return { message: { ...raw, stopReason: "aborted", errorMessage: ABORTED_FOR_LOOP } };
  });

  function trimAndCorrect(event: TurnEndEvent) {
    if (state.phase !== "ended") return;
    const { reply, finding, watcher, method, isCancelled } = state;
    const outcome: CutOutcome = isCancelled() ? { action: "cancel" } : state.outcome;
    state = IDLE;

    const unrunCalls = reply.content.flatMap((part, index) =>
      part.type === "toolCall" ? [{ name: part.name, rawArguments: watcher.argumentsOf(index) }] : [],
    );
    const replacement = { content: usefulContent(reply.content, finding, watcher) };
    const entries: SessionBoundaryDraft[] = [
      ...event.entries,
      { type: "context_edit", targetId: event.messageEntryId, replacement },
      records.interventions.draft({ ...sightingOf(finding, reply), ...outcome, unrunCalls }),
    ];
    if (outcome.action !== "retry") return { entries };

    const cut = { sample: finding.sample, retry: outcome.retry, hadCalls: unrunCalls.length > 0 };
    const correction = correctionFor(cut, guard.settings, session.chinese);
    if (method === "stream") return continueWith(correction, entries, event);
    state = { phase: "awaiting-settle", correction, isCancelled };
    return { entries };
  }

  /** Behind other steering, a steer would arrive a reply late. Otherwise an entry would pull follow-ups in early. */
  function continueWith(correction: string, entries: SessionBoundaryDraft[], { context }: TurnEndEvent) {
    const message = correctionMessage(correction);
    const [next] = context.pendingMessages;
    if (next && (next.role !== "user" || session.input.steerWaiting)) {
      return { entries: [...entries, { type: "custom_message" as const, ...message }], continue: true };
    }
    guard.pi.sendMessage(message, { deliverAs: "steer" });
    return { entries };
  }

  guard.on("agent_settled", () => {
    const settled = state;
    state = IDLE;
    if (settled.phase !== "awaiting-settle" || settled.isCancelled()) return;
    guard.pi.sendMessage(correctionMessage(settled.correction), { triggerTurn: true });
  });

  // Pi leaves failed and aborted replies out of requests. Ours are already trimmed to their useful text.
  guard.on("context", ({ messages }) => {
    for (const message of messages) {
      if (message.role !== "assistant") continue;
      if (message.errorMessage === ABORTED_FOR_LOOP || message.errorMessage === OUT_OF_RETRIES)
        message.stopReason = "stop";
    }
  });

  return {
    startUserTurn() {
      budget = undefined;
    },
    retriesLeft: () => currentBudget().remaining,
  };
}
