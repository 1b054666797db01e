/** Which part of a model's message a stream carries. `tool` is the raw JSON of a call's arguments. */
export type LoopChannel = "thinking" | "text" | "tool";

/** `high` cuts loops sooner and risks more good work; `low` does the opposite. */
export type LoopSensitivity = "low" | "normal" | "high";

/** The rule that found the repetition. */
export type LoopSignal = "exact-cycle" | "counting" | "failing-search" | "stale-text" | "reworded" | "flood";

export interface LoopDetectorOptions {
  readonly channel: LoopChannel;
  /** Defaults to `normal`. */
  readonly sensitivity?: LoopSensitivity | undefined;
}

export interface LoopFinding {
  /** `suspect` is worth recording and may clear again. `loop` is worth acting on and is final. */
  readonly level: "suspect" | "loop";
  readonly signal: LoopSignal;
  /** UTF-16 index where the repeats begin: `text.slice(0, onset)` is the text worth keeping. */
  readonly onset: number;
  /** UTF-16 code units consumed when this verdict was reached. */
  readonly at: number;
  /** At most 200 code units of what repeats, as well-formed Unicode. */
  readonly sample: string;
}

export type LoopVerdict = { readonly level: "ok" } | LoopFinding;

/** Watches one streamed block. Create a new one for each block. */
export interface LoopDetector {
  /** Consumes the next piece of the stream. The verdict does not depend on how the text was split. */
  push(delta: string): LoopVerdict;
}
