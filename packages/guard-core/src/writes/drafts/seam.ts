import { hasWord } from "../lines.ts";

/** How a part joins the text before it. `chars` is the length of the part's opening that repeats that text's end. */
export type Seam =
  | { kind: "clean" }
  /** The model started again a little earlier: leave the opening out. */
  | { kind: "restart"; chars: number }
  /** The opening may be a restart or may truly repeat: ask the model. A `distinctive` one seldom truly repeats. */
  | { kind: "ambiguous"; chars: number; distinctive?: boolean };

/** Inside a line, a shorter overlap is chance. */
const MIN_MIDLINE_OVERLAP_CHARS = 12;
/** Inside a line, an overlap this long that occurs nowhere else nearby is distinctive. */
const SURE_MIDLINE_OVERLAP_CHARS = 32;

/** An overlap with this many lines that occur nowhere else nearby is distinctive. */
const SURE_PARTICULAR_LINES = 2;
/** The longest block looked for when asking whether a file repeats blocks; longer ones are rarer still. */
const MAX_BLOCK_LINES = 16;

/** Every length at which a suffix of `tail` equals a prefix of `head`, longest first (Knuth-Morris-Pratt). */
function overlaps(tail: ArrayLike<string>, head: ArrayLike<string>): number[] {
  const size = Math.min(tail.length, head.length);
  const border = new Uint32Array(size + 1);
  const advance = (matched: number, item: string | undefined): number => {
    let length = matched;
    while (length > 0 && head[length] !== item) length = border[length] ?? 0;
    return head[length] === item ? length + 1 : 0;
  };
  for (let index = 1; index < size; index++) border[index + 1] = advance(border[index] ?? 0, head[index]);
  let length = 0;
  for (let index = tail.length - size; index < tail.length; index++) length = advance(length, tail[index]);
  const lengths: number[] = [];
  for (; length > 0; length = border[length] ?? 0) lengths.push(length);
  return lengths;
}

/** Overlaps of whole lines, in characters of `part`. A restart may change the line endings, or omit the last one. */
function lineOverlaps(tail: string, part: string): number[] {
  const partLines = part.split("\n");
  const ends = [0];
  for (const line of partLines) ends.push(Math.min(part.length, (ends.at(-1) ?? 0) + line.length + 1));
  if (part.endsWith("\n")) partLines.pop();
  const bare = (line: string) => (line.endsWith("\r") ? line.slice(0, -1) : line);
  return overlaps(tail.slice(0, -1).split("\n").map(bare), partLines.map(bare)).map((count) => ends[count] ?? 0);
}

/** Overlaps with a text that stops inside a line: from the start of a line, or too long to be chance. */
function midLineOverlaps(tail: string, part: string): number[] {
  const fromLineStart = (chars: number) => chars === tail.length || tail[tail.length - chars - 1] === "\n";
  return overlaps(tail, part).filter((chars) => chars >= MIN_MIDLINE_OVERLAP_CHARS || fromLineStart(chars));
}

/** Whether `repeated` is too particular to come twice in a row by itself. */
function isDistinctive(repeated: string, tail: string): boolean {
  const withoutCr = (text: string) => text.replaceAll("\r", "");
  const [needle, text] = [withoutCr(repeated), withoutCr(tail)];
  if (text.indexOf(needle) < text.length - needle.length - 1) return false;
  const counts = new Map<string, number>();
  for (const line of text.split("\n")) counts.set(line, (counts.get(line) ?? 0) + 1);
  const particular = needle.split("\n").filter((line) => counts.get(line) === 1 && hasWord(line));
  if (particular.length >= SURE_PARTICULAR_LINES) return true;
  if (tail.endsWith("\n")) return false;
  // The model sent the unfinished line again from its start.
  const wholeLine = text.length === needle.length || text[text.length - needle.length - 1] === "\n";
  return needle.length >= (wholeLine ? MIN_MIDLINE_OVERLAP_CHARS : SURE_MIDLINE_OVERLAP_CHARS);
}

/** Whether `text` has a block of different lines that comes twice in a row. Where one does, another may. */
function repeatsBlocks(text: string): boolean {
  const lines = text.split(/\r?\n/);
  for (let size = 2; size <= MAX_BLOCK_LINES; size++) {
    for (let index = size, run = 0; index < lines.length; index++) {
      run = lines[index] === lines[index - size] ? run + 1 : 0;
      if (run === size && new Set(lines.slice(index - size, index).filter(hasWord)).size > 1) return true;
    }
  }
  return false;
}

/**
 * Decides how `part` joins a text that ends with `tail`. `expected` is what had arrived of the next line before the
 * cut, and `partFragment` the same for `part`. That is the best evidence: the new text starts where `expected` does.
 * Without it, distinctive lines are a restart unless the file is one in which blocks do come twice.
 */
export function findSeam(tail: string, part: string, expected: string, partFragment: string): Seam {
  if (tail === "" || part === "") return { kind: "clean" };
  const found = tail.endsWith("\n") ? lineOverlaps(tail, part) : midLineOverlaps(tail, part);
  const arrived = part + partFragment;
  const fits = (chars: number) => expected.startsWith(arrived.slice(chars, chars + expected.length));
  const fitting = [...found, 0].filter(fits);
  const [chars = 0, ...others] = fitting.length > 0 ? fitting : [...found, 0];
  if (chars === 0) return { kind: "clean" };
  const repeated = part.slice(0, chars);
  const blank = tail.endsWith("\n") && repeated.trim() === "";
  // Indentation alone says too little about the next line, except that it is not empty.
  if (others.length === 0 && (blank || expected.trim() !== "")) return { kind: "restart", chars };
  // Nobody restarts by repeating only a blank line, while two in a row are common.
  if (blank) return { kind: "clean" };
  const periodic = others.some((other) => other >= chars / 2) || part.startsWith(repeated, chars);
  const distinctive = !periodic && isDistinctive(repeated, tail);
  const mayTrulyRepeat = () => fits(0) && repeatsBlocks(tail + part.slice(chars));
  const certain = distinctive && others.every((other) => other === 0) && !mayTrulyRepeat();
  return certain ? { kind: "restart", chars } : { kind: "ambiguous", chars, distinctive };
}
