import type { Advice, AdviceDecision, AdviceDoubt, AdviceRuling } from "./types.ts";

/** The gate's default limits. */
export const ADVICE_GATE_DEFAULTS = {
  /** An agent weighs one note, but takes a list for a new task. */
  notesPerUpdate: 1,
  /** More than a watcher delivers for one user message. */
  maxHeld: 32,
  /** Over ten times the worst flood on record, 309 calls. */
  maxHistory: 4096,
  /** About 300 words. */
  maxNoteChars: 2000,
  /** Room for a few notes like "You changed the tests to pass", but not for a flood. */
  maxUnanchoredPerTurn: 3,
} as const;

/** Limits default to `ADVICE_GATE_DEFAULTS`. */
export interface AdviceGateOptions<T extends Advice = Advice> {
  /** Notes that `endUpdate` returns at most. */
  notesPerUpdate?: number;
  /** Notes that may wait for a slot. */
  maxHeld?: number;
  /** Notes remembered for finding repeats, first in, first out. */
  maxHistory?: number;
  /** A longer note is cut to this length, ending in "…". */
  maxNoteChars?: number;
  /** Notes delivered for each user message that hold no file, name or quote from their update's `work`. */
  maxUnanchoredPerTurn?: number;
  /** More phrases to drop as filler, in any language. Case and punctuation are ignored. */
  extraFiller?: readonly string[];
  /** Called with every decision as it is made. Never show these to the advisor. */
  onDecision?: (decision: AdviceDecision<T>) => void;
}

export interface AdviceGate<T extends Advice = Advice> {
  /** Starts an update: notes that compete for the same slots. `work` is the text that the advisor was shown. */
  beginUpdate(options?: { work?: string }): void;
  /** Judges one note. Throws a `TypeError`, changing nothing, if it is not text with a known severity. */
  submit(advice: T): AdviceDecision<T>;
  /** This update's unsettled doubts, in the order of their notes. Settling them is optional. */
  doubts(): AdviceDoubt<T>[];
  /** Keeps or drops a doubtful note. Does nothing once the note is settled or has left the gate. */
  settle(doubt: AdviceDoubt<T>, ruling: AdviceRuling): void;
  /** Returns the notes to deliver: the most severe, and among equals the least doubtful, then the freshest. */
  endUpdate(): T[];
  /** Call it for each message from the user. Refills `maxUnanchoredPerTurn`, and marks the notes so far as answered. */
  beginUserTurn(): void;
  /** Drops this note from now on, at any severity, until `reset`. Notes like it become doubts. */
  mute(note: string): void;
  /** Replaces the limits, and keeps the notes. */
  setLimits(options: Omit<AdviceGateOptions, "extraFiller" | "onDecision">): void;
  /** Gives up on the held notes and returns them, most severe first. They still count as said. */
  flush(): T[];
  /** Forgets everything, so that old concerns can be raised again. Returns the notes that were still held. */
  reset(): T[];
}
