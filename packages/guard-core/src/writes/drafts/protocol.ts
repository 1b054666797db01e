import type { FileChange } from "../size.ts";
import type { Draft, Ending } from "./draft.ts";

/** The key of a file whose call was cut before its path. */
export const UNNAMED = "";

/** What is known of a file that the model has worked on. The user's next message resets it. */
export interface Attempts {
  /** The longest draft so far. Beginning again is progress only when it gets further. */
  furthest: number;
  /** A draft that the model worked on earns one reminder. */
  reminder?: "due" | "sent";
  /** The file was written, so text that comes later is no first part. */
  landed?: boolean;
}

export interface DraftState {
  /** By the caller's key for each file. This is all that needs storing. */
  drafts: Readonly<Record<string, Draft>>;
  /** A draft with no entry here was loaded from storage, and has been left alone since. */
  attempts: Readonly<Record<string, Attempts>>;
  /** `halted`: a call of this reply left a file unwritten. `held`: its key. `gained`: a draft or file got further. */
  reply: { halted?: boolean; held?: string; gained?: boolean };
  /** Replies that were halted and gained nothing, and replies since the last halted one. */
  stalls: number;
  calm: number;
}

export const NO_DRAFTS: DraftState = { drafts: {}, attempts: {}, reply: {}, stalls: 0, calm: 0 };

/** `key` is the same for every spelling of `path`. `base` changes with the file's bytes, and is absent if unknown. */
export interface FileRef {
  key: string;
  path: string;
  base?: string | undefined;
  exists?: boolean | undefined;
  /** Its text, if that was read. */
  text?: string | undefined;
}

/** Why the caller wants a whole call held. `doubt`: it may be cut short. `harm`: it would lose text. */
export interface Objection {
  doubt: boolean;
  harm: boolean;
}

export type DraftEvent =
  | { type: "user-message" }
  /** A reply has arrived, and none of its calls has run. `writes`: it has a write, edit or part, and whether one was cut. */
  | { type: "reply"; writes?: "whole" | "cut" | undefined }
  /** A write or edit that arrived whole. */
  | { type: "call"; file: FileRef; change: FileChange; objection?: Objection | undefined }
  /** What arrived of a write that was cut off, or of the first replacement of an edit. */
  | { type: "cut"; file: FileRef; change: FileChange; end: Ending }
  /** A write or edit was cut off with nothing to keep. */
  | { type: "lost" }
  | { type: "part"; file: FileRef; text: string; end: Ending }
  | { type: "commit"; file: FileRef; harm: boolean }
  /** The file as it is once the other calls of the reply that began its draft have run. */
  | { type: "seen"; file: FileRef }
  | { type: "landed"; file: FileRef }
  /** The file as it is before a `finish`. Other means, such as a script, may have made its draft needless. */
  | { type: "found"; file: FileRef }
  /** With `keepWrite`, a write that was set aside becomes the draft. */
  | { type: "discard"; file: FileRef; keepWrite?: boolean }
  /** The model is about to finish. */
  | { type: "finish" };

/** The draft has taken the text, or already had it. */
export type Kept = "added" | "held" | "replaced" | "known" | "taken-as-rest" | "over-file";
/** The draft is as it was, and the model has to answer. */
export type Question = "seam" | "whole-or-rest" | "unfinished" | "harm" | "unseen" | "tags";
export type Refusal = "no-draft" | "unnamed" | "other-draft" | "changed" | "too-large" | "shell";

export type DraftDecision =
  /** Make this change to the file. */
  | { action: "write"; change: FileChange }
  | { action: "keep"; reason: Kept; key: string; draft: Draft }
  | { action: "ask"; reason: Question; key: string; draft: Draft }
  | { action: "refuse"; reason: Refusal }
  | { action: "drop"; draft: Draft }
  | { action: "remind"; drafts: Draft[] }
  /** Run none of this reply's calls, and end the run. */
  | { action: "stop" }
  | { action: "none" };
