import type { Stream } from "./stream.ts";
import type { TextKind } from "./text-kind.ts";
import type { LoopChannel, LoopSignal } from "./types.ts";

/** What every signal's state says about its latest pressure. */
export interface Evidence {
  name: LoopSignal;
  /** Where the repetition began. Never inside a surrogate pair. */
  onset: number;
}

/** One rule for recognising a loop. It changes nothing but the state it is given. List a new one in `detector.ts`. */
export interface Signal<State extends Evidence = Evidence> {
  start(channel: LoopChannel): State;
  /** Reads the stream's latest block. Returns the pressure: evidence over its limit, so 1 is a loop at `normal`. */
  measure(state: State, stream: Stream): number;
  /** Whether text that ran to the output limit with this pressure was looping. By default, `isEnoughAtLimit`. */
  loopsAtLimit?(state: State, stream: Stream, pressure: number): boolean;
  /** Drops the evidence that has built up, because the repetition was meant. */
  forgive?(state: State): void;
}

/** Characters of evidence that make a loop, by kind of text. A kind that is absent never makes one. */
export type Limits = Readonly<Partial<Record<TextKind, number>>>;

/** Below this no signal is near a limit, so the text need not be classified. */
export const MIN_EVIDENCE_CHARS = 256;

export function limitFor(limits: Limits, stream: Stream): number {
  return limits[stream.kind()] ?? Number.POSITIVE_INFINITY;
}
