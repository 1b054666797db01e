import { ADVICE_SEVERITIES, type Advice, type AdviceDoubt } from "@pi-guards/guard-core/advice";

/** A note on its way through the gate. */
export interface Note extends Advice {
  /** Absent on a note made through another extension's `advise` tool. */
  origin?: NoteOrigin;
}

export type NoteDoubt = AdviceDoubt<Note>;

export interface NoteOrigin {
  /** Which user turn the watcher was reviewing. */
  userTurn: number;
  /** Whether the work that the note names has changed since the watcher saw it. */
  isStale(): boolean;
}

export const ADVISE_TOOL = "advise";

export const mostSevereFirst = (a: Advice, b: Advice) =>
  ADVICE_SEVERITIES.indexOf(b.severity) - ADVICE_SEVERITIES.indexOf(a.severity);

export type Fate =
  | { outcome: "delivered"; reason: "boundary" | "wake" | "prompt" | "tool" }
  | { outcome: "dropped"; reason: "junk" | "filler" | "repeat" | "reworded" | "superseded" | "doubtful" | "muted" }
  | { outcome: "held"; reason: "over-budget" }
  | { outcome: "shown"; reason: "late" | "next-prompt" | "queue-full" | "unanchored" | "reset" | "tool-failed" };

/** What became of a note. `count` stands for that many equal lines, and `earlier` is the note it rewords. */
export type LogLine = Advice & Fate & { count?: number; earlier?: string; isStale?: boolean; isJudged?: boolean };

export interface Totals {
  delivered: number;
  dropped: number;
  shown: number;
  cost: number;
  tokens: number;
}

/** Reads the arguments of an `advise` call. An odd severity is no reason to lose a note. */
export function adviceFrom(args: Record<string, unknown>): Advice | undefined {
  // A tool that takes only a `message` may be for asking advice, and its answer matters.
  const note = args.note ?? args.advice ?? (args.severity === undefined ? undefined : (args.message ?? args.text));
  if (typeof note !== "string") return undefined;
  const given = String(args.severity).trim().toLowerCase();
  return { note, severity: ADVICE_SEVERITIES.find((severity) => severity === given) ?? "concern" };
}
