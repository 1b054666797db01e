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
 * An `undelivered` note is real but will never be delivered: show it to the user.
 */
export type AdviceDecision<T extends Advice = Advice> = { advice: T } & (
  | { outcome: "accepted"; reason: "new" | "escalated" }
  | { outcome: "dropped"; reason: "junk" | "filler" }
  | { outcome: "dropped"; reason: "repeat" | "reworded"; earlier: string }
  | { outcome: "dropped"; reason: "superseded"; later: string }
  | { outcome: "held"; reason: "over-budget" }
  | { outcome: "delivered"; reason: "most-severe" | "free-slot" }
  | { outcome: "undelivered"; reason: "queue-full" | "flushed" | "reset" }
);

export const severityRank = (severity: AdviceSeverity): number => ADVICE_SEVERITIES.indexOf(severity);
