import { DEFAULT_WRITE_LIMITS } from "../size.ts";

/** Counts the rounds in a row in which a write or edit was cut and nothing was gained. */
export interface ProgressMeter {
  /** A write or edit was cut in this round. */
  cut(): void;
  /** A cut call began the file `key` anew. That is progress only if it got further than every earlier beginning. */
  began(key: string, chars: number): void;
  /** A draft grew. */
  grew(): void;
  /** The file `key` was changed. */
  landed(key: string): void;
  /** Ends a round, and says whether the run should stop. */
  endRound(): { level: "ok" | "stalled"; rounds: number };
}

/** Paths whose furthest beginning is remembered. */
const MAX_PATHS = 64;

/** Creates a meter; make a new one for each request of the user's. */
export function createProgressMeter(maxStalledRounds = DEFAULT_WRITE_LIMITS.maxStalledRounds): ProgressMeter {
  const furthest = new Map<string, number>();
  let wasCut = false;
  let gained = false;
  let stalledRounds = 0;
  return {
    cut() {
      wasCut = true;
    },
    began(key, chars) {
      if (chars <= (furthest.get(key) ?? 0)) return;
      if (furthest.size >= MAX_PATHS) furthest.clear();
      furthest.set(key, chars);
      gained = true;
    },
    grew() {
      gained = true;
    },
    landed(key) {
      furthest.delete(key);
      gained = true;
    },
    endRound() {
      if (gained) stalledRounds = 0;
      else if (wasCut) stalledRounds++;
      const stalled = wasCut && stalledRounds >= maxStalledRounds;
      wasCut = gained = false;
      return { level: stalled ? "stalled" : "ok", rounds: stalledRounds };
    },
  };
}
