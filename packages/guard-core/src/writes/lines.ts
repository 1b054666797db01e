/** Counts line feeds. */
export function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Counts lines as an editor shows them: a final newline starts no new line. */
export function countLines(text: string): number {
  return countNewlines(text) + (text === "" || text.endsWith("\n") ? 0 : 1);
}

/** The offset at which the line holding `at` starts. */
export function lineStart(text: string, at: number): number {
  return at <= 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

/** The width of a line's leading whitespace, in characters. */
export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Whether a line says something, unlike a blank or a lone bracket. */
export function hasWord(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line);
}

export const wordedLines = (text: string) => text.split(/\r?\n/).filter(hasWord);
