import { indentOf } from "../lines.ts";
import { DOCUMENTATION_LINES } from "./comments.ts";
import { scanHeredocs } from "./open-blocks.ts";
import { scanCode } from "./open-code.ts";
import type { Syntax } from "./syntax.ts";

/** A docstring is a comment in all but name, so its first lines are not quoted. */
const OPENS_DOCSTRING = /^\s*(?:"""|''')/;

function markBlockScalars(lines: readonly string[], openers: Int32Array): void {
  let opener = -1;
  let margin = 0;
  for (const [index, line] of lines.entries()) {
    if (opener !== -1 && (indentOf(line) > margin || line.trim() === "")) {
      openers[index] = opener;
      continue;
    }
    opener = /[:-] [|>][+-]?\s*$/.test(line.slice(-20)) ? index : -1;
    margin = indentOf(line);
  }
}

/** For each of the `lines` of `text`, the line that opened the string, heredoc or YAML block it starts in; else -1. */
export function findStringOpeners(text: string, lines: readonly string[], syntax: Syntax): Int32Array {
  const openers = new Int32Array(lines.length).fill(-1);
  let index = 0;
  let nextLineAt = (lines[0]?.length ?? 0) + 1;
  const lineOf = (offset: number): number => {
    while (nextLineAt <= offset) nextLineAt += (lines[++index]?.length ?? 0) + 1;
    return index;
  };
  const mark = (start: number, end: number): void => {
    const first = lineOf(start);
    const last = lineOf(end - 1);
    if (last === first) return;
    openers.fill(first, first + (OPENS_DOCSTRING.test(lines[first] ?? "") ? DOCUMENTATION_LINES : 1), last + 1);
  };
  if (syntax.family === "code") scanCode(text, syntax, mark);
  else if (syntax.family === "keywords") scanHeredocs(text, mark);
  else if (syntax.family === "yaml") markBlockScalars(lines, openers);
  return openers;
}
