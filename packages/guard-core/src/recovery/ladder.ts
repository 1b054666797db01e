// What each retry changes. Every rung is stronger than the one before.
import type { ReplyFinding } from "../replies/reply-watcher.ts";
import { loosen, type SamplingKnob } from "./sampling.ts";
import { saveThinking } from "./saved-thinking.ts";
import type { Attempt, EndContext, Failure, RecoveryOptions, RecoveryRequest } from "./types.ts";
import { quote, withSample, wordingFor } from "./wording.ts";

/** A failure, and all that decides how to ask again. */
export interface Rung {
  failure: Failure;
  /** Counts from 1. */
  retry: number;
  isLast: boolean;
  request: RecoveryRequest;
  context: EndContext;
  knobs: readonly SamplingKnob[];
  thinking: string;
  /** The cuts since the last progress, this one included. */
  cuts: readonly ReplyFinding[];
  /** How often the thinking has been turned down since the last progress. */
  thoughtLess: number;
  /** Whether this try gets room for repetition that is probably meant. */
  hasRoom: boolean;
}

const keepsCalls = ({ failure, context }: Rung) => failure.kind === "loop" && context.keepsCalls?.(failure.finding);

/** Whether the model gave up after a step that changed nothing, which can then leave the context. */
export const withoutStep = ({ failure, context }: Pick<Rung, "failure" | "context">) =>
  failure.kind === "stall" && failure.stall === "gave-up" && context.stepIsVoid === true;

/** Where the reply may have to copy code exactly, the first try is gentle, unless it is also the last. */
function samplingRung(rung: Rung): number {
  const { retry, isLast, request } = rung;
  return (request.hasCode && !withoutStep(rung)) || keepsCalls(rung) ? Math.max(retry - 1, isLast ? 1 : 0) : retry;
}

function samplingFor(rung: Rung) {
  // A penalty cures only repetition, and would distort a text that has to repeat.
  const penalizes = rung.cuts.length > 0 && !rung.hasRoom && rung.cuts.every(({ channel }) => channel !== "tool");
  const knobs = rung.knobs.filter((knob) => knob === "temperature" || penalizes);
  return loosen(rung.request.sampling ?? {}, knobs, samplingRung(rung));
}

function thinkingFor({ failure, cuts, thoughtLess }: Rung): Attempt["thinking"] {
  const usedUpLimit = failure.kind === "stall" && failure.stall === "thinking-limit";
  const loopedAgain = cuts.filter(({ channel }) => channel === "thinking").length > 1;
  if (thoughtLess > 0) return "least";
  return usedUpLimit || loopedAgain ? "less" : undefined;
}

/** The sentences of a correction, with `{sample}` still to be filled in. */
function sentencesFor(rung: Rung, isLoosened: boolean, own: RecoveryOptions): string[] {
  const { failure, retry, request } = rung;
  const words = wordingFor(request.chinese);
  const goOn = request.midTask ? words.carryOn : words.answer;
  // A model copies its own failed call, and words about that call would point at nothing.
  if (withoutStep(rung)) return rung.context.unreadFile ? [words.readFirst] : [];
  if (failure.kind === "stall" && failure.stall === "empty" && isLoosened && !rung.isLast) return [];
  if (failure.kind === "stall") return [words.stalls[failure.stall], request.midTask ? words.finish : goOn];
  // After an echo, any words of ours would be echoed too.
  if (failure.kind !== "loop") return [];

  const { channel, signal } = failure.finding;
  const calls = [
    ...(keepsCalls(rung) ? [words.earlierCallsRan] : []),
    ...(channel === "tool" && signal !== "repeated-call" ? [words.repetitiveArguments] : []),
  ];
  const custom = retry > 1 ? (own.forcefulCorrection ?? own.correction) : own.correction;
  if (custom) return [custom, ...calls];
  if (keepsCalls(rung)) return [...calls, words.carryOn];
  if (rung.hasRoom) return [words.mayBeMeant];
  const corrections = isLoosened ? samplingRung(rung) - 1 : retry;
  if (corrections <= 0) return [];
  return [
    corrections > 1 ? words.forcefulCorrection : words.correction,
    ...calls,
    channel === "tool" ? words.carryOn : goOn,
  ];
}

/** The next attempt, and the words of ours in it that a model might echo. */
export function climb(rung: Rung, options: RecoveryOptions): { attempt: Attempt; ownWords: string[] } {
  const loop = rung.failure.kind === "loop" ? rung.failure.finding : undefined;
  const sampling = samplingFor(rung);
  const thinking = options.loosenSampling === false ? undefined : thinkingFor(rung);
  const sentences = sentencesFor(rung, sampling !== undefined, options);
  const saved = keepsCalls(rung) ? "" : saveThinking(rung.thinking, loop, rung.context.freeTokens);
  const label = wordingFor(rung.request.chinese).savedThinking;
  const filled = withSample(sentences.join(" "), loop?.sample ?? rung.context.unreadFile ?? "");
  return {
    attempt: {
      correction: `${saved && `${label} ${quote(saved)}`}\n${filled}`.trim(),
      sampling,
      thinking,
      withoutStep: withoutStep(rung),
    },
    ownWords: [...(saved ? [label] : []), ...sentences.flatMap((sentence) => sentence.split("{sample}"))],
  };
}
