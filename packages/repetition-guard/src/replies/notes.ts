// The message that asks for a reply again. It is often empty, and then only keeps the run going.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ContextEvent, SessionBoundaryDraft, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { foldMessages } from "@pi-guards/pi-kit";
import { correctionMessage } from "../records.ts";
import type { Session } from "../session.ts";

type Message = ContextEvent["messages"][number];

export const noteMessage = (text: string) => ({ ...correctionMessage(text), details: { version: 1, retry: true } });

const isNote = (message: Message): message is Message & { role: "custom" } =>
  message.role === "custom" &&
  message.customType === noteMessage("").customType &&
  (message.details as { retry?: boolean } | undefined)?.retry === true;

/** Leaves out the notes that say nothing, and joins the others to the message that the failed reply answered. */
export function foldNotes(messages: Message[]): { messages: Message[] } | undefined {
  if (!messages.some(isNote)) return undefined;
  const asked = messages.findLastIndex(({ role }) => role === "user");
  /** Its retry ended in an error, and the user has moved on. */
  const isStale = (index: number) => {
    const reply = messages.slice(index, asked).find(({ role }) => role === "assistant");
    return reply?.role === "assistant" && reply.stopReason === "error";
  };
  const current = messages.flatMap((message, index): Message[] => {
    if (!isNote(message)) return [message];
    // Some APIs join the parts of a message with nothing between them.
    return message.content && !isStale(index) ? [{ ...message, content: `\n\n${message.content}` }] : [];
  });
  return { messages: foldMessages(current, isNote) };
}

/** Chat completions keep only the name of their reasoning field there. */
const isSigned = ({ content }: AssistantMessage) =>
  content.some((part) => part.type === "thinking" && !/^(reasoning\w*)?$/.test(part.thinkingSignature ?? ""));

/**
 * Takes the notes that led to a reply out of the context, since they quote the loop. If that reply stays, so does a
 * note that its signed thinking is bound to, or that stands between it and an earlier reply.
 */
export function retireNotes({ context }: TurnEndEvent, reply: AssistantMessage, replyStays: boolean) {
  const entries = context.contextEntries.filter(({ messages }) => messages.length > 0);
  const isReply = ({ messages: [message] }: (typeof entries)[number]) => message?.role === "assistant";
  const previous = entries.slice(0, entries.findLastIndex(isReply)).findLastIndex(isReply);
  return entries.flatMap(({ sourceEntry, messages: [message] }, index): SessionBoundaryDraft[] => {
    if (index <= previous || !message || !isNote(message)) return [];
    const needed = replyStays && message.content && (isSigned(reply) || (index === previous + 1 && previous >= 0));
    return needed ? [] : [{ type: "context_edit", targetId: sourceEntry.id, replacement: null }];
  });
}

/** Behind other steering, a steer would arrive a reply late. Otherwise an entry would pull follow-ups in early. */
export function continueWith(session: Session, note: string, entries: SessionBoundaryDraft[], event: TurnEndEvent) {
  const message = noteMessage(note);
  const [next] = event.context.pendingMessages;
  if (next && (next.role !== "user" || session.input.steerWaiting)) {
    return { entries: [...entries, { type: "custom_message" as const, ...message }], continue: true };
  }
  session.guard.pi.sendMessage(message, { deliverAs: "steer" });
  return { entries };
}
