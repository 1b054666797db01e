import type { Replacement } from "./match.ts";

const ESCAPED_QUOTE = /\\["'`]/g;
const ESCAPE = /\\(?:["'`\\/nrt]|u[\da-fA-F]{4})/g;
const LINE_NUMBER = /^ *\d+(?:\t|→| ?[:|] ?| *$)/;

/** The character that an escape such as `\n` or `\u00e9` stands for. */
export const characterOf = (code: string): string =>
  /^\\[bfnrtu]/.test(code) ? JSON.parse(`"${code}"`) : code.slice(1);

function decode({ oldText, newText }: Replacement, pattern: RegExp): Replacement | undefined {
  const codes = new Set([oldText, newText].flatMap((text) => text.match(pattern) ?? []));
  const bare = newText.replace(pattern, "");
  // New text that has a character both bare and escaped may mean its escapes.
  if (bare !== newText && [...codes].some((code) => bare.includes(characterOf(code)))) return undefined;
  const decoded = { oldText: oldText.replace(pattern, characterOf), newText: newText.replace(pattern, characterOf) };
  return decoded.oldText === oldText ? undefined : decoded;
}

/** The readings of a replacement that was escaped once too often: only its quotes, or all of it. */
export function withoutEscapes(edit: Replacement): Replacement[] {
  const [quotes, all] = [decode(edit, ESCAPED_QUOTE), decode(edit, ESCAPE)];
  // The file can only tell the readings apart by their old text.
  if (quotes && all && quotes.oldText === all.oldText && quotes.newText !== all.newText) return [];
  return [quotes, all].filter((reading) => reading !== undefined);
}

/** The replacement without the numbers of a listing, if its old lines are numbered in order. */
export function withoutLineNumbers({ oldText, newText }: Replacement): Replacement[] {
  const lines = oldText.split("\n").filter((line) => line.trim());
  const first = Number.parseInt(oldText, 10);
  if (!lines.every((line, index) => LINE_NUMBER.test(line) && Number.parseInt(line, 10) === first + index)) return [];
  const newLines = newText.split("\n").filter((line) => line.trim());
  const numbered = newLines.filter((line) => LINE_NUMBER.test(line)).length;
  // Among bare lines, a number may be content, and the bare lines may be indented to match the numbers.
  if (numbered > 0 && numbered < newLines.length) return [];
  const strip = (text: string) => text.replace(new RegExp(LINE_NUMBER, "gm"), "");
  return [{ oldText: strip(oldText), newText: strip(newText) }];
}
