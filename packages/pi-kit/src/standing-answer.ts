// Pi prints, and SDK users read, the last message of the context. These edits make that the reply that stands.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { BoundaryState, ExtensionContext, SessionBoundaryDraft } from "@earendil-works/pi-coding-agent";
import type { FinalReply } from "@pi-guards/guard-core/internal/recovery/second-look";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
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

/** The session keeps everything that the model said and did since. Only its context changes. */
export function restoreAnswer(
  { reply, setAside, earlier }: Answer,
  worked: boolean,
  event: BoundaryState,
  ctx: ExtensionContext,
) {
  const isAdded = ({ message, id }: Placed) => !earlier.has(id) && message.role !== "compactionSummary";
  const added = placedMessages(event, ctx).filter(isAdded);
  const wasCompacted = !event.context.contextEntries.some(({ sourceEntry }) => sourceEntry.id === reply.id);
  // The model must remember its work, so the answer then takes the place of its last whole reply.
  const last =
    worked || wasCompacted ? added.findLast(({ message }) => finalReplyOf(message).ending === "whole") : undefined;
  if (!last) return [...added.map(removal), ...setAside.flatMap(({ id, message }) => replacement(id, message))];
  const text = { ...reply.message, content: reply.message.content.filter(({ type }) => type === "text") };
  return [...replacement(last.id, text), ...added.slice(added.indexOf(last) + 1).map(removal)];
}
