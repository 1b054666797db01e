// What happens to a failed reply once its step is over: it leaves the context, and the model is asked again.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionBoundaryDraft, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { hasFailed, type Placed, placedMessages, removal } from "@pi-guards/pi-kit";
import type { Session } from "../session.ts";
import { describeReplySighting, replyNoticeOf } from "./cards.ts";
import { spentCorrections } from "./corrections.ts";
import type { FailedReply } from "./failed-reply.ts";
import type { Plan } from "./plans.ts";

/** The replies and results of the latest calls with these ids. Some providers use an id again in a later step. */
function stepsOf(context: Placed[], ids: readonly string[] = []): Placed[] {
  const left = [...ids];
  return context.toReversed().filter(({ message }) => {
    if (message.role === "toolResult") return left.includes(message.toolCallId);
    const calls = message.role === "assistant" ? message.content.filter((part) => part.type === "toolCall") : [];
    if (calls.length === 0 || !calls.every(({ id }) => left.includes(id))) return false;
    for (const { id } of calls) left.splice(left.indexOf(id), 1);
    return true;
  });
}

/** The entries that take spent corrections out of the context, and with them a reply that was an error. */
export function afterRetry(event: TurnEndEvent, ctx: ExtensionContext, dropsReply: boolean): SessionBoundaryDraft[] {
  const reply = event.message as AssistantMessage;
  const spent = spentCorrections(placedMessages(event, ctx), reply, !hasFailed(reply));
  return [...event.entries, ...[...spent, ...(dropsReply ? [{ id: event.messageEntryId }] : [])].map(removal)];
}

/** The entries that set a failed reply aside, and record what was done about it. */
export function afterFailure(
  { guard, records }: Session,
  { sighting, unrunCalls, kept, givenUp }: FailedReply,
  { outcome, next }: Plan,
  event: TurnEndEvent,
  ctx: ExtensionContext,
): SessionBoundaryDraft[] {
  const reply = event.message as AssistantMessage;
  const context = placedMessages(event, ctx);
  const intervention = { ...sighting, ...outcome, unrunCalls };
  if (!ctx.hasUI) guard.notify(ctx, replyNoticeOf(intervention));
  const record = records.interventions.draft(intervention);
  const isDoubt = sighting.scope === "stall" && sighting.signal !== "echo";
  const stays = kept !== undefined || (isDoubt && !next);
  const spent = spentCorrections(context, reply, stays);

  if (isDoubt && next) {
    const own = kept ? [] : context.filter(({ id }) => id === event.messageEntryId);
    const setAside = [...(next.withoutStep ? stepsOf(context, givenUp?.voidCalls) : []), ...spent, ...own];
    const sentence = `${describeReplySighting(sighting)}.`;
    return [...guard.secondLook.doubt(event, ctx, sentence, { setAside, wantsChange: givenUp?.wantsChange }), record];
  }
  // Print mode reports the last message's error, so that message has to remain, though empty.
  const content = next || !hasFailed(reply) ? kept : [];
  const edit = {
    type: "context_edit",
    targetId: event.messageEntryId,
    replacement: content ? { content } : null,
  } as const;
  return [...event.entries, ...spent.map(removal), ...(isDoubt ? [] : [edit]), record];
}
