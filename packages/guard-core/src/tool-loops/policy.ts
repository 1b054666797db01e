import { askedRuns } from "../repetition/request.ts";
import { sampleOf } from "../text/clip.ts";
import { hashText } from "../text/hash.ts";
import { type CompletedToolCall, type ToolCall, textOf } from "./call.ts";
import { findCopies } from "./copies.ts";
import { createScale, type ToolLoopDetector, type ToolLoopFinding, type ToolLoopOptions } from "./detector.ts";
import { type ToolLoopSignal, UNSURE } from "./outcomes.ts";

/** Blocks, or corrections of a repeated message, before the run is stopped. */
const CHANCES = 2;
const MAX_SAME_MESSAGES = 5;
/** A loop that goes on is noted on its second step, and then once in this many. */
const STEPS_PER_NOTE = 6;
/** A larger count is meant for a script. */
const MAX_ASKED_RUNS = 100;

export interface TurnLoopFinding extends Omit<ToolLoopFinding, "signal"> {
  signal: ToolLoopSignal | "repeated-message" | "copied-calls";
}

export type ReplyDecision =
  | { action: "allow" }
  /** `correct`: let the reply stand, and tell the model that it repeats itself. */
  | { action: "correct" | "stop"; finding: TurnLoopFinding }
  /** Refuse these calls, and do not pass them to `reviewResult`. */
  | { action: "block"; finding: TurnLoopFinding; calls: ToolCall[] };

/** `record` is a suspicion, to be logged only. `note` is a warning to add to the result. */
export type ResultDecision = ({ action: "allow" } | { action: "record" | "note"; finding: TurnLoopFinding }) & {
  /** The call changed something, or brought a new, successful result. */
  progressed: boolean;
};

export interface TurnLoopPolicy extends Pick<ToolLoopDetector, "noteCompaction"> {
  /** Call with each complete reply, before its tools run. */
  reviewReply(reply: { text: string; calls: readonly ToolCall[] }): ReplyDecision;
  reviewResult(call: CompletedToolCall): ResultDecision;
  /** Whether the next results should say what the calls did to the `workspace`. */
  wantsWorkspace(): boolean;
}

/** A loop that the model was warned of and has not left yet. */
type Incident = { finding: ToolLoopFinding; steps: number; blocks: number; proof: number; tools: Set<string> };

const loopOf = (signal: TurnLoopFinding["signal"], count: number, text: string) =>
  ({ level: "loop", signal, count, sample: sampleOf(text) }) as const;

/** Meets a loop with notes, then blocks, then a stop. Use a new one for each user message, given as `request`. */
export function createTurnLoopPolicy(options: ToolLoopOptions & { request?: string } = {}): TurnLoopPolicy {
  const scale = createScale(options);
  let incident: Incident | undefined;
  let message = { key: 0, times: 0 };
  let stepIsCounted = false;
  const asked = () => askedRuns(options.request).filter((runs) => runs <= MAX_ASKED_RUNS);

  function reviewMessage(text: string): ReplyDecision {
    const words = text.replace(/\s+/g, " ").trim();
    if (!words) return { action: "allow" };
    const key = hashText(words);
    message = { key, times: key === message.key ? message.times + 1 : 1 };
    if (message.times < MAX_SAME_MESSAGES) return { action: "allow" };
    const finding = loopOf("repeated-message", message.times, text);
    return { action: message.times < MAX_SAME_MESSAGES + CHANCES ? "correct" : "stop", finding };
  }

  function reviewCalls(calls: readonly ToolCall[]): ReplyDecision {
    if (incident && incident.steps > 1) {
      const { finding, tools, proof } = incident;
      const runs = Math.max(0, ...asked());
      const prospects = calls.map((call) => scale.prospectOf(call, runs));
      // Beside a call that may fix the cause, running the old one again is fair.
      if (prospects.every((prospect) => prospect === "futile")) {
        if (incident.blocks++ < CHANCES) return { action: "block", finding, calls: [...calls] };
        return { action: "stop", finding };
      }
      const carriesOn = !prospects.includes("fair") && calls.every(({ name }) => tools.has(name));
      if (proof >= 1 && carriesOn) return { action: "stop", finding };
    }
    const { copies, times } = findCopies(calls);
    const judged = copies.filter(({ name }) => !options.exemptTools?.includes(name));
    if (!judged[0] || asked().includes(times)) return { action: "allow" };
    return { action: "block", finding: loopOf("copied-calls", times, textOf(judged[0])), calls: judged };
  }

  return {
    reviewReply({ text, calls }) {
      stepIsCounted = false;
      // Text beside calls is narration, and the calls are what is judged.
      return calls.length > 0 ? reviewCalls(calls) : reviewMessage(text);
    },

    reviewResult(call) {
      const { outcome, proof, verdict } = scale.weigh(call);
      const progressed = !call.isError && (outcome === "change" || outcome === "news" || outcome === "receipt");
      if (proof === UNSURE && outcome !== "recheck") {
        message.times = 0;
        if (incident) incident.blocks = incident.proof = 0;
      }
      if (verdict.level !== "loop" && scale.isClear()) incident = undefined;
      if (verdict.level === "suspect" && !incident) return { action: "record", finding: verdict, progressed };
      if (verdict.level !== "loop" || stepIsCounted) return { action: "allow", progressed };

      stepIsCounted = true;
      incident ??= { finding: verdict, steps: 0, blocks: 0, proof: 0, tools: new Set() };
      incident.finding = verdict;
      incident.tools.add(call.name);
      incident.proof += proof;
      const isDue = incident.steps++ === 0 || incident.steps % STEPS_PER_NOTE === 2;
      return isDue ? { action: "note", finding: verdict, progressed } : { action: "allow", progressed };
    },

    wantsWorkspace: () => incident !== undefined || scale.hasSuspect(),
    noteCompaction(): void {
      scale.noteCompaction();
      if (scale.isClear()) incident = undefined;
    },
  };
}
