import { lastChars } from "../../text/clip.ts";
import { countNewlines } from "../lines.ts";
import type { FileChange, TextEdit, TextSize } from "../size.ts";
import { ANCHOR_CONTEXT_CHARS, anchorOf } from "./seam.ts";

/**
 * How a text ends. `cut`: more was coming. `unsure`: it may be all. `open`: the model ended a part here.
 * `closed`: the model ended the file here.
 */
export type Ending = "cut" | "unsure" | "open" | "closed";

/** Text on its way to a file. Plain data. */
export interface Draft {
  /** The path as the model spelled it; empty while unknown. */
  path: string;
  /** The caller's fingerprint of the file when the draft began; absent if it could not be read. */
  base?: string | undefined;
  /** All that arrived, up to the last character. Kept apart, so that a new part costs its own length only. */
  parts: readonly string[];
  chars: number;
  newlines: number;
  end: Ending;
  /** For an edit, the text is the `newText` of the last replacement. */
  edit?: { earlier: readonly TextEdit[]; oldText: string } | undefined;
  /** It began as a call that arrived whole. `shell` marks stored text that a shell had yet to expand. */
  held?: "call" | "shell" | undefined;
  /** The last part, if it was not added. `write`: it may be the whole file. `tied`: the anchor did not settle its place. */
  aside?: { text: string; end: Ending; write?: boolean; tied?: boolean } | undefined;
  /** The model was told why this text may do harm, so a commit confirms it. */
  warned?: boolean | undefined;
}

export function newDraft(fields: Pick<Draft, "path" | "base" | "end" | "held" | "warned">, change: FileChange): Draft {
  const edits = "edits" in change ? change.edits : undefined;
  const { oldText = "", newText = "" } = edits?.at(-1) ?? {};
  const text = "content" in change ? change.content : newText;
  const edit = edits && { earlier: edits.slice(0, -1), oldText };
  return { ...fields, edit, parts: [text], chars: text.length, newlines: countNewlines(text) };
}

export function extend(draft: Draft, text: string, end: Ending): Draft {
  if (text === "") return { ...draft, end, aside: undefined };
  const size = { chars: draft.chars + text.length, newlines: draft.newlines + countNewlines(text) };
  return { ...draft, ...size, parts: [...draft.parts, text], end, aside: undefined, warned: undefined };
}

export const draftText = ({ parts }: Draft) => parts.join("");

export function changeOf(draft: Draft): FileChange {
  const { edit } = draft;
  if (!edit) return { content: draftText(draft) };
  return { edits: [...edit.earlier, { oldText: edit.oldText, newText: draftText(draft) }] };
}

/** The last `maxChars` of a draft at most. */
export function tailOf({ parts }: Draft, maxChars: number): string {
  let tail = "";
  for (let index = parts.length - 1; index >= 0 && tail.length <= maxChars; index--) tail = parts[index] + tail;
  return lastChars(tail, maxChars);
}

export interface DraftView extends TextSize {
  /** The write or edit that would commit the draft. */
  readonly change: FileChange;
  /** The end of the draft, which the next part has to begin with. It starts in `line`, after `offset` characters. */
  anchor: { text: string; line: number; offset: number; midLine: boolean };
}

/** Where a draft stands. Only `change` takes more than constant time. */
export function viewDraft(draft: Draft): DraftView {
  const tail = tailOf(draft, ANCHOR_CONTEXT_CHARS);
  const text = anchorOf(tail, draft.aside?.tied);
  const line = draft.newlines - countNewlines(text) + 1;
  const midLine = (tail.at(-text.length - 1) ?? "\n") !== "\n";
  return {
    lines: draft.newlines + (tail === "" || tail.endsWith("\n") ? 0 : 1),
    chars: draft.chars,
    anchor: { text, line, offset: draft.chars - text.length, midLine },
    get change() {
      return changeOf(draft);
    },
  };
}
