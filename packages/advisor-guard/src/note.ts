import { ADVICE_SEVERITIES, type Advice } from "@pi-guards/guard-core/advice";

/** A note on its way through the gate. */
export interface Note extends Advice {
  /** Absent on a note made through another extension's `advise` tool. */
  origin?: NoteOrigin;
}

export interface NoteOrigin {
  /** Which user turn the watcher was reviewing. */
  userTurn: number;
  /** Whether a file that the note names has changed since the watcher saw it. */
  isStale(): boolean;
}

export const ADVISE_TOOL = "advise";

/** Reads the arguments of an `advise` call. An odd severity is no reason to lose a note. */
export function adviceFrom(args: Record<string, unknown>): Advice | undefined {
  // A tool that takes only a `message` may be for asking advice, and its answer matters.
  const note = args.note ?? args.advice ?? (args.severity === undefined ? undefined : (args.message ?? args.text));
  if (typeof note !== "string") return undefined;
  const given = String(args.severity).trim().toLowerCase();
  return { note, severity: ADVICE_SEVERITIES.find((severity) => severity === given) ?? "concern" };
}
