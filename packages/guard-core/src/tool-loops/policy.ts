import { askedRuns } from "../repetition/request.ts";
import { sampleOf } from "../text/clip.ts";
import { hashText } from "../text/hash.ts";
import { type CompletedToolCall, describeCall, serializeCall, type ToolCall } from "./call.ts";
import { findCopies } from "./copies.ts";
import { createScale, type ToolLoopDetector, type ToolLoopFinding, type ToolLoopOptions } from "./detector.ts";
import { LEASH, type ToolLoopSignal } from "./outcomes.ts";

const [MAX_SAME_MESSAGES, MESSAGE_CORRECTIONS] = [5, 2];
/** Once the leash is used up, a model that varies its calls gets this many more steps. */
const GRACE_STEPS = 4;
/** A larger count is meant for a script. */
const MAX_ASKED_RUNS = 100;

export interface PolicyFinding extends Omit<ToolLoopFinding, "signal"> {
  signal: ToolLoopSignal | "repeated-message" | "copied-calls";
}

export type ReplyDecision =
  | { action: "allow" }
  /** `correct`: let the reply stand, and tell the model that it repeats itself. */
  | { action: "correct" | "stop"; finding: PolicyFinding }
  /** Refuse `calls`, which are the `copies` and all that follow the first of them. They skip `reviewResult`. */
  | { action: "block"; finding: PolicyFinding; calls: ToolCall[]; copies: ToolCall[] };

/** `progressed`: a new call got a new result, failed or not. */
export type ResultDecision = { progressed: boolean } & (
  | { action: "allow" }
  /** A suspicion, to be logged only. */
  | { action: "record"; finding: PolicyFinding }
  /** Add a correction to the result. With `retry` an earlier one was ignored, so vary the next request too. */
  | { action: "note"; finding: PolicyFinding; retry: boolean }
);

export interface ToolLoopPolicy extends Pick<ToolLoopDetector, "noteCompaction"> {
  /** Call with each complete reply, before its tools run. */
  reviewReply(reply: { text: string; calls: readonly ToolCall[] }): ReplyDecision;
  reviewResult(call: CompletedToolCall): ResultDecision;
}

/** A loop that the model was told of and has not left. `idleSteps` counts from its last new result. */
type Incident = { finding: ToolLoopFinding; steps: number; idleSteps: number; tools: Set<string> };

/** Meets a loop with corrections, then a stop. Use a new one for each user message, given as `request`. */
export function createToolLoopPolicy(options: ToolLoopOptions & { request?: string } = {}): ToolLoopPolicy {
  const scale = createScale(options);
  let incident: Incident | undefined;
  let message = { key: 0, times: 0 };
  let stepIsCounted = false;
  /** The calls of the last reply, if its copies were skipped. */
  let skipped: string | undefined;
  /** The longest leash among the calls of the loop. */
  let leash = LEASH.proven;
  const asked = () => askedRuns(options.request).filter((runs) => runs <= MAX_ASKED_RUNS);

  function reviewMessage(text: string): ReplyDecision {
    const words = text.replace(/\s+/g, " ").trim();
    if (!words) return { action: "allow" };
    const key = hashText(words);
    message = { key, times: key === message.key ? message.times + 1 : 1 };
    if (message.times < MAX_SAME_MESSAGES) return { action: "allow" };
    return {
      action: message.times < MAX_SAME_MESSAGES + MESSAGE_CORRECTIONS ? "correct" : "stop",
      finding: { level: "loop", signal: "repeated-message", count: message.times, sample: sampleOf(text) },
    };
  }

  function carriesOn({ idleSteps, tools }: Incident, calls: readonly ToolCall[]): boolean {
    if (idleSteps < leash) return false;
    const runs = Math.max(0, ...asked());
    const prospects = calls.map((call) => scale.prospectOf(call, runs));
    if (prospects.includes("fair") || calls.some(({ name }) => !tools.has(name))) return false;
    // Beside a call that may fix the cause, running the old one again is fair.
    return idleSteps >= leash + GRACE_STEPS || !prospects.includes("open");
  }

  function reviewCalls(calls: readonly ToolCall[]): ReplyDecision {
    if (incident && carriesOn(incident, calls)) return { action: "stop", finding: incident.finding };
    const { copies, times } = findCopies(calls);
    const first = copies.find(({ name }) => !options.exemptTools?.includes(name));
    const skippedBefore = skipped;
    skipped = undefined;
    if (!first || asked().includes(times)) return { action: "allow" };
    const batch = calls.map(serializeCall).join();
    // Copies that the model sends again, once it has been told, are meant.
    if (batch === skippedBefore) return { action: "allow" };
    skipped = batch;
    const finding = { level: "loop", signal: "copied-calls", count: times, sample: describeCall(first) } as const;
    // A later call may count on every copy having run.
    return { action: "block", finding, calls: calls.slice(calls.indexOf(first)), copies };
  }

  return {
    reviewReply({ text, calls }) {
      stepIsCounted = false;
      // Text beside calls is narration, and the calls are what is judged.
      return calls.length > 0 ? reviewCalls(calls) : reviewMessage(text);
    },

    reviewResult(call) {
      const { outcome, repeats, leash: ownLeash, progressed, verdict } = scale.weigh(call);
      const mayBeStopped = ownLeash < LEASH.none;
      if (mayBeStopped && (incident || repeats > 0)) leash = Math.max(leash, ownLeash);
      if (!mayBeStopped && outcome !== "check") {
        [leash, message.times] = [LEASH.proven, 0];
        if (incident) incident.idleSteps = 0;
      }
      if (verdict.level !== "loop" && scale.isClear()) incident = undefined;
      if (verdict.level === "suspect" && !incident) return { action: "record", finding: verdict, progressed };
      if (verdict.level !== "loop") return { action: "allow", progressed };

      incident ??= { finding: verdict, steps: 0, idleSteps: 0, tools: new Set() };
      incident.tools.add(call.name);
      if (stepIsCounted) return { action: "allow", progressed };
      stepIsCounted = true;
      incident.finding = verdict;
      if (mayBeStopped) incident.idleSteps++;
      // Corrections come on steps 1, 2, 4, 8 and so on, so the last step of every leash has one.
      if (!Number.isInteger(Math.log2(++incident.steps))) return { action: "allow", progressed };
      return { action: "note", finding: verdict, retry: incident.steps > 1 && mayBeStopped, progressed };
    },

    noteCompaction(): void {
      scale.noteCompaction();
      if (scale.isClear()) incident = undefined;
    },
  };
}
