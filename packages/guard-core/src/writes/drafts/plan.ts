import { firstChars } from "../../text/clip.ts";
import { countLines, countNewlines, hasWord } from "../lines.ts";
import { DEFAULT_WRITE_LIMITS, type FileChange, measureChange } from "../size.ts";
import { type Draft, type DraftStep, draftHead, draftTail, type Origin } from "./draft.ts";
import { findSeam } from "./seam.ts";

/** Text for a draft. `fragment` is what a cut left of the next line. `closing` marks the part that a commit carries. */
export interface DraftPart {
  text: string;
  fragment?: string;
  closing?: boolean;
}

/** A part's opening lines that repeat earlier ones. `line` is where they start, or would have. */
export interface Repeat {
  kind: "restart" | "ambiguous";
  line: number;
  lines: number;
  /** The start of the repeated text. */
  excerpt: string;
}

export type DraftPlan =
  { kind: "step"; step: DraftStep; repeat?: Repeat } | { kind: "too-large"; chars: number; maxChars: number };

/** How much of a cut line is remembered as evidence for the seam. */
const EXPECTED_CHARS = 120;
/** How far back, beyond the part's own length, a seam looks for the same lines. */
const SEAM_CONTEXT_CHARS = 4000;
/** Two texts that share this long an opening are attempts at the same file. */
const SAME_OPENING_CHARS = 200;
/** A shorter start of a line is shared by too many lines to mark a continuation. */
const TELLING_EXPECTED_CHARS = 12;
const EXCERPT_CHARS = 300;

function refuseSize(chars: number, maxChars: number): DraftPlan | undefined {
  return chars > maxChars ? { kind: "too-large", chars, maxChars } : undefined;
}

/** How a draft's first text arrived: cut after `fragment`, or all at once `from` a call. */
export interface Opening {
  fragment?: string | undefined;
  from?: Origin | undefined;
}

/** Plans a new draft that holds `change`, for the file whose fingerprint is `target.base`. */
export function planOpen(
  target: { path: string; base: string },
  change: FileChange,
  { fragment = "", from }: Opening = {},
  maxChars = DEFAULT_WRITE_LIMITS.maxDraftChars,
): DraftPlan {
  const open = {
    op: "open",
    ...target,
    expected: firstChars(fragment, EXPECTED_CHARS),
    ...(from && { from }),
  } as const;
  const refusal = refuseSize(measureChange(change).chars, maxChars);
  if (refusal) return refusal;
  if ("content" in change) return { kind: "step", step: { ...open, text: change.content } };
  const { oldText = "", newText = "" } = change.edits.at(-1) ?? {};
  return { kind: "step", step: { ...open, text: newText, edit: { earlier: change.edits.slice(0, -1), oldText } } };
}

/** Whether `text` opens as the draft does, and so is another attempt at the same file. */
export function opensLikeDraft(draft: Draft, text: string): boolean {
  const head = draftHead(draft, SAME_OPENING_CHARS);
  return !draft.edit && head !== "" && text !== "" && (text.startsWith(head) || head.startsWith(text));
}

/** Whether the draft begins with all of `text`: starting again with it would only lose lines. */
export function draftHolds(draft: Draft, text: string): boolean {
  return !draft.edit && draftHead(draft, text.length) === text;
}

/** Whether a whole-file write is plainly the rest of the draft, sent through the wrong tool. */
export function continuesDraft(draft: Draft, text: string): boolean {
  const firstLine = draftHead(draft, SAME_OPENING_CHARS).split("\n")[0] ?? "";
  if (draft.edit || text.startsWith(firstLine.trimEnd())) return false;
  if (draft.expected.length >= TELLING_EXPECTED_CHARS && text.startsWith(draft.expected)) return true;
  if (draft.expected !== "" && /^[ \t]/.test(text) && !/^[ \t]/.test(firstLine)) return true;
  const seam = findSeam(draftTail(draft, text.length + SEAM_CONTEXT_CHARS), text, "", "");
  return seam.kind === "restart" || (seam.kind === "ambiguous" && seam.distinctive === true);
}

/** Whether a part goes back to the top of the file, without getting as far as the draft's end. */
function startsOver(draft: Draft, text: string): boolean {
  if (text.length < SAME_OPENING_CHARS || draft.chars < SAME_OPENING_CHARS || !opensLikeDraft(draft, text))
    return false;
  return new Set(text.slice(0, SAME_OPENING_CHARS).split("\n").filter(hasWord)).size > 1;
}

/**
 * Plans adding a part. Lines that plainly restart are left out. Lines that might truly repeat are kept, and reported
 * so that the model can be asked; `planUnrepeat` takes its answer.
 */
export function planAppend(draft: Draft, part: DraftPart, maxChars = DEFAULT_WRITE_LIMITS.maxDraftChars): DraftPlan {
  const { text: sent, fragment = "" } = part;
  if (part.closing && sent === draft.closing) {
    return { kind: "step", step: { op: "append", text: "", closing: { skipped: sent } } };
  }
  let seam = findSeam(draftTail(draft, sent.length + SEAM_CONTEXT_CHARS), sent, draft.expected, fragment);
  if (seam.kind === "clean" && startsOver(draft, sent)) seam = { kind: "ambiguous", chars: sent.length };
  // Models resend a blocked call whole, and to name the extra copy would take a third.
  if (seam.kind === "ambiguous" && seam.distinctive && draft.held && seam.chars >= draft.chars)
    seam = { kind: "restart", chars: seam.chars };
  const repeated = seam.kind === "clean" ? "" : sent.slice(0, seam.chars);
  const skipped = seam.kind === "restart" ? repeated : "";
  const text = sent.slice(skipped.length);
  const refusal = refuseSize(draft.chars + text.length, maxChars);
  if (refusal) return refusal;

  const expected = firstChars(fragment, EXPECTED_CHARS) || (text === "" ? draft.expected : "");
  const step: DraftStep = { op: "append", text, expected, ...(part.closing && { closing: { skipped } }) };
  if (seam.kind === "clean") return { kind: "step", step };
  if (seam.kind === "ambiguous") step.doubt = { at: draft.chars, chars: seam.chars };
  const excerpt = firstChars(repeated, EXCERPT_CHARS);
  return {
    kind: "step",
    step,
    repeat: { kind: seam.kind, line: draft.newlines + 1, lines: countLines(repeated), excerpt },
  };
}

/**
 * Plans removing the lines that the model says it sent twice at the last ambiguous seam. Undefined unless `repeated`
 * is how the doubtful stretch begins; line endings need not match.
 */
export function planUnrepeat(draft: Draft, repeated: string): DraftStep | undefined {
  if (!draft.doubt || repeated === "") return undefined;
  const { at, chars } = draft.doubt;
  const doubtful = draft.parts.join("").slice(at, at + chars);
  const lines = doubtful.split("\n").slice(0, countLines(repeated));
  const bare = (text: string) => text.replaceAll("\r", "").replace(/\n$/, "");
  const wholeLines = doubtful.slice(0, lines.join("\n").length + 1);
  if (bare(wholeLines) === bare(repeated)) return { op: "remove", at, chars: wholeLines.length };
  const insideLine = countNewlines(doubtful) === 0 && doubtful.startsWith(repeated);
  return insideLine ? { op: "remove", at, chars: repeated.length } : undefined;
}
