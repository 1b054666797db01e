import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Failure } from "@pi-guards/guard-core/recovery";
import type { ReplyWatcher } from "@pi-guards/guard-core/replies";
import { modelOf } from "../session.ts";
import { type ReplyIntervention, type ReplySighting, streamSighting } from "./cards.ts";
import { endedReplyOf, soundStart } from "./reply-parts.ts";

type Content = AssistantMessage["content"];

/** Where each part of a failed reply goes. */
export interface FailedReply {
  sighting: ReplySighting;
  /** For the session and the screen: all of its text, and the calls that run. */
  shown: Content;
  /** For the model's context. Usually nothing. */
  kept: Content | undefined;
  keepsCalls: boolean;
  /** For the record, since a call left in the message would run. */
  unrunCalls: ReplyIntervention["unrunCalls"];
  /** For the ladder, which may save some of it. */
  thinking: string;
}

const SAMPLE_CHARS = 200;
/** From this share of the window on, Pi's compaction is the cure for a reply that ran out of room. */
const FULL_CONTEXT = 0.8;

export function takeApart(
  reply: AssistantMessage,
  failure: Failure,
  watcher: ReplyWatcher,
  mayRun: boolean,
): FailedReply {
  const { content } = reply;
  const { thinking, text } = endedReplyOf(reply);
  const model = modelOf(reply);
  if (failure.kind !== "loop") {
    const signal = failure.kind === "stall" ? failure.stall : failure.kind;
    const sighting = {
      scope: "stall",
      model,
      signal,
      sample: text.trim().slice(-SAMPLE_CHARS).toWellFormed(),
    } as const;
    // What was said before breaking off is sound, and the model goes on from it.
    const kept = signal === "broken-off" ? content : undefined;
    return { sighting, shown: content, kept, keepsCalls: false, unrunCalls: [], thinking: kept ? "" : thinking };
  }

  const kept = mayRun ? soundStart(content, failure.finding, watcher) : undefined;
  const from = kept?.length ?? 0;
  return {
    sighting: streamSighting(failure.finding, model),
    shown: [...(kept ?? []), ...content.slice(from).filter(({ type }) => type !== "toolCall")],
    kept,
    keepsCalls: kept !== undefined,
    unrunCalls: content.flatMap((part, index) =>
      index >= from && part.type === "toolCall" ? [{ name: part.name, rawArguments: watcher.argumentsOf(index) }] : [],
    ),
    thinking,
  };
}

export function isShortOfContext({ stopReason, usage }: AssistantMessage, { model }: ExtensionContext): boolean {
  const used = usage.input + usage.cacheRead + usage.cacheWrite + usage.output;
  const belowOwnLimit = stopReason === "length" && usage.output < (model?.maxTokens ?? 0);
  return belowOwnLimit && used >= FULL_CONTEXT * (model?.contextWindow ?? Infinity);
}

/** Gemini drops a call that the output limit cuts, which leaves an empty reply. Less thinking would not cure that. */
export function mayHaveDroppedCall({ api, stopReason, content, usage }: AssistantMessage): boolean {
  const thought = content.some(({ type }) => type === "thinking") || (usage.reasoning ?? 0) > usage.output / 2;
  return stopReason === "length" && api.startsWith("google-") && !thought;
}
