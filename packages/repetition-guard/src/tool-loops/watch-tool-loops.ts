import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import {
  createToolLoopPolicy,
  type PolicyFinding,
  type ToolLoopPolicy,
} from "@pi-guards/guard-core/internal/tool-loops/policy";
import { skippedCallResult, toolLoopCorrection } from "@pi-guards/guard-core/internal/tool-loops/wording";
import type { CompletedToolCall, ToolCall } from "@pi-guards/guard-core/tool-loops";
import { hasFailed, wasCut } from "@pi-guards/pi-kit";
import { correctionMessage } from "../records.ts";
import { retryMessage } from "../replies/corrections.ts";
import { isWatched, modelOf, type Session } from "../session.ts";
import { completedCallOf, finishedReplyOf, type IdentifiedCall } from "./calls.ts";
import type { ToolLoopSighting } from "./cards.ts";
import { trackIdleSteps } from "./clean-retry.ts";

// Constant, because Pi decides from an error's text whether to retry it. Without "aborted" it suggests a bug report.
const STUCK =
  "repetition-guard stopped the run: the model kept repeating the same steps without progress, despite warnings, " +
  "so the task was aborted. Tell it what to do differently, or use /runaway off.";

/** The latest reply, whose calls are now running. */
interface Step {
  model: string;
  /** The calls that have yet to reach `tool_call`, and to get a result. Some providers give copies one id. */
  unasked: IdentifiedCall[];
  unanswered: IdentifiedCall[];
  /** What each skipped call gets for a result. */
  skipped: Map<ToolCall | undefined, string>;
  /** What really ran, by id. Another guard may have replaced a call since the reply ended. */
  executions: Map<string, ToolCall & { startedAt: number; seconds?: number }>;
  completed: CompletedToolCall[];
  /** The correction for the clean retry that follows this step. */
  retry?: string;
}

function take(calls: IdentifiedCall[], id: string): IdentifiedCall | undefined {
  const at = calls.findIndex((call) => call.id === id);
  return at < 0 ? undefined : calls.splice(at, 1)[0];
}

const withText = (result: ToolResultMessage, text: string) => ({
  message: { ...result, content: [...result.content, { type: "text" as const, text: `\n${text}` }] },
});

const sightingOf = ({ signal, count, sample }: PolicyFinding, { model }: Step): ToolLoopSighting => {
  return { scope: "turns", model, signal, count, sample };
};

/**
 * Applies the policy for tool loops, and reports progress. It works on messages, because a call with invalid
 * arguments, or to a tool that does not exist, never reaches `tool_call` or `tool_result`.
 */
export function watchToolLoops(session: Session) {
  const { guard, records } = session;
  let idleSteps = trackIdleSteps();
  let policy: ToolLoopPolicy | undefined;
  let request = "";
  const currentPolicy = () => (policy ??= createToolLoopPolicy({ ...guard.settings, request }));
  let step: Step | undefined;

  function reviewReply(message: AssistantMessage, ctx: ExtensionContext) {
    step = undefined;
    if (hasFailed(message) || !isWatched(session, message, ctx)) return;
    const reply = finishedReplyOf(message);
    if (wasCut(ctx) && reply.calls.length === 0) return;
    const [unasked, unanswered] = [[...reply.calls], [...reply.calls]];
    step = { model: modelOf(message), unasked, unanswered, skipped: new Map(), executions: new Map(), completed: [] };
    if (!guard.settings.toolLoops || session.leftAlone) return;

    const decision = currentPolicy().reviewReply(reply);
    // At the output limit Pi runs no call, and unfinished ones all look alike.
    if (decision.action === "allow" || (decision.action === "block" && message.stopReason === "length")) return;
    records.interventions.append({ ...sightingOf(decision.finding, step), action: decision.action });
    if (decision.action === "block") {
      const copies = new Set(decision.copies);
      for (const call of decision.calls) step.skipped.set(call, skippedCallResult(copies.has(call), session.chinese));
      guard.tally("held", decision.calls.length);
    } else if (decision.action === "correct") {
      const correction = toolLoopCorrection(decision.finding, session.chinese);
      guard.tally("corrected");
      guard.pi.sendMessage(correctionMessage(correction), { deliverAs: "steer" });
    } else {
      if (reply.calls.length > 0) guard.tally("held", reply.calls.length);
      return session.stopRun(message, STUCK);
    }
  }

  function reviewResult(result: ToolResultMessage, ctx: ExtensionContext) {
    const call = step && take(step.unanswered, result.toolCallId);
    if (!step || !call || ctx.signal?.aborted) return;
    const reason = step.skipped.get(call);
    if (reason) {
      const saysWhy = result.content.some((part) => part.type === "text" && part.text === reason);
      return saysWhy ? undefined : withText(result, reason);
    }
    const execution = step.executions.get(call.id);
    const refused = result.isError && step.unasked.includes(call);
    const completed = { ...completedCallOf(execution ?? call, result), seconds: execution?.seconds, refused };
    step.executions.delete(call.id);
    step.completed.push(completed);

    const decision = currentPolicy().reviewResult(completed);
    if (decision.progressed) session.onProgress();
    if (decision.action === "allow" || !guard.settings.toolLoops) return;
    const sighting = sightingOf(decision.finding, step);
    if (decision.action === "record") return records.suspects.append(sighting);
    records.interventions.append({ ...sighting, action: decision.retry ? "retry" : "note" });
    guard.tally("corrected");
    const correction = toolLoopCorrection(decision.finding, session.chinese);
    if (decision.retry) {
      step.retry = correction;
      guard.afterStep(retryCleanly);
    }
    return withText(result, correction);
  }

  function retryCleanly(event: TurnEndEvent, ctx: ExtensionContext) {
    if (!step?.retry || ctx.signal?.aborted) return;
    idleSteps.add(step.completed, ctx);
    session.loosenNextRequest();
    const omissions = idleSteps.omitCopies(event);
    const entries = [...event.entries, ...omissions];
    const lostCorrection = omissions.some(({ targetId }) => targetId === event.messageEntryId);
    if (lostCorrection) entries.push({ type: "custom_message", ...retryMessage(step.retry) });
    return { entries };
  }

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") return reviewReply(message, ctx);
    if (message.role === "toolResult") return reviewResult(message, ctx);
  });
  guard.on("tool_execution_start", ({ toolCallId, toolName: name, args }) => {
    if (!step?.executions.has(toolCallId))
      step?.executions.set(toolCallId, { name, args, startedAt: performance.now() });
  });
  guard.on("tool_call", ({ toolCallId }) => {
    const reason = step?.skipped.get(take(step.unasked, toolCallId));
    return reason ? { block: true, reason } : undefined;
  });
  guard.on("tool_execution_end", ({ toolCallId }) => {
    const execution = step?.executions.get(toolCallId);
    if (execution) execution.seconds = (performance.now() - execution.startedAt) / 1000;
  });
  guard.on("turn_start", (_event, ctx) => idleSteps.add(step?.completed ?? [], ctx));

  function startUserMessage(text = ""): void {
    request = text;
    policy = undefined;
    idleSteps = trackIdleSteps();
  }
  guard.on("session_compact", () => policy?.noteCompaction());
  guard.on("session_tree", () => startUserMessage());
  return { startUserMessage };
}
