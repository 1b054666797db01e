import { forgive, squash } from "./match.ts";

/** A line of the old text that is not blank, and the file's line that it stands for. */
export interface LinePair {
  sent: string;
  real: string;
  /** The blank lines above each of them. */
  sentGap: string[];
  realGap: string[];
}

type Reindent = (indent: string) => string | undefined;

export const marginOf = (line: string) => line.slice(0, line.length - line.trimStart().length);

/** The lines that are not blank, each with the blank lines above it. */
export function withGaps(lines: readonly string[]): { line: string; gap: string[] }[] {
  let start = 0;
  return lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    const gap = lines.slice(start, index);
    start = index + 1;
    return { line, gap };
  });
}

/** The commonest step of indentation between neighbouring lines. */
export function indentUnit(lines: readonly string[]): string | undefined {
  const margins = lines.filter((line) => line.trim()).map(marginOf);
  const counts = new Map<string, number>();
  for (const [index, margin] of margins.entries()) {
    const above = margins[index - 1] ?? margin;
    const step = margin.length > above.length ? margin.slice(above.length) : above.slice(margin.length);
    // One space aligns a block comment.
    if (step && step !== " ") counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)[0]?.[0];
}

/** The one shift, or change of indent unit, that turns each sent line's indentation into the file's. */
function fit(pairs: readonly LinePair[], sentUnit?: string, realUnit?: string): Reindent | undefined {
  const margins = pairs.map(({ sent, real }) => [marginOf(sent), marginOf(real)] as const);
  const [from = "", to = ""] = margins.toSorted((a, b) => a[0].length - b[0].length)[0] ?? [];
  const changesKind = from !== "" && to !== "" && from[0] !== to[0];
  const shift: Reindent = (indent) => {
    if (indent.startsWith(from)) return changesKind && indent !== from ? undefined : to + indent.slice(from.length);
    // A line at the left edge may be a new top-level block or the inside of a string.
    if (indent === "" && to.length > from.length) return undefined;
    const less = from.slice(indent.length);
    return from.startsWith(indent) && to.endsWith(less) ? to.slice(0, -less.length) : undefined;
  };
  const fits = (reindent: Reindent) => margins.every(([sent, real]) => reindent(sent) === real);
  if (!sentUnit || !realUnit || sentUnit === realUnit) return fits(shift) ? shift : undefined;
  const scale: Reindent = (indent) => {
    const levels = (indent.length - from.length) / sentUnit.length;
    const width = to.length + levels * realUnit.length;
    return Number.isInteger(levels) && width >= 0 ? realUnit.charAt(0).repeat(width) : undefined;
  };
  const scaleIsLikelier = changesKind || (from !== "" && from.length * realUnit.length === to.length * sentUnit.length);
  return (scaleIsLikelier ? [scale, shift] : [shift, scale]).find(fits);
}

const hasSlipped = ({ sent, real }: LinePair) => marginOf(sent) !== marginOf(real);

/** Whether the new lines are indented as wrongly as the old ones. If they are already right, a shift would spoil them. */
function sharesSlip(pairs: readonly LinePair[], fresh: readonly string[]): boolean {
  const first = pairs.findIndex(hasSlipped);
  const [firstPair, counterpart] = [pairs[first], fresh[first]];
  if (!firstPair || fresh.length === 0) return true;
  const lines = new Set(fresh.map((line) => marginOf(line) + squash(line)));
  const count = (side: "sent" | "real") =>
    pairs.filter((pair) => hasSlipped(pair) && lines.has(marginOf(pair[side]) + squash(pair.sent))).length;
  // If the edit drops lines, the line in this place is another old line, and has to be compared with that one.
  const source = [firstPair, ...pairs].find(({ sent }) => sent.trim() === counterpart?.trim()) ?? firstPair;
  const startsAlike = counterpart === undefined || marginOf(counterpart) === marginOf(source.sent);
  const [asSent, asReal] = [count("sent"), count("real")];
  if (first === 0) return startsAlike || asSent > asReal + 1;
  return asSent > asReal || (startsAlike && asReal === 0);
}

