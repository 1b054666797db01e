/** Replaces the one place in a file that holds `oldText`. */
export interface Replacement {
  oldText: string;
  newText: string;
}

/** The first and last of some lines, counted from 1. */
export type LineRange = [first: number, last: number];

/** A text as an edit tool matches it: with no byte-order mark, and with line feeds only. */
export const toPlain = (text: string) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

const foldLookAlikes = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-");

/** Drops what Pi's `edit` forgives by itself: look-alike characters and spaces at the ends of lines. */
export const forgive = (text: string) =>
  foldLookAlikes(text)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");

/** Drops all white space but line feeds. */
export const squash = (text: string) => foldLookAlikes(text).replace(/[^\S\n]+/g, "");

/** The squashed lines of a text that are not blank. */
export const skeletonOf = (text: string) => squash(text).split("\n").filter(Boolean).join("\n");

/** More copies than this are not told apart. */
const MAX_PLACES = 10;

/** Each search starts `stride` characters after the last place. */
function findRanges(text: string, part: string, stride = part.length): LineRange[] {
  const ranges: LineRange[] = [];
  const height = part.trimEnd().split("\n").length - 1;
  let line = 1;
  let lineEnd = text.indexOf("\n");
  let at = part ? text.indexOf(part) : -1;
  for (; at !== -1 && ranges.length < MAX_PLACES; at = text.indexOf(part, at + stride)) {
    for (; lineEnd !== -1 && lineEnd < at; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    ranges.push([line, line + height]);
  }
  return ranges;
}

export type FileIndex = ReturnType<typeof indexFile>;

/** Prepares a file once for any number of searches. */
export function indexFile(content: string) {
  const text = toPlain(content);
  const forgiven = forgive(text);
  const squashed = squash(text).split("\n");
  const numbers: number[] = [];
  for (const [index, line] of squashed.entries()) if (line) numbers.push(index + 1);
  const skeleton = squashed.filter(Boolean).join("\n");
  return {
    text,
    lines: text.split("\n"),
    squashed,
    /** Where Pi's `edit` finds a text. */
    find(part: string): LineRange[] {
      const ranges = findRanges(forgiven, forgive(part));
      return ranges.length > 0 ? ranges : findRanges(text, part);
    },
    /** Where a text stands if white space and blank lines do not count. Places may overlap. */
    findLoosely: (part: string) =>
      findRanges(skeleton, skeletonOf(part), 1).map(([a, b]): LineRange => [numbers[a - 1] ?? 0, numbers[b - 1] ?? 0]),
  };
}
