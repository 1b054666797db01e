import { indentOf } from "../lines.ts";
import { type Comment, commentOn, isCommentLine } from "./comments.ts";
import { type Alignment, align, type Gap } from "./gaps.ts";
import { changedMiddle, quote, summarizeLoss } from "./loss.ts";
import { fenceAfter } from "./open-blocks.ts";
import { classifyWording, opensWithEllipsis, type Wording } from "./phrases.ts";
import type { Syntax } from "./syntax.ts";
import type { Damage } from "./types.ts";

/** Lost lines that make a loss plain, even beside new code. */
const PLAIN_LOSS_LINES = 3;
/** Amid more new lines than this, a comment that may describe the code below it is taken to do so. */
const MAX_LINES_BESIDE_LABEL = 8;

const INDENTED_EXAMPLE = /^(?: {4}|\t)\s*(?:\/\/|\{\/\*|\.{3})/;
/** Dots after such a line continue a Python prompt. */
const DOCTEST = /^\s*(?:>>>|\.{3}) \s*\S/;
const ENDS_BODY = /^\s*(?:$|[)\]}]|<\/|(?:end|pass|fi|done)\s*$|\.{3}|(?:throw|raise|panic|todo!).{0,40}implemented)/i;
/** A comment beside code that is the whole body of something, or that opens with dots. */
const IS_BODY = /^\s*(?:\.{3}|…)|\{\s*(?:\/\*|\.{3}|…)|>\s*<!--|(?:\bpass|\.{3})\s+#|(?:\/\/|#|\/\*) ?(?:\.{3}|…) /;

/** Whether nothing follows that the comment could be describing. */
function standsAlone(comment: Comment, line = "", next = ""): boolean {
  if (comment.form === "trailing") return IS_BODY.test(line);
  return opensWithEllipsis(comment.text) || ENDS_BODY.test(next) || indentOf(next) < indentOf(line) - 1;
}

/** Finds the comments that are worded like placeholders. Examples in documents are abbreviated on purpose. */
function* findSuspects(lines: readonly string[], syntax: Syntax) {
  const prose = syntax.family === "prose";
  let fence: string | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (prose && syntax.fences) fence = fenceAfter(fence, line);
    const comment = fence ? undefined : commentOn(line, prose);
    const wording = comment && classifyWording(comment.text);
    if (!wording || (prose && (INDENTED_EXAMPLE.test(line) || DOCTEST.test(lines[index - 1] ?? "")))) continue;
    yield { index, wording, alone: standsAlone(comment, line, lines[index + 1]) };
  }
}

function withoutComments({ end, lost, added }: Gap, prose: boolean): Gap {
  const isCode = (line: string) => (commentOn(line, prose)?.form ?? "trailing") === "trailing";
  return { end, lost: lost.filter((line) => !isCommentLine(line, prose)), added: added.filter(isCode) };
}

/** The vaguer the comment, the plainer the loss has to be. */
function replacesCode(wording: Wording, alone: boolean, { lost, added }: Gap): boolean {
  const mostlyLost = lost.length > 2 * added.length;
  const plainLoss = lost.length >= PLAIN_LOSS_LINES;
  if (wording === "possible") return alone && mostlyLost && lost.length > 1;
  if (!alone) return plainLoss && mostlyLost && added.length <= MAX_LINES_BESIDE_LABEL;
  return plainLoss || lost.length > added.length;
}

/** Finds a new comment in `content` that stands where lines of `before` are lost. */
export function findPlaceholder(before: string, content: string, syntax: Syntax): Damage | undefined {
  if (!before) return undefined;
  const lines = content.split("\n");
  let start = 0;
  // Aligning takes a pass over both texts, which most writes never need.
  let alignment: Alignment | undefined;
  let gap: Gap | undefined;
  for (const { index, wording, alone } of findSuspects(lines, syntax)) {
    if (!alignment) {
      const middle = changedMiddle(before.split("\n"), lines);
      [start, alignment] = [middle.start, align(middle.was, middle.now)];
    }
    const at = index - start;
    if (!alignment.isNew(at)) continue;
    if (!gap || at >= gap.end) gap = withoutComments(alignment.gapAround(at), syntax.family === "prose");
    // "The rest is unchanged" cannot be describing a line that is new.
    if (replacesCode(wording, alone || (wording === "elision" && alignment.isNew(at + 1)), gap))
      return { kind: "placeholder", line: index + 1, text: quote(lines[index] ?? ""), loss: summarizeLoss(gap.lost) };
  }
  return undefined;
}
