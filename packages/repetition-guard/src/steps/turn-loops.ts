import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createTurnLoopPolicy, type TurnLoopFinding, type TurnLoopPolicy } from "@pi-guards/guard-core/tool-loops";
import { hasFailed, wasCut } from "@pi-guards/pi-kit";
import { correctionMessage } from "../records.ts";
import { isWatched, modelOf, type Session } from "../session.ts";
import { completedCallOf, finishedReplyOf, type IdentifiedCall } from "./calls.ts";
import type { StepSighting } from "./cards.ts";
import { STUCK_IN_TURNS, turnLoopWarning } from "./wording.ts";

/**
 * Applies the policy for loops across turns. It works on messages, because a call with invalid arguments, or to a
 * tool that does not exist, never reaches `tool_call` or `tool_result`.
 */
export function watchTurns(session: Session) {
  const { guard, records } = session;
  let policy: TurnLoopPolicy | undefined;
  const currentPolicy = () => (policy ??= createTurnLoopPolicy(guard.settings));
  /** The latest reply, whose calls are now running. */
  let turn: { model: string; calls: IdentifiedCall[]; blocked?: { ids: string[]; reason: string } } | undefined;

  const sightingOf = ({ signal, count, sample }: TurnLoopFinding): StepSighting => {
    return { scope: "turns", model: turn?.model ?? "", signal, count, sample };
  };
  const blockReason = (id: string) => (turn?.blocked?.ids.includes(id) ? turn.blocked.reason : undefined);
  const withNote = (result: ToolResultMessage, text: string) => ({
    message: { ...result, content: [...result.content, { type: "text" as const, text: `\n${text}` }] },
  });

  function reviewReply(message: AssistantMessage, ctx: ExtensionContext) {
    turn = undefined;
    if (hasFailed(message) || wasCut(ctx) || !guard.settings.toolLoops || !isWatched(session, message, ctx)) return;
    const reply = finishedReplyOf(message);
    turn = { model: modelOf(message), calls: reply.calls };
    const decision = currentPolicy().reviewReply(reply);
    if (decision.action === "allow") return;

    records.interventions.append({ ...sightingOf(decision.finding), action: decision.action });
    if (decision.action === "stop") return session.stopRun(message, STUCK_IN_TURNS);
    const warning = turnLoopWarning(decision.finding, decision.action === "block", session.chinese);
    if (decision.action === "correct") {
      guard.pi.sendMessage(correctionMessage(warning), { deliverAs: "steer" });
    } else {
      const ids = reply.calls.filter((call) => decision.calls.includes(call)).map(({ id }) => id);
      turn.blocked = { ids, reason: warning };
    }
  }

  function reviewResult(result: ToolResultMessage, ctx: ExtensionContext) {
    const call = turn?.calls.find(({ id }) => id === result.toolCallId);
    if (!call || ctx.signal?.aborted) return;
    const reason = blockReason(call.id);
    if (reason) {
      const saysWhy = result.content.some((part) => part.type === "text" && part.text === reason);
      return saysWhy ? undefined : withNote(result, reason);
    }
    const decision = currentPolicy().reviewResult(completedCallOf(call, result));
    if (decision.action === "record") records.suspects.append(sightingOf(decision.finding));
    if (decision.action !== "note") return;
    records.interventions.append({ ...sightingOf(decision.finding), action: "note" });
    return withNote(result, turnLoopWarning(decision.finding, false, session.chinese));
  }

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") return reviewReply(message, ctx);
    if (message.role === "toolResult") return reviewResult(message, ctx);
  });

  guard.on("tool_call", ({ toolCallId }) => {
    const reason = blockReason(toolCallId);
    return reason ? { block: true, reason } : undefined;
  });

  const reset = () => {
    policy = undefined;
  };
  guard.on("session_tree", reset);
  return { startUserTurn: reset };
}
