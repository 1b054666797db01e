// Where two texts meet. The model is asked to begin each part with the end of the text before it: the anchor.
import { lastChars } from "../../text/clip.ts";
import { hasWord, lineStart, wordedLines } from "../lines.ts";

/** An anchor is this many lines with a word, or this many characters: enough for a miscount to stay inside it. */
const ANCHOR_LINES = 4;
const ANCHOR_CHARS = 160;
/** 4% of a 2,000-token reply. */
const MAX_ANCHOR_CHARS = 320;
/** The length of an anchor that starts inside a line. */
const MIDLINE_ANCHOR_CHARS = 80;
/** An overlap this long that spans a line break is no chance, wherever it starts. */
const SURE_OVERLAP_CHARS = 32;
/** With fewer visible characters, the start of a line shows nothing unless no line nearby shares it. */
const TELLING_CHARS = 6;
/** How much of a text's end `anchorOf` needs. */
export const ANCHOR_CONTEXT_CHARS = 2 * MAX_ANCHOR_CHARS;

/** An anchor that neither a part from the start of a line nor one from the cut character would begin with. */
function midlineAnchor(tail: string): string {
  const end = lastChars(tail, MIDLINE_ANCHOR_CHARS);
  const starts = [...end.matchAll(/(?<=\S)[\s\S]/gu)].map(({ index }) => tail.length - end.length + index);
  const isLikeCut = (at: number) => tail.endsWith(tail.slice(Math.max(0, at - SURE_OVERLAP_CHARS), at));
  // A model may drop white space at the start.
  const at = starts.find((start) => tail.charAt(start).trim() !== "" && !isLikeCut(start)) ?? starts[0];
  return at === undefined ? end : tail.slice(at);
}

/** Whole lines, if one nearby is unlike all the others and can come first. After a `tied` part, never whole lines. */
export function anchorOf(tail: string, tied = false): string {
  const lines = tail.split(/(?<=\n)/);
  const cutLine = tail.slice(lineStart(tail, tail.length));
  let [end, anchor] = ["", ""];
  for (const line of tied ? [] : lines.toReversed()) {
    end = line + end;
    if (end.length > MAX_ANCHOR_CHARS) break;
    if (line.trim() === "" || lines.indexOf(line) !== lines.lastIndexOf(line)) continue;
    anchor = end;
    const isLong =
      end.length - cutLine.length >= ANCHOR_CHARS ||
      wordedLines(end.slice(0, end.length - cutLine.length)).length >= ANCHOR_LINES;
    // If it began as the cut line does, a block that truly comes twice would look like the anchor.
    if (isLong && !line.startsWith(cutLine)) break;
  }
  const isTelling = anchor.trim().length >= SURE_OVERLAP_CHARS || (anchor !== "" && anchor.trim() === tail.trim());
  return isTelling ? anchor : midlineAnchor(tail);
}

/** Every length at which `tail` ends as `head` begins, longest first (Knuth-Morris-Pratt). */
function overlaps(tail: string, head: string): number[] {
  const size = Math.min(tail.length, head.length);
  const border = new Uint32Array(size + 1);
  const advance = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && head.charCodeAt(length) !== code) length = border[length] ?? 0;
    return head.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let index = 1; index < size; index++) border[index + 1] = advance(border[index] ?? 0, head.charCodeAt(index));
  let length = 0;
  for (let index = tail.length - size; index < tail.length; index++) length = advance(length, tail.charCodeAt(index));
  const lengths: number[] = [];
  for (; length > 0; length = border[length] ?? 0) lengths.push(length);
  return lengths;
}

/**
 * `sure`: the part repeats the whole anchor, which another file's text would not. `likely`: it repeats less.
 * `tied`: it begins as it was asked to, but fits another place too. `rest` is what it adds.
 */
export type Seam = { fit: "sure" | "likely"; rest: string } | { fit: "tied" | "none" };

/**
 * Places `sent` after a text that ends with `tail`, if exactly one place fits. `tail` is the whole text, or is longer
 * than `sent`. With `mayFollow`, a part that repeats nothing follows a final line break.
 */
export function findSeam(tail: string, sent: string, mayFollow: boolean, wasTied = false): Seam {
  if (tail === "") return { fit: "sure", rest: sent };
  const anchor = anchorOf(lastChars(tail, ANCHOR_CONTEXT_CHARS), wasTied);
  // A model cannot see carriage returns in what it is shown.
  const lostReturns = anchor.includes("\r\n") && !/[^\r]\n/.test(anchor) && !sent.includes("\r");
  const part = lostReturns ? sent.replaceAll("\n", "\r\n") : sent;
  const cutLineChars = tail.length - lineStart(tail, tail.length);
  const startsLine = (chars: number) => (tail.at(-chars - 1) ?? "\n") === "\n";
  // A place is the number of characters that the part would repeat.
  const places = [...overlaps(tail, part), 0].filter(
    (chars) => startsLine(chars) || chars >= anchor.length || (chars >= SURE_OVERLAP_CHARS && chars > cutLineChars),
  );

  const expected = [anchor.length, tail.length].find((chars) => places.includes(chars));
  if (expected !== undefined) {
    // Many lines begin alike, so the cut line is a rival only if the text goes on to repeat itself.
    const repeats = part.startsWith(part.slice(0, part.indexOf("\n") + 1), expected - cutLineChars);
    const isRival = (chars: number) => chars !== expected && startsLine(chars) && (chars > cutLineChars || repeats);
    const isSettled = !places.some(isRival) || (wasTied && !startsLine(expected));
    return isSettled ? { fit: "sure", rest: part.slice(expected) } : { fit: "tied" };
  }
  const [chars, other] = places;
  if (chars === undefined || other !== undefined || !startsLine(chars)) return { fit: "none" };
  const [start, rest] = [part.slice(0, chars), part.slice(chars)];
  if (chars > anchor.length) return { fit: "sure", rest };
  // A short start may as well be what follows the cut character.
  const isTelling = start.replace(/\s/g, "").length >= TELLING_CHARS || !tail.slice(0, -chars).includes(`\n${start}`);
  const fits = chars === 0 ? mayFollow : hasWord(start) && isTelling;
  return fits ? { fit: "likely", rest } : { fit: "none" };
}
