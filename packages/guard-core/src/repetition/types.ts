/** Which part of a model's message a stream carries. `tool` is the raw JSON of a call's arguments. */
export type LoopChannel = "thinking" | "text" | "tool";

/** `high` cuts loops sooner and risks more good work; `low` does the opposite. */
export type LoopSensitivity = "low" | "normal" | "high";

/** The rule that found the repetition. */
export type LoopSignal =
  | "exact-cycle"
  | "counting"
  | "failing-search"
  | "stale-text"
  | "reworded"
  | "flood"
  | "template"
  | "gibberish"
  | "endless-path";

export interface LoopDetectorOptions {
  readonly channel: LoopChannel;
  /** Defaults to `normal`. */
  readonly sensitivity?: LoopSensitivity | undefined;
  /** The user's message. Repetition that it asks for is not cut, up to what was asked. */
  readonly request?: string | undefined;
  /** The cuts that this reply is a retry of. Tool arguments that are sent again are cut later. */
  readonly earlierCuts?: readonly EarlierCut[] | undefined;
  /** Whether other calls come before this one. A false cut would run half a batch, so it gets a resent call's room. */
  readonly followsCalls?: boolean | undefined;
  /** Whether the repetition is probably meant. It is then cut only after 30,000 repeated characters. */
  readonly hasRoom?: boolean | undefined;
}

/** What a retry needs to know of a cut. A reply watcher's finding will do. */
export interface EarlierCut {
  readonly channel: LoopChannel;
  readonly signal: string;
  readonly sample: string;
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
  /** About how many times the passage or pattern occurred; 0 where nothing repeats. */
  readonly repeats: number;
}

export type LoopVerdict = { readonly level: "ok" } | LoopFinding;

/** Watches one streamed block. Create a new one for each block. */
export interface LoopDetector {
  /** Consumes the next piece of the stream. The verdict does not depend on how the text was split. */
  push(delta: string): LoopVerdict;
  /** Call it when the output limit ended the block. Returns a loop if the block was repeating itself as it ended. */
  reachedLimit(): LoopFinding | undefined;
}
