import { commentOn } from "./comments.ts";
import { align, type Gap } from "./gaps.ts";
import { changedMiddle, linesMissingFrom, quote, summarizeLoss } from "./loss.ts";
import { findSuspects, type Suspect } from "./suspects.ts";
import type { Damage } from "./types.ts";

/** Lost lines that make a loss plain, even beside new code. */
const PLAIN_LOSS_LINES = 3;
/** When fewer of the lost lines' words are gone than this, the lines were reworded, not dropped. */
const MIN_VANISHED_SHARE = 0.25;
/** Amid more new lines than this, a comment that may describe the code below it is taken to do so. */
const MAX_LINES_BESIDE_LABEL = 8;

/** What changed in a gap, comments aside. */
interface Change {
  end: number;
  lost: string[];
  addedLines: number;
  /** Whether the lost lines are gone in substance, not just reworded. */
  vanished: boolean;
}

const isMostlyLost = (lostLines: number, addedLines: number) => lostLines > 2 * addedLines;

function compareGap({ end, now, was }: Gap, prose: boolean): Change {
  const formOf = (line: string) => commentOn(line, prose)?.form;
  const wordsOf = (lines: string[]) => new Set(lines.join("\n").match(/[\p{L}\p{N}_]+/gu));
  const lost = linesMissingFrom(now, was).filter((line) => formOf(line) !== "line");
  if (lost.length === 0) return { end, lost, addedLines: 0, vanished: false };
  const added = linesMissingFrom(was, now).filter((line) => (formOf(line) ?? "trailing") === "trailing");
  if (isMostlyLost(lost.length, added.length)) return { end, lost, addedLines: added.length, vanished: true };
  const [lostWords, keptWords] = [wordsOf(lost), wordsOf(added)];
  const goneWords = [...lostWords].filter((word) => !keptWords.has(word)).length;
  return { end, lost, addedLines: added.length, vanished: goneWords >= MIN_VANISHED_SHARE * lostWords.size };
}

/** The vaguer the comment, the plainer the loss has to be. */
function replacesCode({ wording, standsAlone }: Suspect, { lost, addedLines, vanished }: Change): boolean {
  const mostlyLost = isMostlyLost(lost.length, addedLines);
  const plainLoss = lost.length >= PLAIN_LOSS_LINES;
  if (wording === "possible") return standsAlone && mostlyLost && lost.length > 1;
  if (!standsAlone) return plainLoss && mostlyLost && addedLines <= MAX_LINES_BESIDE_LABEL;
  return vanished && (plainLoss || lost.length > addedLines);
}

/** Finds a new comment in `content` that stands where lines of `before` are lost. */
export function findPlaceholder(before: string, content: string, prose: boolean): Damage | undefined {
  const lines = content.split("\n");
  const { start, was, now } = changedMiddle(before.split("\n"), lines);
  const suspects = was.length > 0 ? findSuspects(lines, start, start + now.length, prose) : [];
  if (suspects.length === 0) return undefined;

  const alignment = align(was, now);
  let change: Change | undefined;
  for (const suspect of suspects) {
    const { index, wording } = suspect;
    const inMiddle = index - start;
    if (!alignment.isNew(inMiddle)) continue;
    if (!change || inMiddle >= change.end) change = compareGap(alignment.gapAround(inMiddle), prose);
    // "The rest is unchanged" cannot be describing a line that is new.
    suspect.standsAlone ||= wording === "elision" && alignment.isNew(inMiddle + 1);
    // As the last line, it may speak for anything that is missing.
    if (wording === "elision" && index === lines.length - 1 && change.lost.length === 0) {
      change = compareGap({ end: now.length, now, was }, prose);
      suspect.wording = "possible";
    }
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
