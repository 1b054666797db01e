// Translates Pi's messages into guard-core's view of a step.
import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { CompletedToolCall, ToolCall } from "@pi-guards/guard-core/tool-loops";

export type IdentifiedCall = ToolCall & { id: string };

/** Pi saves each long output under a new name, which is no news. */
const OUTPUT_FILE = /\bpi-[a-z]{1,12}-[\da-f]{8,32}\.log/g;

export function finishedReplyOf({ content }: AssistantMessage): { text: string; calls: IdentifiedCall[] } {
  return {
    text: messageText({ content }),
    calls: content.flatMap((part) =>
      part.type === "toolCall" ? [{ id: part.id, name: part.name, args: part.arguments }] : [],
    ),
  };
}

export function completedCallOf({ name, args }: ToolCall, { content, isError }: ToolResultMessage): CompletedToolCall {
  // A new screenshot is a new result.
  const result = content
    .map((part) => (part.type === "text" ? part.text.replace(OUTPUT_FILE, "") : part.data))
    .join("\n");
  return { name, args, result, isError };
}
