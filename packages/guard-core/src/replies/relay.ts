// Passes one attempt on to the consumer, but for what must wait for the verdict.
import type { ReplyEnd, WatchedReply } from "../recovery/types.ts";
import type { Reading } from "./client-call.ts";
import type { ReplyBlock } from "./reply-watcher.ts";
import type { Spent } from "./usage.ts";

export interface Relayed<Part> extends ReplyEnd, Spent, Pick<Reading, "isFinal" | "finish"> {
  held: Part[];
  blocks: Map<string, ReplyBlock>;
  /** What the consumer has seen. A `draft` is thinking, or the input of a call that has not been made. */
  seen?: "draft" | "answer";
  thrown?: { error: unknown };
}

export interface Sent<Part> {
  parts: Promise<AsyncIterable<Part> | Iterable<Part>>;
  connection: AbortController;
}

function describeError(error: unknown): ReplyEnd["error"] {
  const { message = error, status, statusCode = status } = Object(error);
  const isRejection = statusCode >= 400 && statusCode < 500 && ![408, 409, 429].includes(statusCode);
  return { message: String(message), transient: !isRejection };
}

/** Adds a part to the reply. Returns whether the reply now loops. */
function record<Part>(reply: Relayed<Part>, reading: Reading, watched: WatchedReply): boolean {
  const { pieces = [], isFinal, finish, error, usage } = reading;
  reply.isFinal ||= isFinal || finish?.kind === "refused";
  reply.usage = usage ?? reply.usage;
  reply.finish = finish ?? reply.finish;
  if (error !== undefined) reply.error ??= describeError(error);
  for (const { block: key, channel, toolName, text } of pieces) {
    if (!text && channel !== "tool") continue;
    const block = reply.blocks.get(key) ?? { index: reply.blocks.size, channel, toolName };
    reply.blocks.set(key, block);
    reply.outputChars += text.length;
    if (channel === "tool") reply.hasCalls = true;
    else reply[channel] += text;
    if (watched.push(block, text)?.level === "loop") return true;
  }
  return false;
}

/** Ends at a loop, an error or the reply's own end. It never throws. */
export async function* relay<Part>(
  { parts, connection }: Sent<Part>,
  read: (part: Part) => Reading,
  watched: WatchedReply,
  holdsAll: boolean,
): AsyncGenerator<Part, Relayed<Part>, undefined> {
  const output = { thinking: "", text: "", hasCalls: false, atLimit: false, outputChars: 0 };
  const reply: Relayed<Part> = { ...output, held: [], blocks: new Map(), usage: undefined };
  try {
    for await (const part of await parts) {
      const reading = read(part);
      if (record(reply, reading, watched)) {
        connection.abort();
        break;
      }
      const { pieces = [], timing, isFinal } = reading;
      const isAnswer = isFinal || pieces.some(({ channel, text }) => channel === "text" && text.trim());
      const isOutput = isAnswer || pieces.some(({ channel }) => channel !== "text");
      // Models often send blank text first, which must not stand in the way of a retry.
      const isLeadingBlank = pieces.length > 0 && reply.seen !== "answer";
      if (holdsAll || timing === "waits" || (!timing && !isOutput && (isLeadingBlank || reply.held.length > 0))) {
        reply.held.push(part);
        continue;
      }
      if (isOutput && !timing) {
        // The calls before this output go out with it, and would be made again by a retry.
        reply.isFinal ||= reply.hasCalls;
        for (const earlier of reply.held.splice(0)) yield earlier;
      }
      if (isOutput && reply.seen !== "answer") reply.seen = isAnswer || reply.isFinal ? "answer" : "draft";
      yield part;
    }
  } catch (error) {
    // Leaving a stream that our own abort has failed throws too.
    if (!connection.signal.aborted) [reply.thrown, reply.error] = [{ error }, describeError(error)];
  }
  const { kind, reason } = reply.finish ?? {};
  if (!reply.finish) reply.error ??= describeError("The stream ended without a finish reason");
  return { ...reply, reason, atLimit: kind === "limit", announcesCall: kind === "calls" };
}
