/** Severities, least severe first. */
export const ADVICE_SEVERITIES = ["nit", "concern", "blocker"] as const;

/** How much a note matters. */
export type AdviceSeverity = (typeof ADVICE_SEVERITIES)[number];

/** One note from an advisor. The gate hands back any other fields untouched. */
export interface Advice {
  note: string;
  severity: AdviceSeverity;
}

/**
 * What the gate did with a note, and why. An `accepted` note competes for a slot, so another decision follows it.
 * An `undelivered` note may be real but will never be delivered: show it to the user.
 * `isJudged` marks a drop that came from `settle`.
 */
export type AdviceDecision<T extends Advice = Advice> = { advice: T } & (
  | { outcome: "accepted"; reason: "new" | "escalated" }
  | { outcome: "dropped"; reason: "junk" | "filler" | "doubtful"; isJudged?: true }
  | { outcome: "dropped"; reason: "repeat" | "reworded" | "muted"; earlier: string; isJudged?: true }
  | { outcome: "dropped"; reason: "superseded"; later: string }
  | { outcome: "held"; reason: "over-budget" }
  | { outcome: "delivered"; reason: "most-severe" | "free-slot" }
  | { outcome: "undelivered"; reason: "queue-full" | "unanchored" | "answered" | "flushed" | "reset" }
);

/** An accepted note that code cannot decide: it is like an earlier one, or points at nothing, or both. */
export interface AdviceDoubt<T extends Advice = Advice> {
  advice: T;
  /** At most three earlier notes, most alike first. */
  similar: Advice[];
  /** How alike the first of them is, from 0 to 1. */
  overlap: number;
  /** Whether it holds no file, name or quote. Where the update has `work`, only one from that counts. */
  pointsAtNothing: boolean;
  /** Whether the user has written since one of the similar notes, and so may have overruled it. */
  isAnswered: boolean;
}

/** What a judge made of a doubt. */
export type AdviceRuling = "new" | "repeat" | "filler";

export const severityRank = (severity: AdviceSeverity): number => ADVICE_SEVERITIES.indexOf(severity);
