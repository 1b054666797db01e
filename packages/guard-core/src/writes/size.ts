import { countLines } from "./lines.ts";

/** One replacement of an edit. */
export interface TextEdit {
  oldText: string;
  newText: string;
}

/** What a call puts into a file: all of its text, or replacements. */
export type FileChange = { content: string } | { edits: readonly TextEdit[] };

/** Characters are UTF-16 code units. */
export interface TextSize {
  lines: number;
  chars: number;
}

export interface WriteLimits {
  /** A call is oversized above this many lines. */
  maxLines: number;
  /** A call is oversized above this many characters. */
  maxChars: number;
  /** Size blocks after which a path is let through. */
  releaseAfterBlocks: number;
  /** The most a draft may hold. */
  maxDraftChars: number;
  /** Replies in a row whose writes get nowhere, after which one more cut reply stops the run. */
  maxStalledRounds: number;
}

/** 8,000 characters is about 2,000 tokens, which the smallest common output limits allow. */
export const DEFAULT_WRITE_LIMITS: Readonly<WriteLimits> = {
  maxLines: 200,
  maxChars: 8000,
  releaseAfterBlocks: 2,
  maxDraftChars: 10_000_000,
  maxStalledRounds: 3,
};

/** Files that are generated whole, so writing them in sections makes no sense. */
export const SIZE_EXEMPT_GLOBS: readonly string[] = [
  "package-lock.json",
  "*.min.js",
  "*.lock",
  "*.generated.*",
  "dist/**",
];

export type SizeVerdict = { level: "ok" | "released" | "oversized"; size: TextSize };

/** Judges the size of a call's new text, given how often its path was blocked already. */
export function judgeSize(
  change: FileChange,
  earlierBlocks = 0,
  limits: Pick<WriteLimits, "maxLines" | "maxChars" | "releaseAfterBlocks"> = DEFAULT_WRITE_LIMITS,
): SizeVerdict {
  const size = { lines: 0, chars: 0 };
  for (const text of "edits" in change ? change.edits.map((edit) => edit.newText) : [change.content]) {
    size.lines += countLines(text);
    size.chars += text.length;
  }
  if (size.lines <= limits.maxLines && size.chars <= limits.maxChars) return { level: "ok", size };
  return { level: earlierBlocks >= limits.releaseAfterBlocks ? "released" : "oversized", size };
}
