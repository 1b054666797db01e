import { hasWord } from "../lines.ts";

/** A stretch of the new text between two anchors, and the old lines that stood there. */
export interface Gap {
  /** Index of the first new line after the stretch. */
  end: number;
  /** Lines with a word that only the old side has, or has more times. Indentation is ignored. */
  lost: string[];
  /** The same for the new side. */
  added: string[];
}

export interface Alignment {
  /** Whether the new text has this line more often than the old one. */
  isNew(index: number): boolean;
  /** The gap around a line of the new text that is not an anchor. */
  gapAround(index: number): Gap;
  /** Both texts as one gap. */
  whole(): Gap;
}

/** Gives each line a number, which equal lines share whatever the whitespace around them. */
function numberLines(lines: readonly string[], numbers: Map<string, number>): Int32Array {
  const ids = new Int32Array(lines.length);
  lines.forEach((line, index) => {
    const key = line.trim();
    ids[index] = numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  });
  return ids;
}

function tally(ids: Int32Array, count: number): Int32Array {
  const counts = new Int32Array(count);
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

/**
 * Aligns two texts on their anchors: lines that each has exactly once. Unlike a diff this is linear, and code that
 * merely moved is still anchored, so it never counts as lost.
 */
export function align(oldLines: readonly string[], newLines: readonly string[]): Alignment {
  const numbers = new Map<string, number>();
  const [was, now] = [numberLines(oldLines, numbers), numberLines(newLines, numbers)];
  const count = numbers.size;
  const [inOld, inNew] = [tally(was, count), tally(now, count)];
  /** For each anchor, its index in the old text; else -1. */
  const anchors = new Int32Array(count).fill(-1);
  was.forEach((id, index) => {
    if (inOld[id] === 1 && inNew[id] === 1 && oldLines[index]?.trim()) anchors[id] = index;
  });

  /** Steps from `from` to the next anchor, or off the end. */
  const seek = (ids: Int32Array, from: number, step: 1 | -1): number => {
    let index = from + step;
    while (anchors[ids[index] ?? -1] === -1) index += step;
    return index;
  };

  /** By id, how many more times the old side has a line. All zero between comparisons. */
  const balance = new Int32Array(count);

  /** Takes the lines that one side has more of out of the balance. Of equal lines, the last are the surplus. */
  const surplus = (ids: Int32Array, lines: readonly string[], sign: 1 | -1): string[] => {
    const found: string[] = [];
    for (let index = ids.length - 1; index >= 0; index--) {
      const [id = 0, line = ""] = [ids[index], lines[index]];
      const left = balance[id] ?? 0;
      if (left * sign <= 0) continue;
      balance[id] = left - sign;
      if (hasWord(line)) found.push(line);
    }
    return found.reverse();
  };
  const compare = (oldStart: number, oldEnd: number, start: number, end: number): Gap => {
    const [oldIds, newIds] = [was.subarray(oldStart, oldEnd), now.subarray(start, end)];
    for (const id of oldIds) balance[id] = (balance[id] ?? 0) + 1;
    for (const id of newIds) balance[id] = (balance[id] ?? 0) - 1;
    const lost = surplus(oldIds, oldLines.slice(oldStart, oldEnd), 1);
    return { end, lost, added: surplus(newIds, newLines.slice(start, end), -1) };
  };

  return {
    whole: () => compare(0, was.length, 0, now.length),
    isNew(index) {
      const id = now[index];
      return id !== undefined && (inNew[id] ?? 0) > (inOld[id] ?? 0);
    },
    gapAround(index) {
      const start = seek(now, index, -1);
      const oldStart = anchors[now[start] ?? -1] ?? -1;
      return compare(oldStart + 1, seek(was, oldStart, 1), start + 1, seek(now, index, 1));
    },
  };
}
