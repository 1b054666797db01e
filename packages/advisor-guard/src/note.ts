import { ADVICE_SEVERITIES, type Advice } from "@pi-guards/guard-core/advice";

/** A note on its way through the gate. */
export interface Note extends Advice {
  /** Whether the work that it names has changed since. Absent on a note for another extension's `advise` tool. */
  isStale?: () => boolean;
  /** The user turn in which it may wake the agent, if any. */
  wakesIn?: number | undefined;
}

/** Why a note met its fate: the stored name, and how `/advisor log` puts it. */
export const REASONS = {
  junk: "junk",
  filler: "filler",
  repeat: "repeat",
  reworded: "rewording",
  superseded: "raised again as more severe",
  doubtful: "doubtful, from a noisy watcher",
  muted: "muted",
  answered: "judged to repeat a note that you have answered",
  unanchored: "one too many that point at nothing",
  "next-prompt": "kept for your next message",
  prompt: "with your message",
  "over-budget": "lost the slot",
  "queue-full": "queue full",
  reset: "reset",
  late: "too late for the agent",
  "tool-failed": "the advise tool did not take it",
  boundary: "between steps",
  wake: "woke the agent",
  tool: "to the advise tool",
};

/** What became of a note. `earlier` is the note that it rewords. */
export interface Fate {
  outcome: "delivered" | "dropped" | "held" | "shown";
  reason: keyof typeof REASONS;
  earlier?: string;
  isJudged?: boolean;
}

/** `count` stands for that many equal lines. */
export type LogLine = Advice & Fate & { count?: number; isStale?: boolean };
export type Totals = Record<Fate["outcome"] | "cost" | "tokens", number>;

export const ADVISE_TOOL = "advise";
export const ADVISORY_TYPE = "advisor-guard:advisory";

export const mostSevereFirst = (a: Advice, b: Advice) =>
  ADVICE_SEVERITIES.indexOf(b.severity) - ADVICE_SEVERITIES.indexOf(a.severity);

/** Reads the arguments of an `advise` call. An unknown severity counts as a concern. */
export function adviceFrom(args: Record<string, unknown>): Advice | undefined {
  // A tool that takes only a `message` may be for asking advice, so its calls are left alone.
  const note = args.note ?? args.advice ?? (args.severity === undefined ? undefined : (args.message ?? args.text));
  if (typeof note !== "string") return undefined;
  const given = String(args.severity).trim().toLowerCase();
  return { note, severity: ADVICE_SEVERITIES.find((severity) => severity === given) ?? "concern" };
}
