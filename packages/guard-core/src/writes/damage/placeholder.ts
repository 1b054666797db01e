import { indentOf } from "../lines.ts";
import { type Comment, commentOn } from "./comments.ts";
import { type Alignment, align, type Gap } from "./gaps.ts";
import { linesMissingFrom, quote, summarizeLoss } from "./loss.ts";
import { fenceAfter } from "./open-blocks.ts";
import { classifyWording, opensWithEllipsis, type Wording } from "./phrases.ts";
import type { Damage } from "./types.ts";

/** Lost lines that make a loss plain, even beside new code. */
const PLAIN_LOSS_LINES = 3;
/** When fewer of the lost lines' words are gone than this, the lines were reworded, not dropped. */
const MIN_VANISHED_SHARE = 0.25;

interface Suspect {
  index: number;
  wording: Wording;
  /** Nothing follows that the comment could be describing. */
  standsAlone: boolean;
}

/** What changed in a gap, comments aside. */
interface Change {
  end: number;
  lost: string[];
  addedLines: number;
  vanishedShare: number;
}

function standsAlone(lines: readonly string[], index: number, comment: Comment, prose: boolean): boolean {
  const line = lines[index] ?? "";
  if (opensWithEllipsis(comment.text)) return true;
  if (comment.form === "trailing") return /\{\s*\/\*|>\s*<!--|(?:\bpass|\.{3})\s+#/.test(line);
  // The last line of a longer comment is part of a sentence.
  if (
    /\p{L}$/u.test(commentOn(lines[index - 1] ?? "", prose)?.text.trimEnd() ?? "") &&
    /^\s*[a-z]/.test(comment.text)
  ) {
    return false;
  }
  const next = lines[index + 1] ?? "";
  const endsBody =
    /^\s*(?:$|[)\]}]|<\/|\*\/|(?:end|pass|fi|done)\s*$|\.{3}|(?:throw|raise|panic|todo!).{0,40}implemented)/i;
  return endsBody.test(next) || indentOf(next) < indentOf(line);
}

function findSuspects(lines: readonly string[], prose: boolean, ellipsisIsCode: () => boolean): Suspect[] {
  const suspects: Suspect[] = [];
  let fence: string | undefined;
  lines.forEach((line, index) => {
    // Examples in documents are abbreviated on purpose.
    if (prose) fence = fenceAfter(fence, line);
    const comment = fence ? undefined : commentOn(line, prose);
    const wording = comment && classifyWording(comment.text);
    if (!wording || (line.trim() === "..." && ellipsisIsCode())) return;
    // "(rest)" and "[existing]" are code.
    if (comment.form === "aside" && /^\W+\w+\W+$/.test(comment.text) && !prose) return;
    suspects.push({ index, wording, standsAlone: standsAlone(lines, index, comment, prose) });
  });
  return suspects;
}

function compareGap({ end, now, was }: Gap, prose: boolean): Change {
  const isCode = (line: string) => commentOn(line, prose)?.form !== "line";
  const wordsOf = (lines: string[]) => new Set(lines.join("\n").match(/[\p{L}\p{N}_]+/gu));
  const lost = linesMissingFrom(now, was).filter(isCode);
  const added = linesMissingFrom(was, now).filter(
    (line) => (commentOn(line, prose)?.form ?? "trailing") === "trailing",
  );
  const [lostWords, keptWords] = [wordsOf(lost), wordsOf(added)];
  const vanished = [...lostWords].filter((word) => !keptWords.has(word)).length;
  return { end, lost, addedLines: added.length, vanishedShare: vanished / Math.max(1, lostWords.size) };
}

function replacesCode({ wording, standsAlone }: Suspect, { lost, addedLines, vanishedShare }: Change): boolean {
  if (vanishedShare < MIN_VANISHED_SHARE && lost.length <= 2 * addedLines) return false;
  const plainLoss = lost.length >= PLAIN_LOSS_LINES;
  if (wording === "possible") return standsAlone && lost.length > 2 * addedLines && lost.length > 1;
  return standsAlone ? plainLoss || lost.length > addedLines : plainLoss && lost.length > 2 * addedLines;
}

/** Finds a new comment in `content` that stands where lines of `before` are lost. */
export function findPlaceholder(before: string, content: string, prose: boolean): Damage | undefined {
  const lines = content.split("\n");
  let declaresInterfaces: boolean | undefined;
  const suspects = findSuspects(lines, prose, () => {
    declaresInterfaces ??= /\b(?:Protocol|abstractmethod|overload)\b/.test(content);
    return declaresInterfaces;
  });
  let alignment: Alignment | undefined;
  let change: Change | undefined;
  for (const suspect of suspects) {
    const { index } = suspect;
    alignment ??= align(before.split("\n"), lines);
    if (!alignment.isNew(index)) continue;
    if (!change || index >= change.end) change = compareGap(alignment.gapAround(index), prose);
    if (replacesCode(suspect, change)) {
      return {
        kind: "placeholder",
        line: index + 1,
        text: quote(lines[index] ?? ""),
        loss: summarizeLoss(change.lost),
      };
    }
  }
  return undefined;
}
