import { DEFAULT_WRITE_LIMITS } from "../size.ts";

/** A reply in which a write or edit was cut. */
export interface CutRound {
  /** Whether a draft grows by it. */
  grows: boolean;
  /** Files it begins anew. That is progress only when it gets further than every earlier beginning. */
  beginnings: readonly { key: string; chars: number }[];
  /** Whether it also holds complete writes or edits, which may yet succeed. */
  otherWork: boolean;
}

/** Counts the cut replies in a row that gain nothing. */
export interface ProgressMeter {
  /** `stalled` means the run should stop. */
  record(round: CutRound): { level: "ok" | "stalled" };
  /** Reports a reply with no cut write or edit. After as many as it takes to stall, the model has moved on. */
  pass(): void;
  /** Reports progress outside a cut: a draft grew, or the file `landedKey` was changed. */
  advance(landedKey?: string): void;
}

/** Files whose furthest beginning is remembered. */
const MAX_FILES = 64;

/** Creates a meter; make a new one for each request of the user's. */
export function createProgressMeter(maxStalledRounds = DEFAULT_WRITE_LIMITS.maxStalledRounds): ProgressMeter {
  const furthest = new Map<string, number>();
  let stalledRounds = 0;
  let uncutRounds = 0;
  return {
    record({ grows, beginnings, otherWork }) {
      uncutRounds = 0;
      const further = beginnings.filter(({ key, chars }) => chars > (furthest.get(key) ?? 0));
      if (furthest.size >= MAX_FILES) furthest.clear();
      for (const { key, chars } of further) furthest.set(key, chars);
      stalledRounds = grows || further.length > 0 ? 0 : stalledRounds + 1;
      return { level: stalledRounds >= maxStalledRounds + (otherWork ? 1 : 0) ? "stalled" : "ok" };
    },
    pass() {
      if (++uncutRounds >= maxStalledRounds) stalledRounds = 0;
    },
    advance(landedKey) {
      stalledRounds = 0;
      if (landedKey !== undefined) furthest.delete(landedKey);
    },
  };
}
