// Translates between Pi's messages and guard-core's view of a reply.
import { type AssistantMessage, isRetryableAssistantError } from "@earendil-works/pi-ai";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import { type EndContext, type ReplyEnd, toolShape, type WatchedReply } from "@pi-guards/guard-core/recovery";
import type { ReplyBlock, ReplyFinding } from "@pi-guards/guard-core/replies";
import { isClaimed, parseArguments } from "@pi-guards/pi-kit";

type Content = AssistantMessage["content"];

export function blockOf(part: Content[number], index: number): ReplyBlock {
  return part.type === "toolCall" ? { index, channel: "tool", toolName: part.name } : { index, channel: part.type };
}

export function replyEndOf(reply: AssistantMessage): ReplyEnd {
  const { content, stopReason, errorMessage = "" } = reply;
  return {
    thinking: content.map((part) => (part.type === "thinking" ? part.thinking : "")).join(""),
    text: messageText(reply, ""),
    hasCalls: content.some((part) => part.type === "toolCall"),
    atLimit: stopReason === "length",
    announcesCall: stopReason === "toolUse",
    reason: reply.rawStopReason,
    error: stopReason === "error" ? { message: errorMessage, transient: isRetryableAssistantError(reply) } : undefined,
  };
}

/** From this share of the window on, Pi's compaction is the cure for a reply that ran out of room. */
const FULL_CONTEXT = 0.8;

function isShortOfContext({ stopReason, usage }: AssistantMessage, { model }: ExtensionContext): boolean {
  const used = usage.input + usage.cacheRead + usage.cacheWrite + usage.output;
  const belowOwnLimit = stopReason === "length" && usage.output < (model?.maxTokens ?? 0);
  return belowOwnLimit && used >= FULL_CONTEXT * (model?.contextWindow ?? Infinity);
}

/** Gemini drops a call that the output limit cuts, which leaves an empty reply. Less thinking would not cure that. */
function mayHaveDroppedCall({ api, stopReason, content, usage }: AssistantMessage): boolean {
  const thought = content.some(({ type }) => type === "thinking") || (usage.reasoning ?? 0) > usage.output / 2;
  return stopReason === "length" && api.startsWith("google-") && !thought;
}

export function endContextOf(reply: AssistantMessage, pi: ExtensionAPI, ctx: ExtensionContext): EndContext {
  // An ordinary step needs none of this, and the context's size takes a walk through the session.
  if (reply.stopReason === "toolUse" && reply.content.some(({ type }) => type === "toolCall")) return {};
  const active = pi.getActiveTools();
  const usage = ctx.getContextUsage();
  return {
    tools: pi
      .getAllTools()
      .flatMap(({ name, parameters }) => (active.includes(name) ? toolShape(name, parameters) : [])),
    freeTokens: usage && usage.contextWindow - (usage.tokens ?? 0),
    stalls: !isClaimed(reply) && !isShortOfContext(reply, ctx) && !mayHaveDroppedCall(reply),
  };
}

export function finished({ errorMessage: _error, ...reply }: AssistantMessage, stopReason: "stop" | "toolUse") {
  return { ...reply, stopReason };
}

/** What came before the loop, if that holds calls and all of them are whole. Those calls can run as they are. */
export function soundStart(content: Content, { blockIndex }: ReplyFinding, watched: WatchedReply): Content | undefined {
  const start: Content = [];
  for (const [index, part] of content.slice(0, blockIndex).entries()) {
    if (part.type !== "toolCall") {
      start.push(part);
      continue;
    }
    const args = parseArguments(watched.argumentsOf(index) || "{}");
    if (!args) return undefined;
    const { argumentsError: _cutOff, ...call } = part;
    start.push({ ...call, arguments: args });
  }
  // Providers refuse reasoning that nothing follows.
  const calls = start.slice(0, start.findLastIndex(({ type }) => type === "toolCall") + 1);
  return calls.length > 0 ? calls : undefined;
}
