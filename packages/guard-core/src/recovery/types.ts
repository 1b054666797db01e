import type { LoopChannel, LoopSensitivity } from "../repetition/types.ts";
import type { ReplyBlock, ReplyFinding } from "../replies/reply-watcher.ts";
import type { Sampling, SamplingKnob } from "./sampling.ts";
import type { EndedReply, Stall, StallContext } from "./stalls.ts";
import type { Task } from "./task.ts";

/** Each is read when it is needed, so the object may change between replies. */
export interface RecoveryOptions {
  /** Retries in a row with no progress between them. 3 by default. */
  retries?: number | undefined;
  sensitivity?: LoopSensitivity | undefined;
  /** The parts of a reply to watch. All three by default. */
  channels?: readonly LoopChannel[] | undefined;
  exemptTools?: readonly string[] | undefined;
  /** Whether a retry may change the sampling and the thinking level. True by default. */
  loosenSampling?: boolean | undefined;
  /** Whether to ask again after a reply that ends with the work undone. True by default. */
  stalls?: boolean | undefined;
  /** If it is set, one `fallback` comes before a `stop`. */
  fallbackModel?: unknown;
  /** Your own wording, sent from the first retry on. `{sample}` stands for the repeated text, quoted. */
  correction?: string | undefined;
  /** Your own wording from the second retry on. */
  forcefulCorrection?: string | undefined;
}

/** What is known of a request when its reply begins. */
export interface RecoveryRequest extends Partial<Task> {
  model?: string | undefined;
  /** The caller's own sampling, before any change of ours. */
  sampling?: Sampling | undefined;
  /** What this API or model cannot take, or ignores. */
  refused?: readonly SamplingKnob[] | undefined;
  /** Whether to correct in Chinese. By default that follows `request`. */
  chinese?: boolean | undefined;
}

/** What the host knows once the reply has ended. */
export interface EndContext extends Pick<StallContext, "tools" | "failedCalls"> {
  /** What is left of the context window. */
  freeTokens?: number | undefined;
  /** Whether the host would run the complete calls before this loop, and keep them in the context. */
  keepsCalls?: ((loop: ReplyFinding) => boolean) | undefined;
  /** Whether the step of `failedCalls` changed nothing, so that the host can leave it out of the retry. */
  stepIsVoid?: boolean | undefined;
  /** The file of a failed edit, if the model has not read it. */
  unreadFile?: string | undefined;
  /** False if something else will deal with a stall. */
  stalls?: boolean | undefined;
  /** False if the reply has been shown and cannot be taken back. A loop then stops, and a stall is accepted. */
  mayRetry?: boolean | undefined;
}

export interface ReplyEnd extends EndedReply {
  /** The server's own finish reason. */
  reason?: string | undefined;
  /** Set if the request failed, or the stream broke. `transient` says that the host would try it again. */
  error?: { message: string; transient: boolean } | undefined;
}

/** A `refusal` is an error on a request whose sampling was changed. It spends no retry. */
export type Failure =
  { kind: "loop"; finding: ReplyFinding } | { kind: "stall"; stall: Stall } | { kind: "echo" } | { kind: "refusal" };

/** How to ask again: leave the failed reply out of the request, and change it in these ways. */
export interface Attempt {
  /** To add at the end of the last message. Often empty. */
  correction: string;
  sampling?: Sampling | undefined;
  /** Leave out the step before the failed reply too. */
  withoutStep?: boolean | undefined;
  /** `less` is the lowest level that still thinks, and `least` the lowest of all. */
  thinking?: "less" | "least" | undefined;
}

export type RecoveryDecision = (
  | { action: "accept" /** A stall that no retry cured. */; failure?: Failure }
  | ({ action: "retry"; failure: Failure /** Counts from 1. */; retry: number } & Attempt)
  /** Send the original request to the other model. */
  | { action: "fallback"; failure: Failure }
  | { action: "stop"; failure: Failure /** The last loop. */; finding: ReplyFinding }
) & {
  /** Knobs that this model has now proved to refuse. Pass them as `refused` from here on. */
  refusal?: { knobs: SamplingKnob[]; error: string };
};

export interface WatchedReply {
  /** Returns a finding when a block first becomes `suspect`, and when it is a `loop`. Close the stream on a loop. */
  push(block: ReplyBlock, delta: string): ReplyFinding | undefined;
  /** The raw JSON arguments of a tool call so far. */
  argumentsOf(blockIndex: number): string;
  /** Call it once: after a cut, an error or the reply's own end. */
  end(reply: ReplyEnd, context?: EndContext): RecoveryDecision;
}

export interface Recovery {
  /** Call it for each request, retries included. */
  watch(request?: RecoveryRequest): WatchedReply;
  /** Call it for each new tool call that has a new result. It refills the retries. `failed` marks a call that did nothing. */
  progress(result?: { failed?: boolean | undefined }): void;
  /** Other sampling for the next request, to break a tool loop. It spends no retry. */
  loosen(request: RecoveryRequest): Attempt;
  readonly retriesLeft: number;
}
