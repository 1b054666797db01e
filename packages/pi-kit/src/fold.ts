import type { ContextEvent } from "@earendil-works/pi-coding-agent";

type Message = ContextEvent["messages"][number];

export const blocksOf = <Block>(content: string | Block[]) =>
  typeof content === "string" ? [{ type: "text" as const, text: content }] : content;

/**
 * Moves each of a guard's custom messages into the tool result, user message or own message before it. Pi would
 * send it as a user message, and strict chat templates refuse one after either.
 */
export function foldMessages(messages: readonly Message[], isOwn: (message: Message) => boolean): Message[] {
  const folded: Message[] = [];
  const mayHost = (message: Message) => (message.role === "custom" ? isOwn(message) : message.role !== "system");
  for (const message of messages) {
    const at = isOwn(message) ? folded.findLastIndex(mayHost) : -1;
    const host = folded[at];
    if (
      message.role === "custom" &&
      (host?.role === "toolResult" || host?.role === "user" || host?.role === "custom")
    ) {
      folded[at] = { ...host, content: [...blocksOf(host.content), ...blocksOf(message.content)] };
    } else folded.push(message);
  }
  return folded;
}
