import { sampleOf } from "../text/clip.ts";
import type { CompletedToolCall, ToolCall } from "./call.ts";
import { canonicalJson } from "./fingerprint.ts";
import { createProgressTracker, type Progress } from "./progress.ts";

export type ToolLoopSignal = "no-progress" | "returning-failure" | "edit-revert" | "no-op-edit";

export interface ToolLoopFinding {
  level: "suspect" | "loop";
  signal: ToolLoopSignal;
  /** How many calls the signal has counted. */
  count: number;
  /** The latest call, in at most 200 characters. */
  sample: string;
}

export type ToolLoopVerdict = { level: "ok" } | ToolLoopFinding;

export interface ToolLoopOptions {
  /** Tools whose calls are never judged, and count as progress. */
  exemptTools?: readonly string[];
}

export interface ToolLoopDetector {
  /** Judges one finished call. Use a new detector for each user turn. */
  record(call: CompletedToolCall): ToolLoopVerdict;
}

/** A signal is `suspect` this many calls before it is `loop`. */
const SUSPECT_MARGIN = 1;

// Set by reasoning about healthy work, not fitted: a flaky command gets four tries, a series of related
// questions seven, and any sequence of calls may be run twice. docs/tool-loops.md has the scores.
const SIGNALS: { signal: ToolLoopSignal; limit: number; count(progress: Progress): number }[] = [
  { signal: "no-op-edit", limit: 4, count: ({ noOpEdits }) => noOpEdits },
  { signal: "returning-failure", limit: 5, count: ({ failure }) => failure?.sameTimes ?? 0 },
  { signal: "returning-failure", limit: 8, count: ({ failure }) => failure?.times ?? 0 },
  {
    signal: "edit-revert",
    limit: 4,
    count: ({ effect, failure, repeats }) => (effect === "edit" && !failure ? repeats + 1 : 0),
  },
  { signal: "no-progress", limit: 5, count: ({ repeats, repeatsInARow }) => (repeats >= 2 ? repeatsInARow : 0) },
];

export function judge(call: ToolCall, progress: Progress): ToolLoopVerdict {
  const reached = (margin: number) => SIGNALS.find(({ limit, count }) => count(progress) >= limit - margin);
  const loop = reached(0);
  const found = loop ?? reached(SUSPECT_MARGIN);
  if (!found) return { level: "ok" };
  const sample = sampleOf(`${call.name} ${canonicalJson(call.args)}`);
  return { level: loop ? "loop" : "suspect", signal: found.signal, count: found.count(progress), sample };
}

/** Finds tool calls that have stopped making progress. */
export function createToolLoopDetector({ exemptTools }: ToolLoopOptions = {}): ToolLoopDetector {
  const tracker = createProgressTracker(exemptTools);
  return {
    record(call) {
      if (typeof call?.name !== "string") throw new TypeError("record() needs a call with a string name");
      return judge(call, tracker.record(call));
    },
  };
}
