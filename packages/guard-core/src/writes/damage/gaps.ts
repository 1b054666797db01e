/** A stretch of the new text between two anchors, and the old lines that stood there. */
export interface Gap {
  /** Index of the first new line after the stretch. */
  end: number;
  now: string[];
  was: string[];
}

export interface Alignment {
  /** Whether the new text has this line more often than the old one. */
  isNew(index: number): boolean;
  /** The gap around a line of the new text that is not an anchor. */
  gapAround(index: number): Gap;
}

interface Tally {
  inOld: number;
  inNew: number;
  oldIndex: number;
}

/**
 * Aligns two texts on their anchors: lines that each has exactly once. Unlike a diff this is linear, and code that
 * merely moved is still anchored, so it never counts as lost.
 */
export function align(oldLines: readonly string[], newLines: readonly string[]): Alignment {
  const tallies = new Map<string, Tally>();
  const tallyOf = (line: string): Tally => {
    const key = line.trim();
    let tally = tallies.get(key);
    if (!tally) {
      tally = { inOld: 0, inNew: 0, oldIndex: -1 };
      tallies.set(key, tally);
    }
    return tally;
  };
  const oldTallies = oldLines.map((line, index) => {
    const tally = tallyOf(line);
    tally.inOld++;
    tally.oldIndex = index;
    return tally;
  });
  const newTallies = newLines.map(tallyOf);
  for (const tally of newTallies) tally.inNew++;
  for (const filler of ["", "}", "};", ")", ");", "]", "end"]) tallyOf(filler).inOld += 2;

  /** Steps from `from` to the next anchor, or off the end. */
  const seek = (list: Tally[], from: number, step: 1 | -1): number => {
    let index = from + step;
    for (let tally = list[index]; tally && !(tally.inOld === 1 && tally.inNew === 1); tally = list[index])
      index += step;
    return index;
  };

  return {
    isNew: (index) => (newTallies[index]?.inNew ?? 0) > (newTallies[index]?.inOld ?? 0),
    gapAround(index) {
      const start = seek(newTallies, index, -1);
      const end = seek(newTallies, index, 1);
      const oldStart = newTallies[start]?.oldIndex ?? -1;
      const oldEnd = newTallies[end]?.oldIndex ?? oldLines.length;
      const afterStart = seek(oldTallies, oldStart, 1);
      const following = oldLines.slice(oldStart + 1, afterStart);
      const preceding = afterStart === oldEnd ? [] : oldLines.slice(seek(oldTallies, oldEnd, -1) + 1, oldEnd);
      return { end, now: newLines.slice(start + 1, end), was: following.concat(preceding) };
    },
  };
}
