import type { History } from "./history.ts";
import { SEARCHED_CHARS, type Stretch } from "./stretch.ts";
import { classifyText, EXCERPT_CHARS } from "./text-kind.ts";
import type { LoopChannel } from "./types.ts";

const PHRASE_CHARS = 24;
const MIN_REPEATED_CHARS = 500;
const NEW_PENALTY = 4;

/** The repetition that a block ends in, judged with hindsight. */
export function repeatedEnding(history: History, channel: LoopChannel): Stretch | undefined {
  if (channel === "tool") return undefined;
  const text = history.tail(SEARCHED_CHARS);
  const kind = classifyText(text.slice(-EXCERPT_CHARS));
  if (kind === "code" || kind === "data" || kind === "notation") return undefined;
  const masked = text.replace(/\d/g, "0");
  const seen = new Map<string, number>();
  let evidence = 0;
  let start = 0;
  let copies = 0;
  for (let at = 0; at + PHRASE_CHARS <= masked.length; at++) {
    const phrase = masked.slice(at, at + PHRASE_CHARS);
    copies = (seen.get(phrase) ?? 0) + 1;
    seen.set(phrase, copies);
    evidence = Math.max(0, evidence + (copies > 2 ? 1 : copies > 1 ? 0 : -NEW_PENALTY));
    if (evidence === 0) start = at;
  }
  if (evidence < MIN_REPEATED_CHARS) return undefined;
  const onset = history.boundaryFrom(history.length - text.length + start);
  return { signal: "stale-text", onset, unitChars: () => (text.length - start) / copies };
}
