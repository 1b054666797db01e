import { hasWord } from "../lines.ts";
import { numberLines, tally } from "./line-ids.ts";

/** A stretch of the new text between two anchors, and the old lines that stood there. */
export interface Gap {
  /** Index of the first new line after the stretch. */
  end: number;
  /** Lines with a word that only the old side has, or has more times. Indentation is ignored. */
  lost: string[];
  /** The same for the new side. */
  added: string[];
}

/** Line indexes, from the first up to the second. */
type Range = readonly [number, number];

export interface Alignment {
  /** Whether the new text has this line more often than the old one. */
  isNew(index: number): boolean;
  /** The gap around a line of the new text that is not an anchor. */
  gapAround(index: number): Gap;
  /** Both texts as one gap. */
  whole(): Gap;
}

/** Too common to mark a place, even in a text that has them once. */
const FILLERS = ["", "}", "};", ")", ");", "]", "end"];
const isFiller = (line = "") => FILLERS.includes(line.trim());

/**
 * Aligns two texts on their anchors: lines that each has exactly once. Unlike a diff this is linear, and code that
 * merely moved is still anchored, so it never counts as lost.
 */
export function align(oldLines: readonly string[], newLines: readonly string[]): Alignment {
  const { was, now, count } = numberLines(oldLines, newLines);
  const [inOld, inNew] = [tally(was, count), tally(now, count)];
  /** For each anchor, its index in the old text; else -1. */
  const anchors = new Int32Array(count).fill(-1);
  was.forEach((id, index) => {
    if (inOld[id] === 1 && inNew[id] === 1 && !isFiller(oldLines[index])) anchors[id] = index;
  });
  const oldIndexOf = (index: number) => anchors[now[index] ?? -1];

  /** Steps from `from` to the next anchor, or off the end. */
  const seek = (ids: Int32Array, from: number, step: 1 | -1): number => {
    let index = from + step;
    while (anchors[ids[index] ?? -1] === -1) index += step;
    return index;
  };

  /** By id, how many more times the old side has a line. All zero between comparisons. */
  const balance = new Int32Array(count);
  const compare = (oldRanges: readonly Range[], newRange: Range): Gap => {
    const gap: Gap = { end: newRange[1], lost: [], added: [] };
    const sides = [
      ...oldRanges.map((range) => ({ range, ids: was, lines: oldLines, sign: 1, surplus: gap.lost })),
      { range: newRange, ids: now, lines: newLines, sign: -1, surplus: gap.added },
    ];
    for (const { range, ids, sign } of sides) {
      for (const id of ids.subarray(...range)) balance[id] = (balance[id] ?? 0) + sign;
    }
    // Backwards, so that of equal lines the last ones are the surplus.
    for (const { range, ids, lines, sign, surplus } of sides.reverse()) {
      for (let index = range[1] - 1; index >= range[0]; index--) {
        const [id = 0, line = ""] = [ids[index], lines[index]];
        const left = balance[id] ?? 0;
        if (left * sign <= 0) continue;
        balance[id] = left - sign;
        if (hasWord(line)) surplus.push(line);
      }
    }
    gap.lost.reverse();
    gap.added.reverse();
    return gap;
  };

  return {
    whole: () => compare([[0, oldLines.length]], [0, newLines.length]),
    isNew(index) {
      const id = now[index];
      return id !== undefined && (inNew[id] ?? 0) > (inOld[id] ?? 0) && !isFiller(newLines[index]);
    },
    gapAround(index) {
      const start = seek(now, index, -1);
      const end = seek(now, index, 1);
      const oldStart = oldIndexOf(start) ?? -1;
      const oldEnd = oldIndexOf(end) ?? oldLines.length;
      const afterStart = seek(was, oldStart, 1);
      const oldRanges: Range[] = [[oldStart + 1, afterStart]];
      if (afterStart !== oldEnd) oldRanges.push([seek(was, oldEnd, -1) + 1, oldEnd]);
      return compare(oldRanges, [start + 1, end]);
    },
  };
}
