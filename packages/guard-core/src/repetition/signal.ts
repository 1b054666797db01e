import type { Stream } from "./stream.ts";
import type { TextKind } from "./text-kind.ts";
import type { LoopSignal } from "./types.ts";

/** One rule for recognising a loop. To add one, implement this and list it in `detector.ts`. */
export interface Signal {
  /** The name of its latest pressure. */
  readonly name: LoopSignal;
  /** Where the repetition behind the latest pressure began. Never inside a surrogate pair. */
  readonly onset: number;
  /** Reads the stream's latest block. Returns the pressure: evidence over its limit, so 1 is a loop at `normal`. */
  measure(stream: Stream): number;
  /** Whether text that ran to the output limit with this pressure was looping. By default, `isEnoughAtLimit`. */
  loopsAtLimit?(stream: Stream, pressure: number): boolean;
  /** Drops the evidence that has built up, because the repetition was meant. */
  forgive?(): void;
}

/** Characters of evidence that make a loop, by kind of text. A kind that is absent never makes one. */
export type Limits = Readonly<Partial<Record<TextKind, number>>>;

/** Below this no signal is near a limit, so the text need not be classified. */
export const MIN_EVIDENCE_CHARS = 256;

export function limitFor(limits: Limits, stream: Stream): number {
  return limits[stream.kind()] ?? Number.POSITIVE_INFINITY;
}
