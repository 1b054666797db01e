// Translates between Pi's messages and guard-core's view of a request and its reply.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type EndedReply, type ToolShape, toolShape } from "@pi-guards/guard-core/recovery";
import type { ReplyBlock, ReplyFinding, ReplyWatcher } from "@pi-guards/guard-core/replies";
import { parseArguments } from "@pi-guards/pi-kit";

type Content = AssistantMessage["content"];

export function blockOf(part: Content[number], index: number): ReplyBlock {
  return part.type === "toolCall" ? { index, channel: "tool", toolName: part.name } : { index, channel: part.type };
}

export function endedReplyOf({ content, stopReason }: AssistantMessage): EndedReply {
  return {
    thinking: content.map((part) => (part.type === "thinking" ? part.thinking : "")).join(""),
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    hasCalls: content.some((part) => part.type === "toolCall"),
    atLimit: stopReason === "length",
  };
}

export function toolsOf(pi: ExtensionAPI): ToolShape[] {
  const active = pi.getActiveTools();
  return pi.getAllTools().flatMap(({ name, parameters }) => (active.includes(name) ? toolShape(name, parameters) : []));
}

/** What came before the loop, if that holds calls and all of them are whole. Those calls can run as they are. */
export function soundStart(content: Content, { blockIndex }: ReplyFinding, watcher: ReplyWatcher): Content | undefined {
  const start: Content = [];
  for (const [index, part] of content.slice(0, blockIndex).entries()) {
    if (part.type !== "toolCall") {
      start.push(part);
      continue;
    }
    const args = parseArguments(watcher.argumentsOf(index) || "{}");
    if (!args) return undefined;
    const { argumentsError: _cutOff, ...call } = part;
    start.push({ ...call, arguments: args });
  }
  // Providers refuse reasoning that nothing follows.
  const calls = start.slice(0, start.findLastIndex(({ type }) => type === "toolCall") + 1);
  return calls.length > 0 ? calls : undefined;
}
