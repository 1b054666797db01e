import type { ReplyBlock, ReplyFinding } from "../replies/reply-watcher.ts";
import { lastChars } from "../text/clip.ts";
import type { ReplyEnd } from "./types.ts";

/** Ollama closes the stream after about 31 copies of one token, with no finish reason. */
const MIN_COPIES = 28;
const MAX_TOKEN_CHARS = 32;
const SAMPLE_CHARS = 200;

/** How many characters at the end of `text` are copies of one token, and how many copies that is. */
function closingRun(text: string): { chars: number; repeats: number } | undefined {
  for (let period = 1; period <= MAX_TOKEN_CHARS; period++) {
    let chars = period;
    while (chars < text.length && text[text.length - 1 - chars] === text[text.length - 1 - chars + period]) chars++;
    if (chars >= period * MIN_COPIES) return { chars, repeats: Math.floor(chars / period) };
  }
  return undefined;
}

/** The loop in a reply that the server ended for repeating itself. `last` is the block that it was in. */
export function findServerLoop(reply: ReplyEnd, last: ReplyBlock, args: string): ReplyFinding | undefined {
  const { channel, index: blockIndex } = last;
  const text = channel === "tool" ? args : reply[channel];
  // vLLM's reason is `repetition`, and MiMo's `repetition_truncation`.
  const isNamed = /repetition/i.test(reply.reason ?? "");
  // A broken stream often ends in a file's ruler or padding, and the text so far is worth saving.
  const mayBeClosed = reply.error !== undefined && channel !== "tool";
  const run = isNamed || mayBeClosed ? closingRun(text) : undefined;
  if (!run && !isNamed) return undefined;
  const sample = lastChars(text, SAMPLE_CHARS).toWellFormed();
  const place = { onset: text.length - (run?.chars ?? sample.length), at: text.length, channel, blockIndex };
  return { level: "loop", signal: "exact-cycle", sample, repeats: run?.repeats ?? 0, ...place };
}
