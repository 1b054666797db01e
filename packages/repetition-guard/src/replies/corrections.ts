// The message that asks for a reply again. It is often empty, and then only keeps the run going.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ContextEvent, SessionBoundaryDraft, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { foldMessages, type Placed } from "@pi-guards/pi-kit";
import { correctionMessage } from "../records.ts";
import type { Session } from "../session.ts";

type Message = ContextEvent["messages"][number];

export const retryMessage = (text: string) => ({ ...correctionMessage(text), details: { version: 1, retry: true } });

const isRetry = (message: Message): message is Message & { role: "custom" } =>
  message.role === "custom" &&
  message.customType === retryMessage("").customType &&
  (message.details as { retry?: boolean } | undefined)?.retry === true;

/** Leaves out the corrections that say nothing, and joins the others to the message that the failed reply answered. */
export function foldCorrections(messages: Message[]): { messages: Message[] } | undefined {
  if (!messages.some(isRetry)) return undefined;
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const failedBeforeUserWrote = (index: number) => {
    const reply = messages.slice(index, asked).find(({ role }) => role === "assistant");
    return reply?.role === "assistant" && reply.stopReason === "error";
  };
  const current = messages.flatMap((message, index): Message[] => {
    if (!isRetry(message)) return [message];
    // Some APIs join the parts of a message with nothing between them.
    return message.content && !failedBeforeUserWrote(index) ? [{ ...message, content: `\n\n${message.content}` }] : [];
  });
  return { messages: foldMessages(current, isRetry) };
}

/** Chat completions keep only the name of their reasoning field in the signature. */
const isSigned = ({ content }: AssistantMessage) =>
  content.some((part) => part.type === "thinking" && !/^(reasoning\w*)?$/.test(part.thinkingSignature ?? ""));

/**
 * The corrections that led to the last reply, and can now leave the context. One that follows an earlier reply stays,
 * so that the roles still alternate. So does one that the signed thinking of a kept reply is bound to.
 */
export function spentCorrections(context: Placed[], reply: AssistantMessage, replyStays: boolean): Placed[] {
  const isReply = ({ message }: Placed) => message.role === "assistant";
  const previous = context.slice(0, context.findLastIndex(isReply)).findLastIndex(isReply);
  return context.filter(({ message }, index) => {
    if (index <= previous || !isRetry(message)) return false;
    const followsReply = index === previous + 1 && previous >= 0;
    return !(message.content && (followsReply || (replyStays && isSigned(reply))));
  });
}

/**
 * Asks for the next reply. The correction goes as a steer, which keeps queued follow-ups waiting. If other steering is
 * queued, a steer would arrive one reply late, so it goes as a session entry.
 */
export function continueWith(session: Session, text: string, entries: SessionBoundaryDraft[], event: TurnEndEvent) {
  const message = retryMessage(text);
  const [next] = event.context.pendingMessages;
  if (next && (next.role !== "user" || session.input.steerWaiting)) {
    return { entries: [...entries, { type: "custom_message" as const, ...message }], continue: true };
  }
  session.guard.pi.sendMessage(message, { deliverAs: "steer" });
  return { entries };
}
