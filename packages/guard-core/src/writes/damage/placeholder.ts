import { indentOf } from "../lines.ts";
import { commentOn, isCommentLine } from "./comments.ts";
import { type Alignment, align, type Gap } from "./gaps.ts";
import { changedMiddle, quote, summarizeLoss } from "./loss.ts";
import { findStringOpeners } from "./quoted.ts";
import { findSuspects, type Suspect } from "./suspects.ts";
import type { Syntax } from "./syntax.ts";
import type { Damage } from "./types.ts";

/** Lost lines that make a loss plain, even beside new code. */
const PLAIN_LOSS_LINES = 3;
/** When fewer of the lost lines' words are gone than this, the lines were reworded, not dropped. */
const MIN_VANISHED_SHARE = 0.25;
/** Amid more new lines than this, a comment that may describe the code below it is taken to do so. */
const MAX_LINES_BESIDE_LABEL = 8;

/** What changed in a gap, comments aside. `vanished`: the lost lines are gone in substance, not just reworded. */
type Change = Gap & { vanished: boolean };

const isMostlyLost = (lostLines: number, addedLines: number) => lostLines > 2 * addedLines;

function compareGap({ end, ...differing }: Gap, prose: boolean): Change {
  const wordsOf = (lines: string[]) => new Set(lines.join("\n").match(/[\p{L}\p{N}_]+/gu));
  const lost = differing.lost.filter((line) => !isCommentLine(line, prose));
  const added = differing.added.filter((line) => (commentOn(line, prose)?.form ?? "trailing") === "trailing");
  if (isMostlyLost(lost.length, added.length)) return { end, lost, added, vanished: true };
  const [lostWords, keptWords] = [wordsOf(lost), wordsOf(added)];
  const goneWords = [...lostWords].filter((word) => !keptWords.has(word)).length;
  return { end, lost, added, vanished: goneWords >= MIN_VANISHED_SHARE * lostWords.size };
}

/** The vaguer the comment, the plainer the loss has to be. */
function replacesCode({ wording, standsAlone }: Suspect, { lost, added, vanished }: Change): boolean {
  const mostlyLost = isMostlyLost(lost.length, added.length);
  const plainLoss = lost.length >= PLAIN_LOSS_LINES;
  if (wording === "possible" || wording === "stub") return standsAlone && mostlyLost && lost.length > 1;
  if (!standsAlone) return plainLoss && mostlyLost && added.length <= MAX_LINES_BESIDE_LABEL;
  return vanished && (plainLoss || lost.length > added.length);
}

/** A name before its parameters. */
const FUNCTION_NAME = /(?<![\w$])(?!(?:func|function|async)\b)[\w$]+(?= ?(?:= (?:async )?)?\()/g;

/** Finds a new comment in `content` that stands where lines of `before` are lost. */
export function findPlaceholder(before: string, content: string, syntax: Syntax): Damage | undefined {
  const prose = syntax.family === "prose";
  const lines = content.split("\n");
  let start = 0;
  let searchedTo = 0;
  // Each takes a pass over the text, and most writes need none of them.
  let alignment: Alignment | undefined;
  let stringOpeners: Int32Array | undefined;
  let oldNames: Set<string> | undefined;

  /** The old text has the comment between the same neighbours, further on than the last such comment. */
  const wasThere = (index: number): boolean => {
    searchedTo = before.indexOf(lines.slice(Math.max(0, index - 1), index + 2).join("\n"), searchedTo) + 1;
    return searchedTo > 0 && index < lines.length - 1 && index > 0;
  };
  /** A new string may quote a placeholder. In one that was there already, the placeholder replaces its text. */
  const isQuoted = (index: number): boolean => {
    stringOpeners ??= findStringOpeners(content, lines, syntax);
    return alignment?.isNew((stringOpeners[index] ?? -1) - start) === true;
  };
  /** A TODO in a function that the file never had stands for work to come. */
  const isNewStub = ({ index, wording }: Suspect): boolean => {
    const header = wording === "stub" ? (lines[index - 1] ?? "") : "";
    const name = indentOf(header) < indentOf(lines[index] ?? "") && header.match(FUNCTION_NAME)?.[0];
    if (!name) return false;
    oldNames ??= new Set(before.match(FUNCTION_NAME));
    return !oldNames.has(name);
  };

  let change: Change | undefined;
  for (const suspect of findSuspects(lines, syntax)) {
    const { index, wording } = suspect;
    if (!alignment) {
      if (wasThere(index)) continue;
      const middle = changedMiddle(before.split("\n"), lines);
      if (middle.was.length === 0) return undefined;
      [start, alignment] = [middle.start, align(middle.was, middle.now)];
    }
    const inMiddle = index - start;
    if (!alignment.isNew(inMiddle)) continue;
    if (!change || inMiddle >= change.end) change = compareGap(alignment.gapAround(inMiddle), prose);
    // "The rest is unchanged" cannot be describing a line that is new.
    suspect.standsAlone ||= wording === "elision" && alignment.isNew(inMiddle + 1);
    // As the last line, it may speak for anything that is missing.
    if (wording === "elision" && index === lines.length - 1 && change.lost.length === 0) {
      change = compareGap(alignment.whole(), prose);
      suspect.wording = "possible";
    }
    if (replacesCode(suspect, change) && !isNewStub(suspect) && !isQuoted(index)) {
      const text = quote(lines[index] ?? "");
      return { kind: "placeholder", line: index + 1, text, loss: summarizeLoss(change.lost) };
    }
  }
  return undefined;
}
