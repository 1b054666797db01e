// Where two texts meet. The model is asked to begin each part with the end of the text before it: the anchor.
import { firstChars, lastChars } from "../../text/clip.ts";
import { hasWord, lineStart } from "../lines.ts";

/** An anchor is this many lines with a word, or this many characters: enough for a miscount to stay inside it. */
const ANCHOR_LINES = 4;
const ANCHOR_CHARS = 160;
/** 4% of a 2,000-token reply. */
const MAX_ANCHOR_CHARS = 320;
/** Where whole lines are too long, the anchor is this much of a line. */
const MIDLINE_ANCHOR_CHARS = 80;
/** An overlap this long that spans a line break is no chance, wherever it starts. */
const SURE_OVERLAP_CHARS = 32;
/** With fewer visible characters, the start of a line shows nothing unless no line nearby shares it. */
const TELLING_CHARS = 6;
/** How much of a text's end `anchorOf` needs. */
export const ANCHOR_CONTEXT_CHARS = 2 * MAX_ANCHOR_CHARS;

export function anchorOf(tail: string): string {
  let at = lineStart(tail, tail.length);
  const lastLine = tail.slice(at);
  for (let lines = 0; at > 0; ) {
    // If it began as the last line does, a block that truly comes twice would look like the anchor.
    const distinct = lines === 0 || !tail.startsWith(lastLine, at);
    if (distinct && (lines >= ANCHOR_LINES || tail.length - at >= ANCHOR_CHARS)) break;
    const above = lineStart(tail, at - 1);
    if (tail.length - above > MAX_ANCHOR_CHARS) break;
    if (hasWord(tail.slice(above, at))) lines++;
    at = above;
  }
  const lines = tail.slice(at).replace(/^[\r\n]+/, "");
  const fits = lines.length <= MAX_ANCHOR_CHARS && (at === 0 || lines.trim().length >= SURE_OVERLAP_CHARS);
  if (!fits) return lastChars(tail, MIDLINE_ANCHOR_CHARS).trimStart() || lastChars(tail, MIDLINE_ANCHOR_CHARS);
  // Among equal lines, only a start inside a line tells the anchor from more of them.
  const periodic = lines.length >= SURE_OVERLAP_CHARS && lines.includes(lines.slice(0, lines.length / 2), 1);
  return periodic ? lines.replace(/^\s*\S/u, "") || lines : lines;
}

/**
 * The start of a part that has no place yet. The model is asked for the text that leads up to the end of it.
 * A short part has none: it would fit too many places, and costs little to send again.
 */
export function headOf(part: string): string {
  if (part.trim().length < ANCHOR_CHARS) return "";
  const start = firstChars(part, MAX_ANCHOR_CHARS);
  const end = start.indexOf("\n", ANCHOR_CHARS);
  return (end === -1 ? start : start.slice(0, end)).trimEnd();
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

export interface Seam {
  /** What the part adds. */
  rest: string;
  /** The part repeats the whole anchor, which another file's text would not. */
  sure: boolean;
}

/**
 * Places `sent` after a text that ends with `tail`, if exactly one place fits. With `modelEnded`, the model chose
 * where that text stops, so a part may follow its last line break without repeating anything. Once the model
 * has been `asked`, the anchor settles a tie.
 */
export function findSeam(tail: string, sent: string, modelEnded: boolean, asked: boolean): Seam | undefined {
  const anchor = anchorOf(lastChars(tail, ANCHOR_CONTEXT_CHARS));
  // A model cannot see carriage returns in what it is shown.
  const lostReturns = anchor.includes("\r\n") && !/[^\r]\n/.test(anchor) && !sent.includes("\r");
  const part = lostReturns ? sent.replaceAll("\n", "\r\n") : sent;
  const after = (chars: number, sure: boolean) => ({ rest: part.slice(chars), sure });
  const startsLine = (chars: number) => (tail.at(-chars - 1) ?? "\n") === "\n";
  const spansLines = (chars: number) => chars >= SURE_OVERLAP_CHARS && tail.includes("\n", tail.length - chars);
  const found = overlaps(tail, part).filter(
    (chars) => chars >= anchor.length || startsLine(chars) || spansLines(chars),
  );
  const [chars = 0, next = 0] = found;
  if (tail === "") return after(0, true);
  if (modelEnded && chars > 0 && chars < SURE_OVERLAP_CHARS && tail.endsWith("\n")) return undefined;
  // It may also have gone back to an earlier copy of the anchor.
  const tied = !asked && chars > anchor.length && startsLine(chars);
  if (part.startsWith(anchor)) return tied ? undefined : after(anchor.length, true);
  if (chars > anchor.length) return next < Math.min(anchor.length, chars / 2) ? after(chars, true) : undefined;
  // After a line break, "nothing is repeated" fits as well.
  if (tail.endsWith("\n")) return modelEnded && chars === 0 ? after(0, false) : undefined;
  const start = part.slice(0, chars);
  const telling = start.replace(/\s/g, "").length >= TELLING_CHARS || !tail.slice(0, -chars).includes(`\n${start}`);
  // A part that starts inside a line may as well go on from the cut character.
  return found.length === 1 && startsLine(chars) && hasWord(start) && telling ? after(chars, false) : undefined;
}

/** What `aside` adds after `bridge`, if that leads up to it and ends inside it at exactly one place. */
export function findBridge(bridge: string, aside: string): string | undefined {
  const least = headOf(aside).length;
  const [chars, other] = overlaps(bridge, aside).filter((n) => n >= least);
  return least === 0 || chars === undefined || other !== undefined ? undefined : aside.slice(chars);
}