/** Whether the old line differs from the file's after its margin. Those spaces may be data, as in a string or a table. */
const differsWithin = ({ sent, real }: LinePair) => forgive(sent).trim() !== forgive(real).trim();

/** A line below a list item lines up with the item's text, whatever the indent unit. */
const HANGING_LINE = /^( *)[-*] .*\n\1 +\S/m;

/**
 * Writes `newLines` as the file would have them, or returns undefined if any line's indentation is in doubt. A line
 * that the edit keeps is taken from the file. Where the slip is uneven, a changed line follows the lines around it.
 */
export function reindent(pairs: readonly LinePair[], newLines: readonly string[], realUnit?: string) {
  const fresh = withGaps(newLines);
  const freshLines = fresh.map(({ line }) => line);
  if (!sharesSlip(pairs, freshLines)) return undefined;
  const units = [indentUnit(pairs.map(({ sent }) => sent)), indentUnit(newLines)].filter((unit) => unit !== undefined);
  const [sentUnit] = HANGING_LINE.test(newLines.join("\n")) ? [] : units.sort((a, b) => a.length - b.length);
  const overall = fit(pairs, sentUnit, realUnit);
  const places = new Map<string, number>();
  for (const [index, { sent }] of pairs.entries()) places.set(sent, places.has(sent) ? -1 : index);
  const anchors = freshLines.map((line) => places.get(line) ?? -1);
  const [keptPairs, words] = [new Set(anchors), new Set(freshLines.map((line) => line.trim()))];
  const isRewritten = (pair: LinePair, index: number) => !keptPairs.has(index) && !words.has(pair.real.trim());
  if (fresh.length > 0 && pairs.filter(isRewritten).some(differsWithin)) return undefined;

  const result: string[] = [];
  let above = -1;
  let local: Reindent | undefined;
  for (const [index, { line, gap }] of fresh.entries()) {
    const anchor = anchors[index] ?? -1;
    const kept = pairs[anchor];
    const replaced = kept ?? (fresh.length === pairs.length ? pairs[index] : undefined);
    const blanks = gap.length === replaced?.sentGap.length ? replaced.realGap : gap;
    if (kept) {
      // With an uneven slip, a line's indentation is known only in its old place.
      if (!overall && anchor <= above) return undefined;
      result.push(blanks.concat(kept.real).join("\n"));
      [above, local] = [anchor, undefined];
      continue;
    }
    if (!overall && !local) {
      const below = anchors.find((place, at) => at > index && place !== -1);
      // If the last old line has slipped, nothing tells the depth of a line that is added after it.
      const addsAtEnd = below === undefined && fresh.length - index > pairs.length - 1 - above;
      if (addsAtEnd && pairs.slice(-1).some(hasSlipped)) return undefined;
      local = fit(pairs.slice(Math.max(0, above), (below ?? pairs.length) + 1), sentUnit, realUnit);
    }
    const margin = (overall ?? local)?.(marginOf(line));
    if (margin === undefined) return undefined;
    result.push(blanks.concat(margin + line.trimStart()).join("\n"));
  }
  return result.concat(newLines.slice(newLines.findLastIndex((line) => line.trim()) + 1)).join("\n");
}

/**
 * Models often start a text at its first word, whatever that line's indentation. Returns the margin that the first
 * line then has in the model's own terms, or undefined if the other lines do not tell.
 */
export function impliedMargin([first, ...rest]: readonly LinePair[], realUnit?: string): string | undefined {
  const reversed = rest.map((pair) => ({ ...pair, sent: pair.real, real: pair.sent }));
  const sentUnit = indentUnit(rest.map(({ sent }) => sent));
  return first && rest.length > 0 ? fit(reversed, realUnit, sentUnit)?.(marginOf(first.real)) : undefined;
}
