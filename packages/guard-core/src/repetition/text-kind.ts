import { profileText, type TextProfile } from "./text-profile.ts";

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

const PLACEHOLDER = /^.{0,16}?(?:\p{L}{4,16}(?:\.{3}|…)\s*){16,}.{0,16}$/su;
/** Words that are part of a value: literals, hexadecimal numbers and the keys of records. */
const VALUE_WORDS = /\b(?:true|false|null|none|nil|nan|undefined|0x[\da-f]+)\b|""|''|\[\]|"\w+":|(?<=[{,]\s*)\w+:/gi;
const BASE64 = /^[A-Za-z\d+/\n]+$/;
const SYLLABLE_OR_BLANK_LINE = /[a-z]{3}|\n\n/;
const CODE_LINE = /[;{},>|]$|[a-z][._][a-z]{2}|(?<![\\a-z])[a-z]{3,24}\(|^\s+[\w-]+: /;
const COMMENT_LINE = /^\s*(?:\/\*|\*\/|\/\/)|^ (?: {2})*\*(?: |$)/;
const JSON_ESCAPE = /\\(?:u([\da-fA-F]{4})|(.))/gs;

/** Rows of a grid are at least this wide; the narrowest long grid in the calibration corpus has 32 columns. */
const MIN_ROW_CHARS = 24;

/** Undoes JSON string escapes well enough to classify text that may begin or end inside one. */
export function unescapeJson(raw: string): string {
  return raw.replace(JSON_ESCAPE, (_, hex: string | undefined, letter: string) => {
    if (hex !== undefined) return String.fromCharCode(Number.parseInt(hex, 16));
    if (letter === "n") return "\n";
    return letter === "t" || letter === "r" ? " " : letter;
  });
}

const isCodeLine = (line: string) => CODE_LINE.test(line) || COMMENT_LINE.test(line);

function isData(excerpt: string, lineCount: number): boolean {
  if (BASE64.test(excerpt) && !SYLLABLE_OR_BLANK_LINE.test(excerpt)) return true;
  if (excerpt.includes("=")) return false;
  const values = excerpt.replace(VALUE_WORDS, "0");
  const { ink, digits, letters, inWords, cjk } = profileText(values);
  if (inWords + cjk > 0.15 * ink) return false;
  if (digits > 0.1 * ink && digits > letters) return true;
  const hasRows = lineCount >= 2 && excerpt.length >= MIN_ROW_CHARS * lineCount && ink > 0.2 * excerpt.length;
  return hasRows && letters < 0.1 * ink;
}

function kindByShares({ ink, spaces, cjk, letters, digits, inWords, inPlainWords }: TextProfile): TextKind {
  if (cjk > 0.4 * ink) return "cjk";
  if (inPlainWords > 0.66 * ink && spaces > 0.05 * ink) return "prose";
  if (inWords > 0.6 * ink) return "listing";
  return letters + digits + cjk > 0.05 * ink ? "notation" : "symbols";
}

/** Classifies an excerpt by shares of its non-blank characters. The shares were read off the calibration corpus. */
export function classifyText(excerpt: string): TextKind {
  if (PLACEHOLDER.test(excerpt)) return "placeholder";
  const lines = excerpt.split("\n").filter((line) => line.trim() !== "");
  if (isData(excerpt, lines.length)) return "data";
  const isCode = lines.length >= 3 && lines.filter(isCodeLine).length >= lines.length / 2;
  return isCode ? "code" : kindByShares(profileText(excerpt));
}
