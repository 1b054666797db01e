import { hashText } from "../text/hash.ts";
import type { CompletedToolCall, ToolCall } from "./call.ts";
import { type Effect, editsInShell, effectOf, isNoOpEdit, waitSecondsOf } from "./effect.ts";
import { createFailureLog, type Failure } from "./failures.ts";
import { bareCallKey, callKey, stableResult } from "./fingerprint.ts";

/** Distinct steps remembered, which is also the longest cycle that can be seen. */
const MAX_STEPS = 256;
/** A shorter sleep paces nothing. */
const MIN_WAIT_SECONDS = 1;
/** An unchanged poll is fair 20 times at one a second, and for hours at one a minute. */
const POLLS_PER_WAIT_SECOND = 20;
/** A poll that fails is fair less often, since it may be a plain failure with a sleep before it. */
const FAILING_POLLS_PER_WAIT_SECOND = 2;
const MIN_FAILING_POLLS = 6;

/** A call together with its result. */
interface Step {
  /** See `keyOf`. */
  callKey: number;
  failed: boolean;
  /** The number of changes made when it last ran. */
  epoch: number;
  repeats: number;
  polls: number;
}

/** What one finished call added. */
export interface Progress {
  /**
   * `change`: something new was done. `new`: something new was learnt, or a new failure. `poll`: a fair repeat, after
   * a wait. `recheck`: the same as before, but the first time since a change. `repeat`: nothing.
   */
  kind: "change" | "new" | "poll" | "recheck" | "repeat";
  effect: Effect;
  /** How often this step has been repeated since the last change. */
  repeats: number;
  /** Repeats since anything new happened. */
  repeatsInARow: number;
  /** No-op edits since the last change, if this is one. */
  noOpEdits: number;
  failure?: Failure;
}

/** A longer timeout may cure a failure, but adds nothing to a success. */
const keyOf = (call: ToolCall, failed: boolean) => (failed ? callKey(call) : bareCallKey(call));

/** Remembers recent calls, and says what each new one added. It sets no limit on any of that. */
export function createProgressTracker(exemptTools: readonly string[] = []) {
  const steps = new Map<number, Step>();
  const failures = createFailureLog();
  let epoch = 0;
  let repeatsInARow = 0;
  let noOpEdits = 0;
  /** The latest wait, and the steps that ran since: it pays for each of them once. */
  let wait = { seconds: 0, paidSteps: new Set<number>() };

  function remember(stepKey: number, step: Step): void {
    steps.delete(stepKey);
    steps.set(stepKey, step);
    if (steps.size > MAX_STEPS) steps.delete(steps.keys().next().value as number);
  }

  function noteChange(call: ToolCall): void {
    epoch++;
    repeatsInARow = 0;
    noOpEdits = 0;
    failures.forgiveAfter(call);
  }

  function isPaidFor(stepKey: number, { failed, polls }: Step): boolean {
    if (wait.seconds === 0 || wait.paidSteps.has(stepKey) || wait.paidSteps.size >= MAX_STEPS) return false;
    if (!failed) return polls < wait.seconds * POLLS_PER_WAIT_SECOND;
    return polls < Math.max(MIN_FAILING_POLLS, wait.seconds * FAILING_POLLS_PER_WAIT_SECOND);
  }

  function isPaced(call: ToolCall, stepKey: number, step: Step): boolean {
    const seconds = waitSecondsOf(call);
    if (seconds >= MIN_WAIT_SECONDS) wait = { seconds, paidSteps: new Set() };
    if (!isPaidFor(stepKey, step)) return false;
    wait.paidSteps.add(stepKey);
    step.polls++;
    return true;
  }

  return {
    record(call: CompletedToolCall): Progress {
      if (exemptTools.includes(call.name)) {
        noteChange(call);
        return { kind: "change", effect: "act", repeats: 0, repeatsInARow: 0, noOpEdits: 0 };
      }
      const failed = Boolean(call.isError);
      const key = keyOf(call, failed);
      const result = stableResult(call);
      const stepKey = hashText(`${key} ${failed} ${result}`);
      const earlier = steps.get(stepKey);
      const step = earlier ?? { callKey: key, failed, epoch, repeats: 0, polls: 0 };
      const effect = effectOf(call);
      const noOp = effect === "edit" && isNoOpEdit(call);
      const paced = effect !== "edit" && isPaced(call, stepKey, step);
      const worked = !failed && !noOp;

      let kind: Progress["kind"];
      if (!earlier) kind = (worked || editsInShell(call)) && effect !== "look" ? "change" : "new";
      else if (paced) kind = "poll";
      // Making an old edit again is going back, whatever changed in between.
      else kind = step.epoch === epoch || (effect === "edit" && worked) ? "repeat" : "recheck";

      if (kind === "change") noteChange(call);
      if (worked) failures.forgiveCall(call, callKey(call));
      if (step.epoch !== epoch) Object.assign(step, { epoch, repeats: 0, polls: 0 });
      if (kind === "repeat") step.repeats++;
      if (kind !== "recheck") repeatsInARow = kind === "repeat" ? repeatsInARow + 1 : 0;
      remember(stepKey, step);

      const failure = failed && !paced ? failures.add(call, result) : undefined;
      return { kind, effect, repeats: step.repeats, repeatsInARow, noOpEdits: noOp ? ++noOpEdits : 0, failure };
    },

    /**
     * `awaited` if running it now would be a fair poll, `repeated` if it already ran twice with one result since the
     * last change, `seen` if it ever ran.
     */
    historyOf(call: ToolCall): "unseen" | "seen" | "awaited" | "repeated" {
      const [ifFailed, ifWorked] = [keyOf(call, true), keyOf(call, false)];
      const runs = [...steps].filter(([, step]) => step.callKey === (step.failed ? ifFailed : ifWorked));
      const latest = runs.at(-1);
      if (!latest) return "unseen";
      if (effectOf(call) !== "edit" && isPaidFor(...latest)) return "awaited";
      return runs.some(([, step]) => step.epoch === epoch && step.repeats > 0) ? "repeated" : "seen";
    },
  };
}
