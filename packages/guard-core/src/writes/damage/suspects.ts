import { indentOf } from "../lines.ts";
import { type Comment, commentAt, commentOn, DOCUMENTATION_LINES } from "./comments.ts";
import { fenceAfter } from "./open-blocks.ts";
import { classifyWording, opensWithEllipsis, type Wording } from "./phrases.ts";
import type { Syntax } from "./syntax.ts";

/** A comment that is worded like a placeholder. */
export interface Suspect {
  index: number;
  wording: Wording;
  /** Nothing follows that the comment could be describing. */
  standsAlone: boolean;
}

const CLOSES_COMMENT = /^\s*(?:\*\/\}?|-->|"""|\]\]|=end)\s*$/;
const INDENTED_EXAMPLE = /^(?: {4}|\t)\s*(?:\/\/|\{\/\*|\.{3})/;
/** Dots after such a line continue a Python prompt. */
const DOCTEST = /^\s*(?:>>>|\.{3}) \s*\S/;
const ENDS_BODY = /^\s*(?:$|[)\]}]|<\/|(?:end|pass|fi|done)\s*$|\.{3}|(?:throw|raise|panic|todo!).{0,40}implemented)/i;

function standsAlone(lines: readonly string[], index: number, comment: Comment): boolean {
  const line = lines[index] ?? "";
  if (comment.form === "trailing")
    return /^\s*(?:\.{3}|…)|\{\s*(?:\/\*|\.{3}|…)|>\s*<!--|(?:\bpass|\.{3})\s+#|(?:\/\/|#|\/\*) ?(?:\.{3}|…) /.test(
      line,
    );
  if (opensWithEllipsis(comment.text)) return true;
  if (CLOSES_COMMENT.test(lines[index + 1] ?? "")) return ENDS_BODY.test(lines[index + 2] ?? "");
  const next = lines[index + 1] ?? "";
  return ENDS_BODY.test(next) || indentOf(next) < indentOf(line) - 1;
}

/** Whether the comment is a later line of a paragraph, and so only part of a sentence. */
function continuesSentence(lines: readonly string[], index: number, comment: Comment, prose: boolean): boolean {
  const previous = commentOn(lines[index - 1] ?? "", prose);
  if (comment.form !== "line" || previous?.form !== "line" || opensWithEllipsis(comment.text)) return false;
  return /^\s*[^A-Z\s]/.test(comment.text) && previous.text.trim().split(" ").length > 5;
}

function isDeepInBlockComment(lines: readonly string[], index: number): boolean {
  if (index < DOCUMENTATION_LINES) return false;
  return lines
    .slice(index - DOCUMENTATION_LINES, index + 1)
    .every((line, n) => (n === 0 ? /^\s*\/?\*/ : /^\s*\*(?!\/)/).test(line));
}

/** Finds the comments worded like placeholders. */
export function* findSuspects(lines: readonly string[], syntax: Syntax): Generator<Suspect> {
  const prose = syntax.family === "prose";
  let fence: string | undefined;
  let marksDocuments: boolean | undefined;
  let declaresInterfaces: boolean | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    // Examples in documents are abbreviated on purpose.
    if (prose && syntax.fences) fence = fenceAfter(fence, line);
    const comment = fence ? undefined : commentAt(lines, index, prose);
    const wording = comment && classifyWording(comment.text);
    if (!wording || continuesSentence(lines, index, comment, prose) || isDeepInBlockComment(lines, index)) continue;
    // "(rest)" and "[existing]" are code.
    if (comment.form === "aside" && !prose && /^[[(<]\w+\W+$/.test(comment.text)) continue;
    if (prose && (INDENTED_EXAMPLE.test(line) || DOCTEST.test(lines[index - 1] ?? ""))) continue;
    if (line.trim() === "...") {
      // They end a YAML document.
      if (syntax.family === "yaml" && line[0] === ".") {
        marksDocuments ??= lines.some((other) => other.startsWith("---"));
        if (marksDocuments) continue;
      }
      // In a Python interface the dots are the real body.
      declaresInterfaces ??= lines.some((other) => /\b(?:Protocol|abstractmethod|overload)\b/.test(other));
      if (declaresInterfaces) continue;
    }
    yield { index, wording, standsAlone: standsAlone(lines, index, comment) };
  }
}
