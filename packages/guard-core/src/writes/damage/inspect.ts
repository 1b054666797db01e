import type { TextEdit } from "../size.ts";
import { findCallTags } from "./call-tags.ts";
import { findEscaped, findFragment } from "./fragment.ts";
import { evidenceAt, summarizeLoss } from "./loss.ts";
import { findPlaceholder } from "./placeholder.ts";
import { syntaxOf } from "./syntax.ts";
import type { Damage, WriteVerdict } from "./types.ts";
import { findUnfinished } from "./unfinished.ts";

export interface WriteInput {
  /** Only the name matters: its extension picks the syntax. */
  path: string;
  /** The file's present text; undefined for a new file. */
  before?: string | undefined;
  content: string;
}

/** A byte-order mark and trailing whitespace change no verdict. */
const bare = (text: string) => (text.startsWith("\ufeff") ? text.slice(1) : text).trimEnd();

function findTags(before: string, text: string): Damage | undefined {
  const at = findCallTags(text, () => before);
  return at === undefined ? undefined : { kind: "tags", ...evidenceAt(text, at), loss: summarizeLoss([]) };
}

/**
 * Judges a whole-file write. It is damaging when a new comment stands in for code that would be lost, or when the text
 * stops inside something, is only a piece of a file, or ends in a tool call's tags. Linear in the size of both texts.
 */
export function inspectWrite({ path, before, content }: WriteInput): WriteVerdict {
  const [old, text] = [bare(before ?? ""), bare(content)];
  if (old === text) return { level: "ok" };
  const syntax = syntaxOf(path);
  const damage =
    findEscaped(old, text) ??
    findPlaceholder(old, text, syntax) ??
    findTags(old, text) ??
    findUnfinished(path, syntax, old, text) ??
    findFragment(old, text, syntax);
  return damage ? { level: "damaging", damage } : { level: "ok" };
}

/** Looks for a placeholder or a tool call's tags in each replacement. A damage's `line` counts within that `newText`. */
export function inspectEdit(input: Omit<WriteInput, "content"> & { edits: readonly TextEdit[] }): WriteVerdict {
  const syntax = syntaxOf(input.path);
  for (const { oldText, newText } of input.edits) {
    const [old, text] = [bare(oldText), bare(newText)];
    const damage = findPlaceholder(old, text, syntax) ?? findTags(input.before ?? old, text);
    if (damage) return { level: "damaging", damage };
  }
  return { level: "ok" };
}
