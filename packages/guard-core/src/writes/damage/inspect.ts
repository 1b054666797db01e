import type { TextEdit } from "../size.ts";
import { findEscaped, findFragment } from "./fragment.ts";
import { findPlaceholder } from "./placeholder.ts";
import { syntaxOf } from "./syntax.ts";
import type { WriteVerdict } from "./types.ts";
import { findUnfinished } from "./unfinished.ts";

export interface WriteInput {
  /** Only the name matters: its extension picks the syntax. */
  path: string;
  /** The file's present text; undefined for a new file. */
  before?: string | undefined;
  content: string;
}

/** A byte-order mark and trailing whitespace change no verdict. */
function bare(text: string): string {
  return (text.startsWith("\ufeff") ? text.slice(1) : text).trimEnd();
}

/**
 * Judges a whole-file write. It is damaging when a new comment stands in for existing code that would be lost, when
 * the text plainly stops mid-construct, or when it is only a piece of a file. Linear in the size of both texts.
 */
export function inspectWrite({ path, before, content }: WriteInput): WriteVerdict {
  const [old, text] = [bare(before ?? ""), bare(content)];
  if (old === text) return { level: "ok" };
  const syntax = syntaxOf(path);
  const placeholder = old ? findPlaceholder(old, text, syntax) : undefined;
  const damage =
    findEscaped(old, text) ?? placeholder ?? findUnfinished(path, syntax, old, text) ?? findFragment(old, text, syntax);
  return damage ? { level: "damaging", damage } : { level: "ok" };
}

/** Applies the placeholder rule to each replacement of an edit. A damage's `line` counts within that `newText`. */
export function inspectEdit({ path, edits }: { path: string; edits: readonly TextEdit[] }): WriteVerdict {
  const syntax = syntaxOf(path);
  for (const { oldText, newText } of edits) {
    const damage = findPlaceholder(bare(oldText), bare(newText), syntax);
    if (damage) return { level: "damaging", damage };
  }
  return { level: "ok" };
}
