import { firstChars } from "../../text/clip.ts";
import { countNewlines, indentOf, lineStart } from "../lines.ts";
import { align } from "./gaps.ts";
import type { Loss } from "./types.ts";

const SAMPLE_LINES = 5;
const QUOTE_CHARS = 120;

/** A line as evidence: trimmed and clipped. */
export function quote(line: string): string {
  return firstChars(line.trim(), QUOTE_CHARS);
}

/** The line of `text` that holds the offset `at`, as evidence. */
export function evidenceAt(text: string, at: number): { line: number; text: string } {
  const [line = ""] = text.slice(lineStart(text, at)).split("\n", 1);
  return { line: countNewlines(text.slice(0, at)) + 1, text: quote(line) };
}

/** Two texts without the lines that they share at the start and at the end. `start` is the first line that differs. */
export function changedMiddle(oldLines: readonly string[], newLines: readonly string[]) {
  const alike = (a = "", b = "") => a === b || a.trimEnd() === b.trimEnd();
  const shorter = Math.min(oldLines.length, newLines.length);
  let start = 0;
  while (start < shorter && alike(oldLines[start], newLines[start])) start++;
  let tail = 0;
  while (start + tail < shorter && alike(oldLines.at(-1 - tail), newLines.at(-1 - tail))) tail++;
  return {
    start,
    was: oldLines.slice(start, oldLines.length - tail),
    now: newLines.slice(start, newLines.length - tail),
  };
}

/** Sums up lost lines. The outermost ones are usually the declarations, which say most. */
export function summarizeLoss(lost: readonly string[]): Loss {
  const margin = lost.reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
  const outermost = lost.filter((line) => indentOf(line) === margin);
  return { lines: lost.length, sample: outermost.slice(0, SAMPLE_LINES).map(quote) };
}

/** All that a write of `text` loses of `before`. */
export function lossOf(before: string, text: string): Loss {
  if (!before) return summarizeLoss([]);
  const { was, now } = changedMiddle(before.split("\n"), text.split("\n"));
  return summarizeLoss(align(was, now).whole().lost);
}
