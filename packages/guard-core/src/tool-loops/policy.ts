import { sampleOf } from "../text/clip.ts";
import type { CompletedToolCall, ToolCall } from "./call.ts";
import { judge, type ToolLoopFinding, type ToolLoopOptions, type ToolLoopSignal } from "./detector.ts";
import { effectOf, isNoOpEdit } from "./effect.ts";
import { type Failure, isRetryOf } from "./failures.ts";
import { callKey } from "./fingerprint.ts";
import { createProgressTracker } from "./progress.ts";
import { createMessageCounter } from "./repeated-message.ts";

/** Replies that may carry on a loop after the first warning, before the run is stopped. */
const CHANCES = 2;
/** A variant of a failing call may be the very fix, so it is run rather than blocked, and gets more chances. */
const VARIANT_CHANCES = 4;
/** This many new results in a row show that the model has moved on. */
const NEW_RESULTS_TO_CLEAR = 4;
/** The same limit as for a returning failure. */
const MAX_SAME_MESSAGES = 5;

export interface TurnLoopFinding extends Omit<ToolLoopFinding, "signal"> {
  signal: ToolLoopSignal | "repeated-message";
}

export type ReplyDecision =
  | { action: "allow" }
  /** Let the reply stand, and tell the model that it is repeating itself. */
  | { action: "correct"; finding: TurnLoopFinding }
  /** Refuse these calls, and do not pass them to `reviewResult`. */
  | { action: "block"; finding: TurnLoopFinding; calls: ToolCall[] }
  | { action: "stop"; finding: TurnLoopFinding };

/** `record` is a suspicion, to be logged only. `note` is a warning to add to the result. */
export type ResultDecision = { action: "allow" } | { action: "record" | "note"; finding: TurnLoopFinding };

export interface TurnLoopPolicy {
  /** Call with each complete reply, before its tools run. */
  reviewReply(reply: { text: string; calls: readonly ToolCall[] }): ReplyDecision;
  reviewResult(call: CompletedToolCall): ResultDecision;
}

/** A loop that the model was warned of and has not left yet. */
interface Incident {
  finding: ToolLoopFinding;
  failure: Failure | undefined;
  chancesUsed: number;
  newResults: number;
}

/** Decides what to do about loops across turns: a note, then blocks, then a stop. Use a new one for each user turn. */
export function createTurnLoopPolicy({ exemptTools }: ToolLoopOptions = {}): TurnLoopPolicy {
  const tracker = createProgressTracker(exemptTools);
  const messages = createMessageCounter();
  let incident: Incident | undefined;
  let actedOnReply = false;
  let callsAreRepeating = false;

  function loopingCalls({ failure }: Incident, calls: readonly ToolCall[]): ToolCall[] {
    const looping = calls.filter((call) => {
      const history = tracker.historyOf(call);
      // The note itself tells the model to sleep between checks.
      if (history === "awaited") return false;
      return history === "repeated" || isNoOpEdit(call) || failure?.attempt.callKey === callKey(call);
    });
    // Beside a call that may fix the cause, running the old one again is fair.
    const mayFix = (call: ToolCall) =>
      !looping.includes(call) && effectOf(call) !== "look" && tracker.historyOf(call) === "unseen";
    return calls.some(mayFix) ? [] : looping;
  }

  function reviewCalls(open: Incident, calls: readonly ToolCall[]): ReplyDecision {
    const { finding, failure } = open;
    const looping = loopingCalls(open, calls);
    const triesVariant = failure && calls.some((call) => isRetryOf(failure, call));
    if (triesVariant && open.chancesUsed >= VARIANT_CHANCES) return { action: "stop", finding };
    if (looping.length === 0) return { action: "allow" };
    if (open.chancesUsed >= CHANCES) return { action: "stop", finding };
    open.chancesUsed++;
    open.newResults = 0;
    actedOnReply = true;
    return { action: "block", finding, calls: looping };
  }

  return {
    reviewReply({ text, calls }) {
      actedOnReply = false;
      const count = messages.add(text, calls.length > 0);
      // One incident gets one response: where the calls repeat too, they are what is judged.
      if (incident && calls.length > 0) return reviewCalls(incident, calls);
      if (count < MAX_SAME_MESSAGES || (callsAreRepeating && calls.length > 0)) return { action: "allow" };
      const finding = { level: "loop", signal: "repeated-message", count, sample: sampleOf(text) } as const;
      return { action: count < MAX_SAME_MESSAGES + CHANCES ? "correct" : "stop", finding };
    },

    reviewResult(call) {
      const progress = tracker.record(call);
      const verdict = judge(call, progress);
      callsAreRepeating = progress.kind === "repeat" || (progress.failure?.times ?? 0) > 1;
      if (progress.kind === "change" || progress.kind === "poll") messages.reset();

      if (verdict.level !== "loop") {
        if (incident && progress.kind === "new") incident.newResults++;
        // Changes elsewhere do not cure an edit that keeps failing.
        const changed =
          progress.kind === "change" && (!incident?.failure?.attempt.isEdit || progress.effect === "edit");
        if (changed || (incident?.newResults ?? 0) >= NEW_RESULTS_TO_CLEAR) incident = undefined;
        return verdict.level === "suspect" && !incident ? { action: "record", finding: verdict } : { action: "allow" };
      }
      if (actedOnReply) return { action: "allow" };
      actedOnReply = true;
      const chancesUsed = incident ? incident.chancesUsed + 1 : 0;
      incident = { finding: verdict, failure: progress.failure, chancesUsed, newResults: 0 };
      return { action: "note", finding: verdict };
    },
  };
}
