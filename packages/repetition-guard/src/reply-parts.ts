// Translates between Pi's assistant messages and guard-core's view of a reply.
import type { AssistantMessage, TextContent, ToolResultMessage } from "@earendil-works/pi-ai";
import type { CompletedToolCall, ReplyBlock, ReplyFinding, ReplyWatcher, ToolCall } from "@pi-guards/guard-core";
import { CUT_MARK, cutThinking, unrunCall } from "./messages.ts";

type Content = AssistantMessage["content"];
export type IdentifiedCall = ToolCall & { id: string };

export function blockOf(part: Content[number], index: number): ReplyBlock {
  return part.type === "toolCall" ? { index, channel: "tool", toolName: part.name } : { index, channel: part.type };
}

export function finishedReplyOf({ content }: AssistantMessage): { text: string; calls: IdentifiedCall[] } {
  return {
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    calls: content.flatMap((part) =>
      part.type === "toolCall" ? [{ id: part.id, name: part.name, args: part.arguments }] : [],
    ),
  };
}

export function completedCallOf({ name, args }: ToolCall, { content, isError }: ToolResultMessage): CompletedToolCall {
  // A new screenshot is a new result.
  const result = content.map((part) => (part.type === "text" ? part.text : part.data)).join("\n");
  return { name, args, result, isError };
}

export const withoutCalls = (content: Content) => content.filter((part) => part.type !== "toolCall");

/**
 * What the model keeps of a cut reply: everything before the loop. Finished thinking stays whole, with its signature.
 * Cut thinking becomes text, since its signature would no longer fit; so do tool calls, which must not run.
 */
export function usefulContent(content: Content, { blockIndex, onset }: ReplyFinding, watcher: ReplyWatcher): Content {
  const text = (text: string): TextContent => ({ type: "text", text });
  const finished = content
    .slice(0, blockIndex)
    .map((part, index) => (part.type === "toolCall" ? text(unrunCall(part.name, watcher.argumentsOf(index))) : part));
  const looping = content[blockIndex];
  let prefix = "";
  if (looping?.type === "text") prefix = looping.text.slice(0, onset);
  if (looping?.type === "thinking") prefix = cutThinking(looping.thinking.slice(0, onset));
  if (looping?.type === "toolCall") prefix = unrunCall(looping.name, watcher.argumentsOf(blockIndex).slice(0, onset));
  return [...finished, text(`${prefix.trimEnd()}\n${CUT_MARK}`)];
}
