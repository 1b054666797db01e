import type { FileChange } from "../size.ts";
import type { Draft, Ending } from "./draft.ts";

/** The key of a file whose call was cut before its path. */
export const UNNAMED = "";

/** What is known of a file since the user's last message. */
export interface Attempts {
  /** The longest draft so far. Beginning again is progress only when it gets further. */
  furthest: number;
  reminded?: boolean;
  /** The file was written, so text that comes later is no first part. */
  landed?: boolean;
}

export interface DraftState {
  /** By the caller's key for each file. This is all that needs storing. */
  drafts: Readonly<Record<string, Draft>>;
  attempts: Readonly<Record<string, Attempts>>;
  /** `halted`: a call of this reply left a file unwritten. `gained`: a draft or file got further. */
  reply: { halted?: boolean; setback?: boolean; gained?: boolean };
  /** Replies with a setback and no gain, and replies since the last setback. */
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
}

/** Why the caller wants a whole call held. `doubt`: it may be cut short. `harm`: it would lose text. */
export interface Objection {
  doubt: boolean;
  harm: boolean;
}

export type DraftEvent =
  | { type: "user-message" }
  | { type: "reply" }
  /** A write or edit that arrived whole. `shell` marks text that a shell would still expand. */
  | { type: "call"; file: FileRef; change: FileChange; objection?: Objection | undefined; shell?: boolean | undefined }
  /** What arrived of a write or edit that was cut off. */
  | { type: "cut"; file: FileRef; change: FileChange; end: Ending }
  /** A write or edit was cut off with nothing to keep. */
  | { type: "lost" }
  | { type: "part"; file: FileRef; text: string; end: Ending }
  | { type: "commit"; file: FileRef; harm: boolean }
  /** The file as it is once the other calls of the reply that began its draft have run. */
  | { type: "seen"; file: FileRef }
  | { type: "landed"; file: FileRef }
  /** With `keepWrite`, a write that was set aside becomes the draft. */
  | { type: "discard"; file: FileRef; keepWrite?: boolean }
  /** The model is about to finish. */
  | { type: "finish" };

/** The draft has taken the text, or already had it. */
export type Kept = "added" | "held" | "replaced" | "known" | "taken-as-rest" | "over-file" | "aside-dropped";
/** The draft is as it was, and the model has to answer. */
export type Question = "seam" | "whole-or-rest" | "unfinished" | "harm" | "unseen" | "stale";
export type Refusal = "no-draft" | "unnamed" | "other-draft" | "changed" | "too-large" | "shell";

export type DraftDecision =
  /** Make this change to the file. */
  | { action: "write"; change: FileChange }
  | { action: "keep"; reason: Kept; key: string; draft: Draft }
  | { action: "ask"; reason: Question; key: string; draft: Draft }
  | { action: "refuse"; reason: Refusal }
  | { action: "drop"; draft: Draft }
  | { action: "remind"; drafts: Draft[] }
  | { action: "none" };
