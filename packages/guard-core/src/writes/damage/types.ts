/** The part of the existing text that a write would lose. */
export interface Loss {
  /** Lines that hold a word; blanks and lone brackets do not count. */
  lines: number;
  /** The first few of the outermost lost lines, trimmed and clipped. */
  sample: string[];
}

/** What a text is in the middle of when it stops. */
export type Construct = "bracket" | "string" | "comment" | "statement" | "block" | "element" | "line";

export interface OpenConstruct {
  construct: Construct;
  /** Offset at which the construct starts. */
  at: number;
}

/** Why a write is damaging. `line` is 1-based in the new text, and `text` is that line, trimmed and clipped. */
export type Damage =
  | { kind: "placeholder" | "fragment" | "escaped" | "tags"; line: number; text: string; loss: Loss }
  | { kind: "unfinished"; construct: Construct; line: number; text: string; loss: Loss };

export type WriteVerdict = { level: "ok" } | { level: "damaging"; damage: Damage };
