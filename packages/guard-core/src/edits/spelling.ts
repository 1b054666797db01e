import type { Replacement } from "./match.ts";

const ESCAPED_QUOTE = /\\["'`]/g;
const ESCAPE = /\\(?:["'`\\/nrt]|u[\da-fA-F]{4})/g;
const STRING = /(?<!\\)(["'])(?:\\.|(?!\1)[^\\])*\1/g;
const LINE_NUMBER = /^ *\d+(?:\t|→| ?[:|] ?| *$)/;

/** The character that an escape such as `\n` or `\u00e9` stands for. */
export const characterOf = (code: string): string =>
  /^\\[bfnrtu]/.test(code) ? JSON.parse(`"${code}"`) : code.slice(1);

/** Whether `\n`, `\b` or `\\` may mean its backslash: the text also has a raw line break, or a backslash that escapes nothing. */
export function hasDoubtfulEscapes(text: string): boolean {
  const codes: string[] = text.match(/\\(?:u[\da-fA-F]{4}|.)/gs) ?? [];
  if (text.includes("\n") && codes.includes("\\n")) return true;
  return (
    codes.some((code) => /^\\[^"'`/\\bfnrt]$/.test(code)) && codes.some((code) => /^\\(?:[\\bfnrt]|u.)/.test(code))
  );
}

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
  // Between bare quotes, `\n` may be an escape of the file's own language.
  const isInString = edit.newText.match(STRING)?.some((literal) => /(?<!\\)\\[nrt]/.test(literal));
  return [quotes, isInString || hasDoubtfulEscapes(edit.newText) ? undefined : all].filter(
    (reading) => reading !== undefined,
  );
}

const isNumbered = (line: string) => LINE_NUMBER.test(line);

/** The replacement without the numbers of a listing, if its old lines are numbered in order. */
export function withoutLineNumbers({ oldText, newText }: Replacement): Replacement[] {
  const lines = oldText.split("\n").filter((line) => line.trim());
  const first = Number.parseInt(oldText, 10);
  if (!lines.every((line, index) => isNumbered(line) && Number.parseInt(line, 10) === first + index)) return [];
  const strip = (text: string) => text.replace(new RegExp(LINE_NUMBER, "gm"), "");
  const newLines = newText.split("\n").filter((line) => line.trim());
  if (!newLines.some(isNumbered)) return [{ oldText: strip(oldText), newText }];
  // A number may be content, unless every new line has one, they start alike, and the file's own lines have none.
  const isListing = newLines.every(isNumbered) && Number.parseInt(newText, 10) === first;
  return isListing && !lines.map(strip).some(isNumbered) ? [{ oldText: strip(oldText), newText: strip(newText) }] : [];
}
