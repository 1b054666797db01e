import { impliedMargin, indentUnit, marginOf, reindent, withGaps } from "./indent.ts";
import { type FileIndex, indexFile, type Replacement, skeletonOf, squash, toPlain } from "./match.ts";
import { withoutEscapes, withoutLineNumbers } from "./spelling.ts";

/** How old text differed from the file. */
export type TextSlip = "white space" | "escapes" | "line numbers";

/** The lines on each side of an edit that tell the file's indent unit. */
const UNIT_SAMPLE_LINES = 100;
/** A longer old text is not realigned, which bounds the work. */
const MAX_OLD_LINES = 2000;

/** Whether `at` is between two characters of a name or a number, in any script. */
const splitsWord = (line: string, at: number) => /^[\p{L}\p{N}\p{M}_]{2}/u.test(line.slice(at - 1));

/** The blank lines at the start and at the end of a text. */
function edgesOf(text: string): [string, string] {
  const end = text.indexOf("\n", text.trimEnd().length);
  return [text.slice(0, marginOf(text).lastIndexOf("\n") + 1), end === -1 ? "" : text.slice(end)];
}

/** Rewrites a replacement whose old text, with no blank line at either end, fits one place but for white space. */
function realignLines(file: FileIndex, { oldText, newText }: Replacement): Replacement | undefined {
  const [place, another] = file.findLoosely(oldText);
  if (!place || another || place[1] - place[0] >= MAX_OLD_LINES) return undefined;
  const real = withGaps(file.lines.slice(place[0] - 1, place[1]));
  const pairs = withGaps(oldText.split("\n")).map(({ line, gap }, index) => ({
    sent: line,
    sentGap: gap,
    real: real[index]?.line ?? "",
    realGap: real[index]?.gap ?? [],
  }));
  const [first, last] = [pairs[0], pairs.at(-1)];
  if (!first || !last) return undefined;
  const isWhole = ({ sent, real }: typeof first) => squash(sent) === squash(real);
  const unit = indentUnit(file.lines.slice(Math.max(0, place[0] - UNIT_SAMPLE_LINES), place[1] + UNIT_SAMPLE_LINES));

  // The text may stop or start within a line, but not within a word.
  if (!isWhole(last)) {
    const start = marginOf(last.real) + last.sent.trimStart();
    if (!last.real.startsWith(start) || splitsWord(last.real, start.length)) return undefined;
    last.real = start;
  }
  const startsWithin = !isWhole(first);
  if (startsWithin) {
    if (!first.real.endsWith(first.sent) || splitsWord(first.real, -first.sent.length)) return undefined;
    first.real = marginOf(first.real) + first.sent.trimStart();
  }
  const startsBare = marginOf(first.sent) === "" && marginOf(first.real) !== "";
  if (startsWithin && marginOf(first.sent) !== "") return undefined;
  if (startsBare && pairs.length === 1 && newText.includes("\n")) return undefined;
  const implied = (startsBare && impliedMargin(pairs, unit)) || "";
  if ((implied || startsWithin) && /^\s/.test(newText)) return undefined;
  // New text that starts bare with a later line may have lost that line's own margin.
  const opening = newText.split("\n", 1).join("");
  const isDeeper = (pair: typeof first) => pair.sent.trim() === opening && marginOf(pair.real) !== marginOf(first.real);
  if (marginOf(first.sent) === "" && opening !== first.sent && pairs.some(isDeeper)) return undefined;
  first.sent = implied + first.sent;

  const fresh = reindent(pairs, (newText && implied + newText).split("\n"), unit);
  if (fresh === undefined) return undefined;
  const old = pairs.flatMap((pair) => pair.realGap.concat(pair.real)).join("\n");
  return startsWithin ? { oldText: old.trimStart(), newText: fresh.trimStart() } : { oldText: old, newText: fresh };
}

