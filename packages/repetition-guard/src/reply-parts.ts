// Translates between Pi's assistant messages and guard-core's view of a reply.
import type { AssistantMessage, TextContent } from "@earendil-works/pi-ai";
import type { ReplyBlock, ReplyFinding, ReplyWatcher } from "@pi-guards/guard-core";
import { CUT_MARK, cutThinking, unrunCall } from "./messages.ts";

type Content = AssistantMessage["content"];

export function blockOf(part: Content[number], index: number): ReplyBlock {
  return part.type === "toolCall" ? { index, channel: "tool", toolName: part.name } : { index, channel: part.type };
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
