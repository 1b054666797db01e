import type { Settings } from "../settings.ts";
import { type Step, sizeOf } from "./steps.ts";

/** Every user message may spend this much, whatever its share: about 2,000 tokens. */
const BASE_CHARS = 8000;
/** The rest of the share is kept for the final answer. */
const SHARE_BEFORE_FINAL = 0.8;
/** A review is put off until it can afford this much detail, and gets at least the smaller amount. */
const WORTHWHILE_CHARS = 12_000;
const MIN_ROOM_CHARS = 6000;
/** The gap between reviews doubles this often over the allowed reviews, so that they last through a long run. */
const GAP_DOUBLINGS = 5;

type Limits = Pick<Settings, "maxInputShare" | "maxUpdateChars" | "maxUpdatesPerTurn">;

export type Pace = ReturnType<typeof createPace>;

/** Holds the watcher's input to a share of the agent's, for one user message. Both are counted in characters. */
export function createPace(limits: Limits) {
  let [agentChars, watcherChars] = [0, 0];
  /** What the last review sent beside its new steps. */
  let overheadChars = 0;
  const allowance = (part: number) =>
    Math.max(BASE_CHARS, agentChars * limits.maxInputShare * part) - watcherChars - overheadChars;

  return {
    recordAgent(chars: number): void {
      agentChars += chars;
    },
    recordWatcher(chars: number): void {
      watcherChars += chars;
    },
    recordOverhead(chars: number): void {
      overheadChars = chars;
    },
    /** Whether to review `pending` while the agent works. Reads wait, unless they would soon not fit in one review. */
    isDue(pending: readonly Step[], reviews: number): boolean {
      const isWorthIt = pending.some(({ matters }) => matters) || sizeOf(pending, 0) >= limits.maxUpdateChars / 2;
      const gap = 2 ** Math.floor((GAP_DOUBLINGS * reviews) / Math.max(limits.maxUpdatesPerTurn, 2 * GAP_DOUBLINGS));
      const wanted = Math.min(sizeOf(pending, 1), WORTHWHILE_CHARS);
      return isWorthIt && pending.length >= gap && (reviews === 0 || allowance(SHARE_BEFORE_FINAL) >= wanted);
    },
    /** Characters that the next review may spend on detail. */
    room: (isFinal: boolean) => Math.max(MIN_ROOM_CHARS, allowance(isFinal ? 1 : SHARE_BEFORE_FINAL)),
  };
}
