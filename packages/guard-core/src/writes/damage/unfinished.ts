import { countNewlines, hasWord, indentOf, lineStart } from "../lines.ts";
import { align } from "./gaps.ts";
import { lossOf, quote } from "./loss.ts";
import { findOpenBlock, findOpenEnvironment, findOpenFence } from "./open-blocks.ts";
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
      return findOpenBlock(text, syntax.heredocs) ?? matchLastLine(text, syntax.cutLine);
    case "prose":
      return syntax.fences ? findOpenFence(text) : undefined;
    case "tex":
      return findOpenEnvironment(text);
    case "yaml":
    case "unknown":
      return matchLastLine(text, syntax.cutLine);
  }
}

/** Whether dropping all that follows a line would start in the middle of one block and run on through others. */
function isMidBlock(lastLine: string, following: readonly string[], syntax: Syntax): boolean {
  if (lastLine === "---") return false;
  const next = following.findIndex((line) => line.trim() !== "");
  const indent = indentOf(following[next] ?? "");
  if (indent > indentOf(lastLine) && !/^\s*(?:[-*+]|\d+\.) /.test(lastLine)) return true;
  const leavesBlock = following.some((line) => line.trim() !== "" && indentOf(line) < indent);
  const prose = syntax.family === "prose" || syntax.family === "tex";
  if (prose && /^(?:#+ |\p{L}.*[\p{L},]$)/u.test(lastLine) && (next === 0 || lastLine[0] === "#")) return true;
  return leavesBlock || (next === 0 && following.slice(0, -1).includes(""));
}

/** In any language: the text ends as the old one ran, but stops inside a line or a block and drops all that followed. */
function findCutPoint(before: string, text: string, syntax: Syntax): OpenConstruct | undefined {
  const at = lineStart(text, text.length);
  const ending = text.slice(lineStart(text, at - 1)).replaceAll("\r\n", "\n");
  if (ending.length < MIN_CUT_CONTEXT_CHARS || before.slice(-2 * ending.length).includes(text.slice(at)))
    return undefined;
  const old = before.replaceAll("\r\n", "\n");
  const found = old.includes(`${ending}\n`) ? old.lastIndexOf(`${ending}\n`) : old.indexOf(ending);
  if (found === -1) return undefined;
  const [restOfLine = "", ...following] = old.slice(found + ending.length).split("\n");
  const inLine = !/^\s*(?:$|[#;,]|\/[/*])/.test(restOfLine) && !/[.;!?)\]}>"'`。！？]$/.test(ending.slice(-1));
  if (!inLine && !isMidBlock(text.slice(at), following, syntax)) return undefined;
  const lost = align(following, text.split("\n")).whole().lost.length;
  const moved = lost < following.filter(hasWord).length / 2;
  if (inLine) return lost >= MIN_LINES_LOST_AFTER_CUT ? { construct: "line", at } : undefined;
  return lost >= MIN_LINES_LOST_AFTER_BLOCK && !moved ? { construct: "block", at } : undefined;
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
  // Renderers close a fence at the end of the page, so an open one matters only when the page also shrank.
  const matters = open && (syntax.family !== "prose" || text.length < before.length);
  const name = path.split(/[\\/]/).slice(-2).join("/");
  const byDesign = () => (BROKEN.test(name) && TEST_INPUT.test(name)) || (PAGE_TOP.test(name) && text.endsWith(">"));
  // A file that was open-ended before is a fragment, or uses syntax the scan misreads.
  if (matters && !(before ? findOpen(before, syntax) : byDesign())) return open;
  return findCutEnding(before, text, syntax) ?? (before ? findCutPoint(before, text, syntax) : undefined);
}

/** Finds whether `content` plainly stops in the middle of something. Neither text has trailing whitespace. */
export function findUnfinished(path: string, syntax: Syntax, before: string, content: string): Damage | undefined {
  const stop = findStop(path, syntax, before, content);
  if (!stop) return undefined;
  const line = countNewlines(content.slice(0, stop.at)) + 1;
  const text = quote(content.slice(lineStart(content, stop.at)).split("\n", 1).join(""));
  return { kind: "unfinished", construct: stop.construct, line, text, loss: lossOf(before, content) };
}
