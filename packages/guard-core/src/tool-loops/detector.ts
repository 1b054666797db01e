import { type CallKind, type CompletedToolCall, describeCall, kindOf } from "./call.ts";
import { idlenessOf, type ToolLoopSignal } from "./outcomes.ts";
import { createProgressTracker, type Progress } from "./progress.ts";

export interface ToolLoopFinding {
  level: "suspect" | "loop";
  signal: ToolLoopSignal;
  /** How many calls it has counted. */
  count: number;
  /** The latest call, such as `edit src/cart.js`, in at most 200 characters. */
  sample: string;
  callKind?: CallKind;
}

export type ToolLoopVerdict = { level: "ok" } | ToolLoopFinding;

export interface ToolLoopOptions {
  /** Tools whose calls are never judged, and count as progress. */
  exemptTools?: readonly string[];
}

export interface ToolLoopDetector {
  /** Judges one finished call. Use a new detector for each user message. */
  record(call: CompletedToolCall): ToolLoopVerdict;
  /** Call when results have left the model's context, which makes them new again. */
  noteCompaction(): void;
}

const [SUSPECT_WEIGHT, LOOP_WEIGHT] = [4.5, 6];
const FIRST_REPEAT_SHARE = 0.7;
/** One failure or edit that comes back this often is a loop, whatever runs in between. */
const MAX_OWN_REPEATS = 5;

/** Adds up the weight of idle calls. A change clears it, and news or a poll halves it. */
export function createScale({ exemptTools }: ToolLoopOptions) {
  const tracker = createProgressTracker(exemptTools);
  let [weight, idleCalls] = [0, 0];

  return {
    prospectOf: tracker.prospectOf,
    isClear: () => weight < 1,
    noteCompaction(): void {
      if (tracker.noteCompaction()) weight = idleCalls = 0;
    },
    weigh(call: CompletedToolCall): Progress & { verdict: ToolLoopVerdict } {
      if (typeof call?.name !== "string") throw new TypeError("A tool call needs a string name");
      const progress = tracker.record(call);
      const { outcome, repeats } = progress;
      const idleness = idlenessOf(outcome);
      if (idleness) weight += idleness.weight * (repeats === 1 ? FIRST_REPEAT_SHARE : 1);
      else if (outcome !== "check") weight = outcome === "change" ? 0 : weight / 2;
      idleCalls = idleness ? idleCalls + 1 : weight < 1 ? 0 : idleCalls;

      const own = outcome === "same-failure" || outcome === "repeated-edit" ? repeats : 0;
      // Any sequence of calls may be run a second time.
      const weighed = outcome === "repeat" && repeats < 2 ? 0 : weight;
      if (!idleness || (weighed < SUSPECT_WEIGHT && own < MAX_OWN_REPEATS - 1))
        return { ...progress, verdict: { level: "ok" } };
      const level = weighed >= LOOP_WEIGHT || own >= MAX_OWN_REPEATS ? "loop" : "suspect";
      const [count, sample] = [own ? own + 1 : idleCalls, describeCall(call)];
      return { ...progress, verdict: { level, signal: idleness.signal, count, sample, callKind: kindOf(call) } };
    },
  };
}

/** Finds tool calls that have stopped making progress. */
export function createToolLoopDetector(options: ToolLoopOptions = {}): ToolLoopDetector {
  const { weigh, noteCompaction } = createScale(options);
  return { record: (call) => weigh(call).verdict, noteCompaction };
}
