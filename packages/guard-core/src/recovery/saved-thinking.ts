import type { ReplyFinding } from "../replies/reply-watcher.ts";
import { firstChars, lastChars } from "../text/clip.ts";

/** Less than this is quicker to think again than it is safe to show: models follow what they are shown. */
const MIN_CHARS = 2000;
const MAX_CHARS = 8000;
/** The sentences that lead into a loop lead into it again. */
const MARGIN_CHARS = 1000;
const SAMPLE_PROBE_CHARS = 40;
const SENTENCE_END = /[.!?] |[。！？\n]/g;

/** The latest whole sentences of long thinking that lie well before its loop, or "" if too few are left. */
export function saveThinking(thinking: string, loop: ReplyFinding | undefined, freeTokens = Infinity): string {
  let end = thinking.length;
  if (loop?.channel === "thinking") {
    const firstUse = thinking.indexOf(loop.sample.slice(0, SAMPLE_PROBE_CHARS));
    end = Math.min(loop.onset, firstUse < 0 ? end : firstUse) - MARGIN_CHARS;
  }
  // A quarter of what is free, even in scripts that take a token for each character.
  const chars = Math.floor(Math.min(MAX_CHARS, freeTokens / 4, end));
  if (chars < MIN_CHARS) return "";
  const part = lastChars(firstChars(thinking, end), chars);
  const breaks = [...part.matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
  return part.slice(chars < end ? breaks[0] : 0, breaks.at(-1)).trim();
}
