import type { Evidence } from "./signal.ts";
import type { Stream } from "./stream.ts";
import type { LoopSignal } from "./types.ts";

/** Suspect text, from `onset` to the end of the stream. */
export interface Stretch {
  readonly signal: LoopSignal;
  readonly onset: number;
  /** About how long one round is; 0 if nothing repeats. It may have to search the text. */
  unitChars(): number;
}

/** Enough text to hold a few rounds of any loop that has no exact period. */
export const SEARCHED_CHARS = 8192;
/** Two or three words. */
const PIECE_CHARS = 12;
const PIECES = 12;

/** What stays the same when a passage comes round: all but its numbers, spacing and case. */
export const wordingOf = (text: string): string => text.toLowerCase().replace(/[\s\d]+/g, "");

/** A few short pieces from all over a wording. */
export function piecesOf(wording: string): string[] {
  const count = Math.min(PIECES, Math.ceil(wording.length / PIECE_CHARS));
  const step = Math.max(0, wording.length - PIECE_CHARS) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, i) =>
    wording.slice(Math.floor(i * step), Math.floor(i * step) + PIECE_CHARS),
  );
}

/** The usual distance between the copies of the pieces of a text. */
function distanceOfCopies(text: string): number {
  const wording = wordingOf(text);
  const copies = piecesOf(wording).map((piece) => wording.split(piece).length - 1);
  // Above the median, since a piece that spans two shuffled sentences is rarer than either.
  return text.length / (copies.sort((a, b) => a - b)[Math.floor(0.6 * copies.length)] ?? 1);
}

function unitChars({ name, onset }: Evidence, { cycle, counted, numeric, slotted, history }: Stream): number {
  if (name === "flood" || name === "gibberish" || name === "endless-path") return 0;
  const chars = history.length - onset;
  if (name === "exact-cycle" || cycle.run > chars / 2) return cycle.period;
  const template = [counted, numeric, slotted].find(({ isRunning, runChars }) => isRunning && runChars > chars / 2);
  if (template) return template.roundChars;
  return distanceOfCopies(history.tail(Math.min(chars, SEARCHED_CHARS)));
}

export function stretchOf(evidence: Evidence, stream: Stream): Stretch {
  return { signal: evidence.name, onset: evidence.onset, unitChars: () => unitChars(evidence, stream) };
}
