import type { ReplyFinding } from "../replies/reply-watcher.ts";
import { createRetryBudget } from "../replies/retry-budget.ts";
import { isEcho } from "./echo.ts";
import { loosen, type Sampling, type SamplingKnob } from "./sampling.ts";
import { saveThinking } from "./saved-thinking.ts";
import type { Stall } from "./stalls.ts";
import { quote, withSample, wordingFor } from "./wording.ts";

/** One clean retry and two corrections. With another model's attempt, a hopeless run ends within five requests. */
export const DEFAULT_RETRIES = 3;
const MAX_REMEMBERED_CUTS = 4;

export type Failure =
  { kind: "loop"; finding: ReplyFinding } | { kind: "stall"; stall: Stall } | { kind: "echo" | "relapse" };

export interface RecoveryOptions {
  /** Retries in a row with no progress between them. */
  retries?: number | undefined;
  /** Whether another model may take over once the retries are spent. */
  hasFallback?: boolean | undefined;
  /** Your own wording, sent from the first retry on. `{sample}` stands for the repeated text, quoted. */
  correction?: string | undefined;
  /** Your own wording from the second retry on. */
  forcefulCorrection?: string | undefined;
}

/** The failed reply, and the request that it answered. */
export interface RecoveryContext {
  /** The request's own sampling, and the values of it that may be changed. */
  sampling?: Sampling | undefined;
  knobs?: readonly SamplingKnob[] | undefined;
  thinking?: string | undefined;
  /** What is left of the context window. */
  freeTokens?: number | undefined;
  /** Whether tools have run since the user's message. */
  midTask?: boolean | undefined;
  /** Whether the conversation holds code or tool results, which the reply may have to copy exactly. */
  hasCode?: boolean | undefined;
  /** Whether the complete calls before the loop are run, and stay in the context. */
  keepsCalls?: boolean | undefined;
  chinese?: boolean | undefined;
}

/** Send the request again without the failed reply, with `note` added at its end and `sampling` changed. */
export interface Retry {
  action: "retry";
  /** Counts from 1. */
  retry: number;
  note: string;
  sampling: Sampling | undefined;
}

/** `fallback` sends the original request to the other model. */
export type RecoveryDecision = Retry | { action: "fallback" } | { action: "stop" };

export interface RecoveryLadder {
  /** Takes the next rung. */
  climb(failure: Failure, context?: RecoveryContext): RecoveryDecision;
  /** Call on real progress, such as a new tool result. The next failure starts from the first rung. */
  refill(): void;
  /** Whether the reply to the last retry only repeats its note. */
  isEcho(text: string): boolean;
  /** Whether the last retry replaces an answer that looped, and enough retries are left to be strict with it. */
  readonly isOnTrial: boolean;
  /** For the next reply's watcher. */
  readonly earlierCuts: readonly ReplyFinding[];
  /** Since the last progress. */
  readonly retriesSpent: number;
}

/** The sentences of a note, with `{sample}` still to be filled in. */
function advise(failure: Failure, retry: number, loosened: boolean, context: RecoveryContext, own: RecoveryOptions) {
  const words = wordingFor(context.chinese);
  const goOn = context.midTask ? words.carryOn : words.answer;
  if (failure.kind === "stall") return [words.stalls[failure.stall], context.midTask ? words.finish : goOn];
  // Our words would be copied again, or would have no loop to quote.
  if (failure.kind !== "loop") return [];

  const { channel, signal } = failure.finding;
  const calls = [
    ...(context.keepsCalls ? [words.earlierCallsRan] : []),
    ...(channel === "tool" && signal !== "repeated-call" ? [words.repetitiveArguments] : []),
  ];
  const custom = retry > 1 ? (own.forcefulCorrection ?? own.correction) : own.correction;
  if (custom) return [custom, ...calls];
  if (context.keepsCalls) return [...calls, words.carryOn];
  const corrections = loosened ? retry - 1 : retry;
  if (corrections === 0) return [];
  return [
    corrections > 1 ? words.forcefulCorrection : words.correction,
    ...calls,
    channel === "tool" ? words.carryOn : goOn,
  ];
}

/** Decides how to ask again after a loop or a stall. Use a new one for each user message. */
export function createRecoveryLadder(options: RecoveryOptions = {}): RecoveryLadder {
  const { retries = DEFAULT_RETRIES } = options;
  let budget = createRetryBudget(retries);
  let fallbackLeft = options.hasFallback ?? false;
  let earlierCuts: readonly ReplyFinding[] = [];
  let ownWords: string[] = [];
  let isOnTrial = false;

  return {
    climb(failure, context = {}) {
      const loop = failure.kind === "loop" ? failure.finding : undefined;
      if (loop) earlierCuts = [...earlierCuts, loop].slice(-MAX_REMEMBERED_CUTS);
      ownWords = [];
      const retry = budget.spend();
      isOnTrial = retry === 1 && loop?.channel === "text" && budget.remaining > 1;
      if (!retry) {
        const action = fallbackLeft ? "fallback" : "stop";
        fallbackLeft = false;
        return { action };
      }

      // A penalty would distort the very text that a file has to repeat.
      const cutInArguments = earlierCuts.some(({ channel }) => channel === "tool");
      const knobs = context.knobs?.filter((knob) => knob === "temperature" || !cutInArguments) ?? [];
      const sampling =
        failure.kind === "stall"
          ? undefined
          : loosen(context.sampling ?? {}, knobs, context.hasCode || context.keepsCalls);
      const advice = advise(failure, retry, sampling !== undefined, context, options);
      const saved = context.keepsCalls ? "" : saveThinking(context.thinking ?? "", loop, context.freeTokens);
      const { savedThinking: label } = wordingFor(context.chinese);
      ownWords = [...(saved ? [label] : []), ...advice.flatMap((sentence) => sentence.split("{sample}"))];
      const filled = withSample(advice.join(" "), loop?.sample ?? "");
      return { action: "retry", retry, sampling, note: `${saved && `${label} ${quote(saved)}`}\n${filled}`.trim() };
    },
    refill() {
      isOnTrial = false;
      budget = createRetryBudget(retries);
      // A file may be sent again some steps later, but thinking that led on is no relapse.
      earlierCuts = earlierCuts.filter(({ channel }) => channel === "tool");
    },
    isEcho: (text) => isEcho(text, ownWords),
    get isOnTrial() {
      return isOnTrial;
    },
    get earlierCuts() {
      return earlierCuts;
    },
    get retriesSpent() {
      return retries - budget.remaining;
    },
  };
}
