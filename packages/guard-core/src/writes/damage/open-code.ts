import { indentOf, lineStart } from "../lines.ts";
import { NOT_A_LITERAL, skipRegex, skipString, skipTemplateText, skipTo, startsRegex, UNCLOSED } from "./literals.ts";
import type { CodeSyntax } from "./syntax.ts";
import type { OpenConstruct } from "./types.ts";

/** No real source nests this deep; the bound keeps memory flat. */
const MAX_DEPTH = 10_000;

function lineEnd(text: string, from: number): number {
  const at = text.indexOf("\n", from);
  return at === -1 ? text.length : at;
}

function startsLineComment(text: string, at: number, syntax: CodeSyntax): boolean {
  const char = text[at];
  const next = text[at + 1];
  if (char === "#") return syntax.hashComments ? !(syntax.slashComments && next === "[") : at === 0 && next === "!";
  if (char === "-") return next === "-" && syntax.dashComments === true;
  // A bare URL, in JSX text or a stylesheet, is no comment.
  return (
    next === "/" && syntax.slashComments === true && !/(?:https?:|url\()$/.test(text.slice(Math.max(0, at - 6), at))
  );
}

/** Walks the code once. Any closer ends the innermost bracket, so that a typo or a misread hides no later cut. */
export function scanCode(
  text: string,
  syntax: CodeSyntax,
): (OpenConstruct & { outermost?: number | undefined }) | undefined {
  const openers: number[] = [];
  let previous = -1;
  let noRegexBefore = 0;
  let at = 0;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code <= 32) {
      at++;
      continue;
    }
    let end = at + 1;
    let inTemplate = false;
    switch (code) {
      case 40: // (
      case 91: // [
      case 123: // {
        if (openers.push(at) > MAX_DEPTH) return undefined;
        break;
      case 41: // )
      case 93: // ]
      case 125: {
        const opener = text.charCodeAt(openers.pop() ?? -1);
        inTemplate = opener === 36 && code === 125;
        break;
      }
      case 34: // "
      case 39: // '
        end = skipString(text, at, syntax);
        // The apostrophe in JSX text such as "Don't".
        if (end === UNCLOSED && syntax.regexLiterals && /\w/.test(text.charAt(at - 1))) end = NOT_A_LITERAL;
        if (end === NOT_A_LITERAL) end = at + 1;
        break;
      case 96: // `
        inTemplate = syntax.backticks === "template";
        if (syntax.backticks === "raw") end = skipTo(text, "`", end);
        break;
      case 92: // \
        end = Math.min(at + 2, text.length);
        break;
      case 35: // #
      case 45: // -
      case 47: // /
        if (startsLineComment(text, at, syntax)) {
          at = lineEnd(text, at);
          continue;
        }
        if (code !== 47) break;
        if (syntax.blockComments && text[end] === "*") {
          end = skipTo(text, "*/", at + 2);
          // A glob such as src/* in JSX text is no comment.
          if (end === UNCLOSED) return /\w/.test(text.charAt(at - 1)) ? undefined : { construct: "comment", at };
          at = end;
          continue;
        }
        if (syntax.regexLiterals && at >= noRegexBefore && startsRegex(text, previous)) {
          end = skipRegex(text, at);
          if (end === NOT_A_LITERAL) [end, noRegexBefore] = [at + 1, lineEnd(text, at)];
        }
    }
    if (inTemplate) {
      end = skipTemplateText(text, end);
      if (end !== UNCLOSED && text[end - 1] === "{") openers.push(end - 2);
    }
    if (end === UNCLOSED) return { construct: "string", at };
    previous = end - 1;
    at = end;
  }
  const innermost = openers.at(-1);
  if (innermost !== undefined) return { construct: "bracket", at: innermost, outermost: openers[0] };
  // After a trailing comment the gap is deliberate, as in a skeleton's "def run():  # TODO".
  const dangles =
    previous === text.length - 1 &&
    syntax.dangling?.test(text.slice(Math.max(lineStart(text, previous), previous - 200)));
  return dangles ? { construct: "statement", at: previous } : undefined;
}

/**
 * Finds what `text` (with no trailing whitespace) leaves open. The scan is no parser, so the layout has to agree:
 * a file whose last line has visibly left the open block is finished, with a typo at worst.
 */
export function findOpenCode(text: string, syntax: CodeSyntax): OpenConstruct | undefined {
  if (syntax.opaque?.test(text)) return undefined;
  const open = scanCode(text, syntax);
  const lastStart = lineStart(text, text.length);
  if (!open || syntax.exact || open.at >= lastStart) return open;
  const lastLine = text.slice(lastStart);
  if (open.construct !== "bracket") return /^(?:[)\]}]+;?|export default \w+;?)$/.test(lastLine) ? undefined : open;
  const indentAt = (at: number) => indentOf(text.slice(lineStart(text, at), at + 1));
  const margin = Math.min(indentAt(open.at), indentAt(open.outermost ?? open.at));
  return indentOf(lastLine) > margin || /^\s*[^#/].*,$/.test(lastLine.slice(-80)) ? open : undefined;
}