/** Blank lines around both texts are dropped. Those around the old text alone are to be deleted, so they stay. */
function realign(file: FileIndex, { oldText, newText }: Replacement): Replacement | undefined {
  const [head, tail] = edgesOf(oldText);
  const [keepsHead, keepsTail] = [newText.startsWith(head), newText.slice(head.length).endsWith(tail)];
  const inner = realignLines(file, {
    oldText: oldText.slice(head.length, oldText.length - tail.length),
    newText: newText.slice(keepsHead ? head.length : 0, newText.length - (keepsTail ? tail.length : 0)),
  });
  // A line break at either end of the old text says that a line of the file starts or ends there.
  if (!inner || !`\n${file.text}\n`.includes((head && "\n") + inner.oldText + (tail && "\n"))) return undefined;
  return { ...inner, oldText: (keepsHead ? "" : head) + inner.oldText + (keepsTail ? "" : tail) };
}

function repairOne(file: FileIndex, edit: Replacement): [Replacement, TextSlip] | undefined {
  const readings: [Replacement, TextSlip][] = [[edit, "white space"]];
  for (const reading of withoutEscapes(edit)) readings.push([reading, "escapes"]);
  // A listing numbers whole lines. If only part of a line is left, the number was content.
  for (const reading of withoutLineNumbers(edit)) {
    const [[line] = [0]] = file.findLoosely(reading.oldText);
    const [firstLine] = skeletonOf(reading.oldText).split("\n", 1);
    if (file.squashed[line - 1] === firstLine) readings.push([reading, "line numbers"]);
  }
  const [reading, slip] = readings.find(([{ oldText }]) => file.findLoosely(oldText).length > 0) ?? [];
  if (!reading || !slip) return undefined;
  // The edit may have landed before, and left a look-alike elsewhere or its own old text inside the new.
  const isThere = file.findLoosely(reading.newText).length > 0;
  if (isThere && !skeletonOf(reading.oldText).includes(skeletonOf(reading.newText))) return undefined;
  const repaired = slip === "escapes" && file.text.includes(reading.oldText) ? reading : realign(file, reading);
  if (!repaired || repaired.oldText === repaired.newText || !file.text.includes(repaired.oldText)) return undefined;
  return file.find(repaired.oldText).length === 1 ? [repaired, slip] : undefined;
}

/**
 * Repairs the replacements whose old text fits exactly one place in `content` but for white space, escapes or line
 * numbers. Returns undefined if none needs repair, if any would still fail, or if the file is not text.
 */
export function repairEdits(
  content: string,
  edits: readonly Replacement[],
): { edits: Replacement[]; slips: TextSlip[] } | undefined {
  if (edits.every(({ oldText }) => content.includes(oldText)) || /[\0\ufffd]/.test(content)) return undefined;
  const file = indexFile(content);
  const repaired: Replacement[] = [];
  const slips = new Set<TextSlip>();
  for (const edit of edits) {
    const plain = { oldText: toPlain(edit.oldText), newText: toPlain(edit.newText) };
    const copies = file.find(plain.oldText).length;
    const [result, slip] = copies === 0 ? (repairOne(file, plain) ?? []) : [edit];
    if (!result || copies > 1) return undefined;
    repaired.push(result);
    if (slip) slips.add(slip);
  }
  return slips.size > 0 ? { edits: repaired, slips: [...slips] } : undefined;
}

/** The text after `edits`, with line feeds only, if each old text stands in it exactly once and none overlap. */
export function applyEdits(content: string, edits: readonly Replacement[]): string | undefined {
  const text = toPlain(content);
  const placed = edits.map((edit) => ({ ...edit, at: text.indexOf(edit.oldText) })).sort((a, b) => a.at - b.at);
  let result = "";
  let end = 0;
  for (const { oldText, newText, at } of placed) {
    if (at < end || text.includes(oldText, at + 1)) return undefined;
    result += text.slice(end, at) + newText;
    end = at + oldText.length;
  }
  return result + text.slice(end);
}
