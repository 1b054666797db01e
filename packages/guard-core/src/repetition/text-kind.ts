/** What a stretch of text is. It decides how much repetition is normal there. */
export type TextKind =
  /** Sentences in an alphabetic script. */
  | "prose"
  /** Chinese, Japanese or Korean, where one character says as much as two or three letters. */
  | "cjk"
  /** Mostly words, but names and headings more than sentences. */
  | "listing"
  /** Equations, move sequences and other mixtures of letters, digits and signs. */
  | "notation"
  /** Source code, markup and table rows. */
  | "code"
  /** Values without words: number arrays, grids, pictures in characters, base64. */
  | "data"
  /** Punctuation, emoji or whitespace that forms no rows. */
  | "symbols"
  /** "Thinking... Thinking... ", which a provider may stream in place of hidden reasoning. */
  | "placeholder";

/** How much text to classify: several lines, yet soon all inside a loop that has just begun. */
export const EXCERPT_CHARS = 512;

const WHITESPACE = /\s+/g;
const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
const WORDS = /[\p{L}\p{M}]{2,}/gu;
const LOWER_CASE_WORDS = /(?<![\p{L}\p{M}])[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}]+/gu;
const LETTERS_AND_DIGITS = /[\p{L}\p{N}]+/gu;
const PLACEHOLDERS = /(?<!\p{L})\p{L}{4,}(?:\.{3}|…)/gu;
/** Words that are part of a value: literals, hexadecimal numbers and the keys of records. */
const VALUE_WORDS = /\b(?:true|false|null|none|nil|nan|undefined|0x[\da-f]+)\b|\b[a-z_]\w*["']?:(?=\s*[-\d["{tfn])/gi;
const DIGITS = /\d+/g;
const BASE64 = /^(?![^]*[a-z]{3})[A-Za-z\d+/\n]+$/;
const CODE_LINE = /[;{},>|]\s*$|[a-z][._][a-z]{2}|[a-z]{3}\(|^\s+[\w-]+: /;
const JSON_ESCAPE = /\\(?:u([\da-fA-F]{4})|([^]))/g;

/** Rows of a grid are at least this wide; the narrowest long grid in the calibration corpus has 32 columns. */
const MIN_ROW_CHARS = 24;

const charsMatching = (text: string, pattern: RegExp) => text.length - text.replace(pattern, "").length;

/** Undoes JSON string escapes well enough to classify text that may begin or end inside one. */
export function unescapeJson(raw: string): string {
  return raw.replace(JSON_ESCAPE, (_, hex: string | undefined, letter: string) => {
    if (hex !== undefined) return String.fromCharCode(Number.parseInt(hex, 16));
    if (letter === "n") return "\n";
    return letter === "t" || letter === "r" ? " " : letter;
  });
}

function isData(excerpt: string, lines: readonly string[], inkChars: number): boolean {
  if (BASE64.test(excerpt)) return true;
  if (excerpt.includes("=")) return false;
  const values = excerpt.replace(VALUE_WORDS, "0");
  if (charsMatching(values, WORDS) > 0.15 * inkChars) return false;
  const hasRows =
    lines.length >= 2 && excerpt.length / lines.length >= MIN_ROW_CHARS && inkChars > 0.2 * excerpt.length;
  return hasRows || charsMatching(values, DIGITS) > 0.1 * inkChars;
}

/** Classifies an excerpt by shares of its non-blank characters. The shares were read off the calibration corpus. */
export function classifyText(excerpt: string): TextKind {
  const inkChars = excerpt.length - charsMatching(excerpt, WHITESPACE);
  if (inkChars === 0) return "symbols";
  const share = (pattern: RegExp) => charsMatching(excerpt, pattern) / inkChars;
  const lines = excerpt.split("\n").filter((line) => line.trim() !== "");

  if (share(PLACEHOLDERS) > 0.8) return "placeholder";
  if (isData(excerpt, lines, inkChars)) return "data";
  if (lines.length >= 3 && lines.filter((line) => CODE_LINE.test(line)).length >= lines.length / 2) return "code";
  if (share(CJK) > 0.4) return "cjk";
  if (share(LOWER_CASE_WORDS) > 0.66) return "prose";
  if (share(WORDS) > 0.6) return "listing";
  return share(LETTERS_AND_DIGITS) > 0.05 ? "notation" : "symbols";
}
