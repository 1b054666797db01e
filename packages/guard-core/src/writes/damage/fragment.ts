// Text that is complete in itself, but is not a whole file.
import { countLines, hasWord, wordedLines } from "../lines.ts";
import { commentOn, isCommentLine } from "./comments.ts";
import { lossOf, quote } from "./loss.ts";
import { saysWhereCodeWent } from "./phrases.ts";
import type { Syntax } from "./syntax.ts";
import type { Damage } from "./types.ts";

/** A file's opening is its first lines with a word. */
const OPENING_LINES = 3;
const OPENING_CHARS = 2000;
/** A shorter file is replaced as a matter of course. */
const MIN_OLD_CHARS = 300;
/** A first line that begins alike for this long was only reworded. */
const SAME_START_CHARS = 24;
/** Real pieces of a file are a third of it or less; real rewrites that drop the opening are mostly larger. */
const MAX_PIECE_SHARE = 0.36;
/** A page this much shorter that keeps only its title was written without the old one in view. */
const MAX_GUESS_SHARE = 0.1;

/** How whole files begin. */
const PREAMBLE =
  /^(?:(?:import|from|require|use|using|package) |#(?:include|pragma|ifndef|!)|<\?\w+|<!doctype|<script)/i;
const FORWARDS =
  /^(?:export (?:type )?[*{].* from |from \S+ import |pub use |module\.exports = require|@import |@forward )/;
const METHOD =
  /^(?:(?:async|static|public|private|protected|get|set) )*(?!(?:if|for|while|switch|with|function)\b)\w+\(.*\{$/;

const sizeOf = (text: string) => text.length - (text.includes("\r\n") ? countLines(text) - 1 : 0);
const trimmedLines = (text: string) => wordedLines(text).map((line) => line.trim());

/** How a text begins: its first lines with a word, and those that follow its header of comments. */
function openingOf(text: string, prose: boolean) {
  const start = text.slice(0, OPENING_CHARS).replace(/^\s*\/\*.*?(?:\*\/|$)/s, "");
  const code = trimmedLines(start).filter((line) => !isCommentLine(line, prose) || PREAMBLE.test(line));
  return {
    lines: trimmedLines(text.slice(0, OPENING_CHARS)).slice(0, OPENING_LINES),
    code,
    indented: /^(?:[ \t\r]*\n)*(?:\t| {2})[ \t]*\S/.test(text.slice(0, OPENING_CHARS)),
  };
}

function isPiece(before: string, text: string, syntax: Syntax): boolean {
  const share = sizeOf(text) / sizeOf(before);
  if (share >= 1) return false;
  const prose = syntax.family === "prose";
  const [was, now] = [openingOf(before, prose), openingOf(text, prose)];
  const [first = "", firstNow = ""] = [was.code[0], now.code[0]];
  const keepsFirst = [...now.lines, ...now.code.slice(0, OPENING_LINES)].some(
    (line) => line === first || line === was.lines[0],
  );
  const isMethod = "regexLiterals" in syntax && METHOD.test(firstNow) && /\bclass\b/.test(before);
  if (isMethod || (now.indented && !was.indented))
    return !keepsFirst && !was.lines.slice(0, 2).includes(now.lines[0] ?? "");
  if (share > MAX_PIECE_SHARE || sizeOf(before) < MIN_OLD_CHARS) return false;

  const isStub = now.code.length <= OPENING_LINES + 1;
  const notes = text
    .slice(0, OPENING_CHARS)
    .split("\n")
    .flatMap((line) => (prose ? line : (commentOn(line, prose)?.text ?? [])));
  if (isStub && notes.some(saysWhereCodeWent)) return false;
  if (firstNow && now.code.every((line) => FORWARDS.test(line)) && !FORWARDS.test(first)) return false;
  const kept = now.code.filter((line) => was.code.slice(0, OPENING_LINES).includes(line));
  if (keepsFirst) return prose && isStub && share <= MAX_GUESS_SHARE && kept.length === 1;
  // A text that opens as whole files do is a piece only if it holds nothing but such lines.
  const preamble = (prose ? /^# / : PREAMBLE).exec(firstNow)?.[0];
  if (!preamble || /^\s/.test(text) || (prose && !first.startsWith(preamble))) return true;
  return !first.startsWith(firstNow.slice(0, SAME_START_CHARS)) && now.code.every((line) => line.startsWith(preamble));
}

/** Finds whether `text` is empty, or a piece of a file, where `before` was a whole one. */
export function findFragment(before: string, text: string, syntax: Syntax): Damage | undefined {
  const emptied = () => before.length >= MIN_OLD_CHARS || countLines(before) >= OPENING_LINES;
  if (!(text ? isPiece(before, text, syntax) : emptied())) return undefined;
  const lines = text.split("\n", OPENING_CHARS);
  const first = Math.max(0, lines.findIndex(hasWord));
  return { kind: "fragment", line: first + 1, text: quote(lines[first] ?? ""), loss: lossOf(before, text) };
}

/** Finds whether a file's line breaks all arrived as a backslash and an n. */
export function findEscaped(before: string, text: string): Damage | undefined {
  if (text.includes("\n") || (before && !before.includes("\n"))) return undefined;
  const start = text.slice(0, OPENING_CHARS);
  const unquoted = start.replace(/(["'`])(?:\\.|(?!\1)[^\\])*(?:\1|\\?$)/g, "");
  // As often as lines come in any source.
  if (unquoted.split("\\n").length <= Math.max(OPENING_LINES, unquoted.length / 120)) return undefined;
  return { kind: "escaped", line: 1, text: quote(start), loss: lossOf(before, text) };
}
