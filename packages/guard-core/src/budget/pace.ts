import { WATCHER_LIMITS } from "./watcher-limits.ts";

/** Every user message may spend this much, whatever its share: about 2,000 tokens. */
const BASE_CHARS = 8000;
/** The rest of the share is kept for the final answer. */
const SHARE_BEFORE_FINAL = 0.8;
/** A review is put off until it can afford this much detail, and gets at least the smaller amount. */
const WORTHWHILE_CHARS = 12_000;
const MIN_ROOM_CHARS = 6000;
/** The gap between reviews doubles this often, so that 30 of them last for 600 steps. */
const REVIEWS_PER_DOUBLING = 4;

/** Unreviewed work, with its size at the least and the most detail. It matters if it changed something or failed. */
type Pending = { steps: number; matters: boolean; leastChars: number; mostChars: number };

export type Pace = ReturnType<typeof createPace>;

/** Holds the watcher's input to a share of the agent's, for one user message. Both are counted in characters. */
export function createPace(limits: { maxInputShare: number }) {
  /** The caller keeps these up to date. `overhead` is what the last review sent beside its new steps. */
  const chars = { agent: 0, watcher: 0, overhead: 0 };
  const allowance = (part: number) =>
    Math.max(BASE_CHARS, chars.agent * limits.maxInputShare * part) - chars.watcher - chars.overhead;

  return {
    chars,
    /** Whether to review while the agent works. Reads wait, unless they would soon not fit in one review. */
    isDue({ steps, matters, leastChars, mostChars }: Pending, reviews: number): boolean {
      const isWorthIt = matters || leastChars >= WATCHER_LIMITS.maxUpdateChars / 2;
      const isAffordable = reviews === 0 || allowance(SHARE_BEFORE_FINAL) >= Math.min(mostChars, WORTHWHILE_CHARS);
      return isWorthIt && isAffordable && steps >= 2 ** Math.floor(reviews / REVIEWS_PER_DOUBLING);
    },
    /** Characters that the next review may spend on detail. */
    room: (isFinal: boolean) => Math.max(MIN_ROOM_CHARS, allowance(isFinal ? 1 : SHARE_BEFORE_FINAL)),
  };
}
