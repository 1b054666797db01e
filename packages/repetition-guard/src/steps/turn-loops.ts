import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createTurnLoopPolicy, type TurnLoopFinding, type TurnLoopPolicy } from "@pi-guards/guard-core/tool-loops";
import { hasFailed, wasCut } from "@pi-guards/pi-kit";
import { correctionMessage } from "../records.ts";
import { isWatched, modelOf, type Session } from "../session.ts";
import { completedCallOf, finishedReplyOf, type IdentifiedCall } from "./calls.ts";
import type { StepSighting } from "./cards.ts";
import { measureExecutions } from "./executions.ts";
import { STUCK_IN_STEPS, stepWarning } from "./wording.ts";

/** The latest reply, whose calls are now running. */
interface Step {
  model: string;
  /** The calls that have yet to reach `tool_call`, and to get a result. Some providers give copies one id. */
  unasked: IdentifiedCall[];
  unanswered: IdentifiedCall[];
  blocked?: { calls: Set<unknown>; reason: string };
}

function take(calls: IdentifiedCall[], id: string): IdentifiedCall | undefined {
  const at = calls.findIndex((call) => call.id === id);
  return at < 0 ? undefined : calls.splice(at, 1)[0];
}

const withNote = (result: ToolResultMessage, text: string) => ({
  message: { ...result, content: [...result.content, { type: "text" as const, text: `\n${text}` }] },
});

/**
 * Applies the policy for loops of steps, and reports real progress. It works on messages, because a call with invalid
 * arguments, or to a tool that does not exist, never reaches `tool_call` or `tool_result`.
 */
export function watchTurns(session: Session) {
  const { guard, records } = session;
  const executions = measureExecutions(guard);
  let policy: TurnLoopPolicy | undefined;
  let request = "";
  const currentPolicy = () => (policy ??= createTurnLoopPolicy({ ...guard.settings, request }));
  let step: Step | undefined;

  const sightingOf = ({ signal, count, sample }: TurnLoopFinding): StepSighting => {
    return { scope: "turns", model: step?.model ?? "", signal, count, sample };
  };
  const blockReason = (call: IdentifiedCall | undefined) => (step?.blocked?.calls.has(call) ? step.blocked.reason : "");

  async function reviewReply(message: AssistantMessage, ctx: ExtensionContext) {
    step = undefined;
    if (hasFailed(message) || !isWatched(session, message, ctx)) return;
    const reply = finishedReplyOf(message);
    if (wasCut(ctx) && reply.calls.length === 0) return;
    step = { model: modelOf(message), unasked: [...reply.calls], unanswered: [...reply.calls] };

    const decision = guard.settings.toolLoops && !session.leftAlone ? currentPolicy().reviewReply(reply) : undefined;
    // At the output limit Pi runs no call, and unfinished ones all look alike.
    const isMoot =
      decision?.action === "block" && decision.finding.signal === "copied-calls" && message.stopReason === "length";
    if (decision && decision.action !== "allow" && !isMoot) {
      records.interventions.append({ ...sightingOf(decision.finding), action: decision.action });
      if (decision.action === "stop") return session.stopRun(message, STUCK_IN_STEPS);
      const reason = stepWarning(decision.finding, decision.action === "block", session.chinese);
      if (decision.action === "block") step.blocked = { calls: new Set(decision.calls), reason };
      else guard.pi.sendMessage(correctionMessage(reason), { deliverAs: "steer" });
    }
    const suspects = currentPolicy().wantsWorkspace() ? reply.calls.filter((call) => !blockReason(call)) : [];
    await executions.beginStep(suspects, ctx);
  }

  async function reviewResult(result: ToolResultMessage, ctx: ExtensionContext) {
    const call = step && take(step.unanswered, result.toolCallId);
    if (!call || ctx.signal?.aborted) return;
    const reason = blockReason(call);
    if (reason) {
      const saysWhy = result.content.some((part) => part.type === "text" && part.text === reason);
      return saysWhy ? undefined : withNote(result, reason);
    }
    const measures = await executions.measuresOf(call.id);
    const decision = currentPolicy().reviewResult({ ...completedCallOf(call, result), ...measures });
    if (decision.progressed) session.onProgress();
    if (decision.action === "allow" || !guard.settings.toolLoops) return;
    if (decision.action === "record") return records.suspects.append(sightingOf(decision.finding));
    records.interventions.append({ ...sightingOf(decision.finding), action: "note" });
    return withNote(result, stepWarning(decision.finding, false, session.chinese));
  }

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") return reviewReply(message, ctx);
    if (message.role === "toolResult") return reviewResult(message, ctx);
  });

  guard.on("tool_call", ({ toolCallId }) => {
    const reason = step && blockReason(take(step.unasked, toolCallId));
    return reason ? { block: true, reason } : undefined;
  });

  const reset = (text = "") => {
    request = text;
    policy = undefined;
    executions.reset();
  };
  guard.on("session_compact", () => policy?.noteCompaction());
  guard.on("session_tree", () => reset());
  return { startUserTurn: reset };
}
