import type { AssistantMessage } from "@earendil-works/pi-ai";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { Failure, WatchedReply } from "@pi-guards/guard-core/recovery";
import { modelOf } from "../session.ts";
import { type ReplyIntervention, type ReplySighting, streamSighting } from "./cards.ts";
import type { GivenUp } from "./failed-calls.ts";
import { soundStart } from "./reply-parts.ts";

type Content = AssistantMessage["content"];

/** Where each part of a failed reply goes. */
export interface FailedReply {
  sighting: ReplySighting;
  /** For the session and the screen: all of its text, and the calls that run. */
  shown: Content;
  /** For the model's context. Usually nothing. */
  kept: Content | undefined;
  /** For the record, since a call left in the message would run. */
  unrunCalls: ReplyIntervention["unrunCalls"];
  /** For a stall, the failed calls that led to it. */
  givenUp?: GivenUp;
}

const SAMPLE_CHARS = 200;

/** `mayRun` says whether the whole calls before a loop may run. */
export function takeApart(
  reply: AssistantMessage,
  failure: Exclude<Failure, { kind: "refusal" }>,
  watched: WatchedReply,
  mayRun: boolean,
): FailedReply {
  const { content } = reply;
  const model = modelOf(reply);
  if (failure.kind !== "loop") {
    const signal = failure.kind === "stall" ? failure.stall : failure.kind;
    const sample = messageText(reply).trim().slice(-SAMPLE_CHARS).toWellFormed();
    // What was said before breaking off is sound, and the model goes on from it.
    const kept = signal === "broken-off" ? content : undefined;
    return { sighting: { scope: "stall", model, signal, sample }, shown: content, kept, unrunCalls: [] };
  }

  const kept = mayRun ? soundStart(content, failure.finding, watched) : undefined;
  const from = kept?.length ?? 0;
  return {
    sighting: streamSighting(failure.finding, model),
    shown: [...(kept ?? []), ...content.slice(from).filter(({ type }) => type !== "toolCall")],
    kept,
    unrunCalls: content.flatMap((part, index) =>
      index >= from && part.type === "toolCall" ? [{ name: part.name, rawArguments: watched.argumentsOf(index) }] : [],
    ),
  };
}
