// Pi prints, and SDK users read, the last message of the context. These edits make that the reply that stands.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { BoundaryState, ExtensionContext, SessionBoundaryDraft } from "@earendil-works/pi-coding-agent";
import type { FinalReply } from "@pi-guards/guard-core/internal/recovery/second-look";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import { blocksOf } from "./fold.ts";
import { hasFailed } from "./replies.ts";

type Message = BoundaryState["context"]["contextMessages"][number];

/** A message of the context, and the session entry that holds it. */
export interface Placed<Kind = Message> {
  id: string;
  message: Kind;
}

export interface Answer {
  reply: Placed<AssistantMessage>;
  /** What left the context so that the model would not copy it. */
  setAside: Placed[];
  /** The session's entries up to the question. */
  earlier: Set<string>;
}

/** Leaves out what other handlers of this boundary have only drafted, since no edit can name that yet. */
export const placedMessages = ({ context }: BoundaryState, { sessionManager }: ExtensionContext): Placed[] =>
  context.contextEntries.flatMap(({ sourceEntry: { id }, messages: [message] }) =>
    message && message.role !== "system" && sessionManager.getEntry(id) ? { id, message } : [],
  );

export const removal = ({ id }: { id: string }): SessionBoundaryDraft => ({
  type: "context_edit",
  targetId: id,
  replacement: null,
});

const replacement = (id: string, message: Message): SessionBoundaryDraft[] =>
  "content" in message ? [{ type: "context_edit", targetId: id, replacement: { content: message.content } }] : [];

export function finalReplyOf(message: Message | undefined): FinalReply {
  if (message?.role !== "assistant" || hasFailed(message)) return { text: "", ending: "failed" };
  return { text: messageText(message), ending: message.stopReason === "length" ? "limit" : "whole" };
}

/** If the run failed after a step, the answer takes that step's place. Its calls and results then join the message before. */
function keepAsText(step: Placed[], before: Placed[]): SessionBoundaryDraft[] {
  const lines = step.flatMap(({ message }) => {
    if (message.role === "toolResult") return `Result: ${JSON.stringify(messageText(message))}`;
    const calls = message.role === "assistant" ? message.content.filter((part) => part.type === "toolCall") : [];
    return calls.map((call) => `Call: ${call.name} ${JSON.stringify(call.arguments)}`);
  });
  const host = before.findLast(({ message }) => message.role === "user" || message.role === "toolResult");
  if (lines.length === 0 || !(host?.message.role === "user" || host?.message.role === "toolResult")) return [];
  const text = `\n\nThese calls of yours have also run:\n${lines.join("\n")}`;
  return replacement(host.id, {
    ...host.message,
    content: [...blocksOf(host.message.content), { type: "text", text }],
  });
}

/** The session keeps everything that the model said and did since. Only its context changes. */
export function restoreAnswer(
  { reply, setAside, earlier }: Answer,
  worked: boolean,
  event: BoundaryState,
  ctx: ExtensionContext,
) {
  const isAdded = ({ message, id }: Placed) => !earlier.has(id) && message.role !== "compactionSummary";
  const placed = placedMessages(event, ctx);
  const added = placed.filter(isAdded);
  const wasCompacted = !event.context.contextEntries.some(({ sourceEntry }) => sourceEntry.id === reply.id);
  // The model must remember its work, so the answer then takes the place of its last whole reply.
  const last =
    worked || wasCompacted ? added.findLast(({ message }) => finalReplyOf(message).ending === "whole") : undefined;
  if (!last) return [...added.map(removal), ...setAside.flatMap(({ id, message }) => replacement(id, message))];
  // Without signatures, since a provider refuses an id that it sees twice.
  const texts = reply.message.content.filter((part) => part.type === "text");
  const copy = { ...reply.message, content: texts.map(({ type, text }) => ({ type, text })) };
  const [before, after] = [placed.slice(0, placed.indexOf(last)), added.slice(added.indexOf(last) + 1)];
  return [...keepAsText([last, ...after], before), ...replacement(last.id, copy), ...after.map(removal)];
}
