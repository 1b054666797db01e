import { indentOf, lineStart } from "../lines.ts";
import { align } from "./gaps.ts";
import { evidenceAt, lossOf } from "./loss.ts";
import { findOpenBlock, findOpenEnvironment } from "./open-blocks.ts";
import { findOpenCode } from "./open-code.ts";
import { findOpenMarkup } from "./open-markup.ts";
import type { Syntax } from "./syntax.ts";
import type { Damage, OpenConstruct } from "./types.ts";

/** Fewer lost lines than this after a shortened last line is an ordinary edit. */
const MIN_LINES_LOST_AFTER_CUT = 3;
/** The same for a text that stops at the end of a line. */
const MIN_LINES_LOST_AFTER_BLOCK = 8;
/** A shorter last line is the start of too many others to prove anything. */
const MIN_CUT_CONTEXT_CHARS = 20;

/** New files that are incomplete by design: broken input for tests, and the top half of a page. */
const BROKEN = /(?<![a-z])(?:invalid|malformed|broken|truncated|unclosed|unterminated|incomplete)(?![a-z])/i;
const TEST_INPUT = /(?<![a-z])(?:fixtures?|testdata|samples?|cases|corpus)\/|\.(?:json\w?|xml|ya?ml|toml|html)$/i;
const PAGE_TOP = /(?<![a-z])(?:head|header|top|open|start|partials?|includes?|fragments?)[/_.-].*(?<=\.)html?$/i;
/** What a tool or a shortened history puts at the end of text that it cut. */
const CUT_NOTICE = /(?:^|\.{3} ?|… ?)\[[\w .,=()-]*(?:truncated|more lines|showing lines)[\w .,=()-]*\]$/i;
/** A list in a comment, such as an expected output, that is never closed. */
const CUT_COMMENT = /(?:\/\/|#) [^[]*\[[^\])]*[\w,]$/;
const CUT_TABLE_ROW = /^\|.*\|\r?\n\|.*[^|\n]$/;

/** A longer last line is not matched, which bounds the patterns' work. */
const MAX_LAST_LINE_CHARS = 300;

function matchLastLine(text: string, cutLine: RegExp | undefined): OpenConstruct | undefined {
  const at = lineStart(text, text.length);
  const matches = text.length - at <= MAX_LAST_LINE_CHARS && cutLine?.test(text.slice(at));
  return matches ? { construct: "line", at } : undefined;
}

function findOpen(text: string, syntax: Syntax): OpenConstruct | undefined {
  switch (syntax.family) {
    case "code":
      return findOpenCode(text, syntax);
    case "markup":
      return findOpenMarkup(text, syntax.html);
    case "keywords":
      return findOpenBlock(text) ?? matchLastLine(text, syntax.cutLine);
    case "prose":
      return undefined;
    case "tex":
      return findOpenEnvironment(text);
    case "yaml":
    case "unknown":
      return matchLastLine(text, syntax.cutLine);
  }
}

/** Whether dropping all that follows a line would start in the middle of one block and run on through others. */
function isMidBlock(lastLine: string, following: readonly string[]): boolean {
  if (lastLine === "---") return false;
  const next = following.findIndex((line) => line.trim() !== "");
  const indent = indentOf(following[next] ?? "");
  if (indent > indentOf(lastLine) && !/^\s*(?:[-*+]|\d+\.) /.test(lastLine)) return true;
  const leavesBlock = following.some((line) => line.trim() !== "" && indentOf(line) < indent);
  return leavesBlock || (next === 0 && following.slice(0, -1).includes(""));
}

/** In any language: the last lines are also in the old text, where their line or block went on, and the rest is lost. */
function findCutPoint(before: string, text: string): OpenConstruct | undefined {
  const at = lineStart(text, text.length);
  const ending = text.slice(lineStart(text, at - 1)).replaceAll("\r\n", "\n");
  if (ending.length < MIN_CUT_CONTEXT_CHARS || before.slice(-2 * ending.length).includes(text.slice(at)))
    return undefined;
  const old = before.replaceAll("\r\n", "\n");
  const found = old.includes(`${ending}\n`) ? old.lastIndexOf(`${ending}\n`) : old.indexOf(ending);
  if (found === -1) return undefined;
  const [restOfLine = "", ...following] = old.slice(found + ending.length).split("\n");
  const inLine = !/^\s*(?:$|[#;,]|\/[/*])/.test(restOfLine) && !/[.;!?)\]}>"'`。！？]$/.test(ending.slice(-1));
  if (!inLine && !isMidBlock(text.slice(at), following)) return undefined;
  const lost = align(following, text.split("\n")).whole().lost.length;
  if (inLine) return lost >= MIN_LINES_LOST_AFTER_CUT ? { construct: "line", at } : undefined;
  return lost >= MIN_LINES_LOST_AFTER_BLOCK ? { construct: "block", at } : undefined;
}

/** A last line that no finished file has. */
function findCutEnding(before: string, text: string, syntax: Syntax): OpenConstruct | undefined {
  const at = lineStart(text, text.length);
  const lastLine = text.slice(Math.max(at, text.length - MAX_LAST_LINE_CHARS));
  const lastTwo = text.slice(lineStart(text, at - 1));
  const short = lastTwo.length < 4 * MAX_LAST_LINE_CHARS;
  const inTable = syntax.family === "prose" && short && CUT_TABLE_ROW.test(lastTwo);
  const inComment = syntax.family === "code" && short && CUT_COMMENT.test(text.slice(at));
  const isCut = inTable || inComment || CUT_NOTICE.test(lastLine);
  return isCut && !before.endsWith(lastLine) ? { construct: "line", at } : undefined;
}

function findStop(path: string, syntax: Syntax, before: string, text: string): OpenConstruct | undefined {
  const open = findOpen(text, syntax);
  const name = path.split(/[\\/]/).slice(-2).join("/");
  const byDesign = () => (BROKEN.test(name) && TEST_INPUT.test(name)) || (PAGE_TOP.test(name) && text.endsWith(">"));
  // A file that was open-ended before is a fragment, or uses syntax that the scan misreads.
  if (open && !(before ? findOpen(before, syntax) : byDesign())) return open;
  return findCutEnding(before, text, syntax) ?? (before ? findCutPoint(before, text) : undefined);
}

/** Finds whether `text` plainly stops in the middle of something. Neither text has trailing whitespace. */
export function findUnfinished(path: string, syntax: Syntax, before: string, text: string): Damage | undefined {
  const stop = findStop(path, syntax, before, text);
  if (!stop) return undefined;
  return { kind: "unfinished", construct: stop.construct, ...evidenceAt(text, stop.at), loss: lossOf(before, text) };
}
