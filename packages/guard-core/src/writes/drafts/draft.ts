import { firstChars, lastChars } from "../../text/clip.ts";
import { countNewlines } from "../lines.ts";
import type { FileChange, TextEdit, TextSize } from "../size.ts";

/** A held edit. The draft's text is the `newText` of its last replacement, so that one can be continued. */
export interface HeldEdit {
  earlier: readonly TextEdit[];
  oldText: string;
}

/** A stretch of a draft that may only repeat the text before it. */
export interface Doubt {
  at: number;
  chars: number;
}

/** A call that gave a draft all of its text at once: a blocked `call`, or a `commit` that found no draft. */
export type Origin = "call" | "commit";

/** Text on its way to a file. Plain data; change it only through `applyDraftStep`. */
export interface Draft {
  /** The path as the model spelled it; empty while unknown. */
  path: string;
  /** The caller's fingerprint of the target when the draft began. */
  base: string;
  edit?: HeldEdit | undefined;
  /** Kept apart, so that an append costs its own length only. */
  parts: readonly string[];
  chars: number;
  newlines: number;
  /** What had arrived of the next line when the last part was cut. */
  expected: string;
  doubt?: Doubt | undefined;
  /** The content that the last commit attempt carried, so that a retry does not add it twice. */
  closing?: string | undefined;
  /** The draft is a call that arrived uncut, with nothing added since. */
  held?: boolean | undefined;
}

/** One change to a draft. A step holds only the text it adds, so a log of steps is linear in the draft's size. */
export type DraftStep =
  | { op: "open"; path: string; base: string; text: string; expected?: string; edit?: HeldEdit; from?: Origin }
  | { op: "append"; text: string; expected?: string; doubt?: Doubt; closing?: { skipped: string } }
  | { op: "remove"; at: number; chars: number }
  | { op: "rebase"; base: string }
  | { op: "close" };

function withText(draft: Pick<Draft, "path" | "base" | "edit">, text: string, expected: string): Draft {
  const { path, base, edit } = draft;
  return { path, base, edit, parts: [text], chars: text.length, newlines: countNewlines(text), expected };
}

/** Returns the draft after `step`, or undefined when none is open. Replaying a log of steps restores a draft. */
export function applyDraftStep(draft: Draft | undefined, step: DraftStep): Draft | undefined {
  if (step.op === "open") {
    const closing = step.from === "commit" ? step.text : undefined;
    return { ...withText(step, step.text, step.expected ?? ""), closing, held: step.from === "call" };
  }
  if (!draft || step.op === "close") return undefined;
  if (step.op === "rebase") return { ...draft, base: step.base };
  if (step.op === "remove") {
    const text = draft.parts.join("");
    const rest = withText(draft, text.slice(0, step.at) + text.slice(step.at + step.chars), draft.expected);
    return { ...rest, closing: draft.closing };
  }
  return {
    ...draft,
    parts: step.text === "" ? draft.parts : [...draft.parts, step.text],
    chars: draft.chars + step.text.length,
    newlines: draft.newlines + countNewlines(step.text),
    expected: step.expected ?? "",
    doubt: step.doubt,
    closing: step.closing && step.closing.skipped + step.text,
    held: draft.held && step.text === "",
  };
}

/** The write or edit that commits a draft. */
export function draftChange({ edit, parts }: Draft): FileChange {
  const text = parts.join("");
  return edit ? { edits: [...edit.earlier, { oldText: edit.oldText, newText: text }] } : { content: text };
}

/** The last `maxChars` of a draft at most. */
export function draftTail({ parts }: Draft, maxChars: number): string {
  let tail = "";
  for (let index = parts.length - 1; index >= 0 && tail.length <= maxChars; index--) tail = parts[index] + tail;
  return lastChars(tail, maxChars);
}

/** The first `maxChars` of a draft at most. */
export function draftHead({ parts }: Draft, maxChars: number): string {
  let head = "";
  for (let index = 0; index < parts.length && head.length < maxChars; index++) head += parts[index];
  return firstChars(head, maxChars);
}

/** Where a draft stands: enough for a model to continue it. */
export interface DraftSummary extends TextSize {
  /** The line that the next part begins, or continues when `midLine`. */
  nextLine: number;
  midLine: boolean;
  crlf: boolean;
  /** The last few lines, verbatim. The first may lack its start. */
  ending: string;
}

const ENDING_LINES = 5;
const ENDING_CHARS = 400;

/** Sums up a draft in constant time. */
export function summarizeDraft(draft: Draft): DraftSummary {
  const tail = draftTail(draft, ENDING_CHARS);
  const midLine = tail !== "" && !tail.endsWith("\n");
  return {
    lines: draft.newlines + (midLine ? 1 : 0),
    chars: draft.chars,
    nextLine: draft.newlines + 1,
    midLine,
    crlf: tail.includes("\r\n"),
    ending: tail
      .split("\n")
      .slice(-ENDING_LINES - (midLine ? 0 : 1))
      .join("\n"),
  };
}
