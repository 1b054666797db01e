import { countNewlines, lineStart } from "../lines.ts";
import { align } from "./gaps.ts";
import { changedMiddle, quote, summarizeLoss } from "./loss.ts";
import { findOpenBlock, findOpenFence } from "./open-blocks.ts";
import { findOpenCode } from "./open-code.ts";
import { findOpenMarkup } from "./open-markup.ts";
import type { Syntax } from "./syntax.ts";
import type { Damage, OpenConstruct } from "./types.ts";

/** Fewer lost lines than this after a shortened last line is an ordinary edit. */
const MIN_LINES_LOST_AFTER_CUT = 3;
/** A shorter last line is the start of too many others to prove anything. */
const MIN_CUT_CONTEXT_CHARS = 20;

/** New files that are incomplete by design: broken test input, and the top half of a page. */
const INCOMPLETE_BY_NAME = /invalid|malformed|broken|truncated|unclosed|unterminated|incomplete/i;
const PAGE_FRAGMENT = /(?:^|[\\/_.-])(?:head|header|top|open|start|partials?|includes?|fragments?)[\\/_.-]/i;

/** A longer last line is not matched, which bounds the patterns' work. */
const MAX_LAST_LINE_CHARS = 300;

function matchLastLine(text: string, cutLine: RegExp | undefined): OpenConstruct | undefined {
  const at = lineStart(text, text.length);
  return text.length - at <= MAX_LAST_LINE_CHARS && cutLine?.test(text.slice(at))
    ? { construct: "line", at }
    : undefined;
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
      return findOpenFence(text);
    case "yaml":
    case "unknown":
      return matchLastLine(text, syntax.cutLine);
  }
}

/** In any language: the text ends as the old one ran, but stops partway through a line and drops all that followed. */
function findCutLine(before: string, text: string): OpenConstruct | undefined {
  const at = lineStart(text, text.length);
  const ending = text.slice(lineStart(text, at - 1)).replaceAll("\r\n", "\n");
  if (ending.length < MIN_CUT_CONTEXT_CHARS || /[.;!?)\]}>"'`。！？]$/.test(ending.slice(-1))) return undefined;
  const old = before.replaceAll("\r\n", "\n");
  const found = old.indexOf(ending);
  if (found === -1 || old.includes(`${ending}\n`) || old.endsWith(ending)) return undefined;
  const [restOfLine = "", ...following] = old.slice(found + ending.length).split("\n");
  if (/^\s*(?:$|[#;,]|\/[/*])/.test(restOfLine) || text.length >= old.length) return undefined;
  const lost = align(following, text.split("\n")).whole().lost.length;
  return lost >= MIN_LINES_LOST_AFTER_CUT ? { construct: "line", at } : undefined;
}

function findStop(path: string, syntax: Syntax, before: string, text: string): OpenConstruct | undefined {
  const open = findOpen(text, syntax);
  if (!open) return before ? findCutLine(before, text) : undefined;
  // Renderers close a fence at the end of the page, so an open one matters only when the page also shrank.
  if (syntax.family === "prose" && text.length >= before.length) return undefined;
  // A file that was open-ended before is a fragment, or uses syntax the scan misreads.
  if (before) return findOpen(before, syntax) ? findCutLine(before, text) : open;
  const name = path.split(/[\\/]/).slice(-2);
  if (INCOMPLETE_BY_NAME.test(name.at(-1) ?? "")) return undefined;
  return syntax.family === "markup" && PAGE_FRAGMENT.test(name.join("/")) ? undefined : open;
}

/** Finds whether `content` plainly stops in the middle of something. Neither text has trailing whitespace. */
export function findUnfinished(path: string, syntax: Syntax, before: string, content: string): Damage | undefined {
  const stop = findStop(path, syntax, before, content);
  if (!stop) return undefined;
  const lines = content.split("\n");
  const index = countNewlines(content.slice(0, stop.at));
  const { was, now } = changedMiddle(before.split("\n"), lines);
  const loss = summarizeLoss(before ? align(was, now).whole().lost : []);
  return { kind: "unfinished", construct: stop.construct, line: index + 1, text: quote(lines[index] ?? ""), loss };
}
