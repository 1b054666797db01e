// What a wrapper tells the shared code about its client library.
import type { Sampling } from "../recovery/sampling.ts";
import type { ChatMessage } from "../recovery/task.ts";
import type { Failure, RecoveryOptions } from "../recovery/types.ts";
import type { ToolShape } from "../recovery/written-call.ts";
import type { LoopChannel } from "../repetition/types.ts";
import type { ToolMessage } from "./past-calls.ts";
import type { Spent } from "./usage.ts";

export interface GuardOptions<Model> extends RecoveryOptions {
  /** Gets one attempt once the retries are spent. */
  fallbackModel?: Model | undefined;
  /** Passes nothing on until the reply is settled. Structured output is always held in this way. */
  buffer?: boolean | undefined;
  /** Says that the consumer drops what it has shown at a retry mark, so that text which loops can be retried. */
  takeBack?: boolean | undefined;
  /** Whether tool calls that go round in circles get notes and a stop. True by default. */
  toolLoops?: boolean | undefined;
  /** Called before the model is asked again. */
  onRetry?: ((failure: Failure) => void) | undefined;
}

/** How one request differs from the caller's. */
export interface Change<Model> {
  /** To add at the end of the last message. */
  note: string;
  sampling?: Sampling | undefined;
  thinkingLevel?: "low" | "none" | undefined;
  model?: Model | undefined;
}

/** What one part of a stream holds. A reply that was not streamed is one part. */
export interface Reading {
  /** `block` is the same for all the pieces of one thought, text or call. */
  pieces?: { block: string; channel: LoopChannel; toolName?: string | undefined; text: string }[];
  /** Output that a second request could not replace: an image, audio, a refusal, or a tool that the provider ran. */
  isFinal?: boolean | undefined;
  /** `reason` is the server's own word. */
  finish?: { kind: "limit" | "calls" | "refused" | undefined; reason: string | undefined } | undefined;
  error?: unknown;
  usage?: object | undefined;
  /** A part that `waits` is held until other output or the verdict. One that `overtakes` passes the held parts. */
  timing?: "waits" | "overtakes" | undefined;
}

export interface ClientCall<Part, Model> {
  modelName: string;
  messages: readonly ChatMessage[];
  /** The tool calls and results in `messages`, from the message at `start` on. */
  toolMessages(start: number): ToolMessage[];
  tools: ToolShape[];
  sampling: Sampling;
  thinkingLevel: string | null | undefined;
  /** Whether to pass nothing on before the verdict. */
  holdsAll: boolean;
  takesBack: boolean;
  signal: AbortSignal;
  /** `signal` must close the request's connection. */
  send(change: Change<Model>, signal: AbortSignal): Promise<AsyncIterable<Part> | Iterable<Part>>;
  createReader(): (part: Part) => Reading;
  /** The parts that end a dropped reply. If the consumer has seen output of it, the last is the retry mark. */
  seam(wasSeen: boolean): Part[];
  /** Adds the other attempts to the usage that `part` reports, if it reports any. */
  addUsage(part: Part, others: Spent[]): Part;
}
