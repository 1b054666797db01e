import { stemmer } from "stemmer";

/** A note in the forms by which it is compared. */
export interface Reading {
  /** The stretches between punctuation marks, in lower case, with single spaces between words and operators. */
  clauses: string[];
  /** Identifiers, paths and whatever is in backticks or quotes, as written. */
  names: string[];
  /** Word stems, whole names and their parts, and pairs of Chinese or Japanese characters. */
  terms: Set<string>;
  /** False when the note is all in one case, so that its case says nothing. */
  isMixedCase: boolean;
  isQuestion: boolean;
}

/** NFKC turns one character into as many as 18. Ordinary text gains a few, from ligatures and ellipses. */
const MAX_GROWTH_CHARS = 200;
/** A note's point is made by then, and this bounds the time of each comparison. */
const MAX_TERMS = 120;

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const LETTER = `[[\\p{L}\\p{N}\\p{M}_]--[${UNSPACED}]]`;
const SIGIL = `(?<!${LETTER}|[.\\-])(?:--?|[$@#]|[~.*]{0,2}[\\/\\\\]|(?:\\*\\*\\/)?\\*?\\.)`;
const WORD = `(?:${SIGIL})?${LETTER}+(?:(?:[.\\/\\\\@#]|::|:(?=\\d))${LETTER}+)*`;
const OPERATOR = [
  // Punctuation in quotes is what the note is about: split on ",", not on ";".
  `(?<=["'\`])[.,;:!?\\/\\\\\\-]{1,3}(?=["'\`](?:\\s|[.,]|$))`,
  "[!\\-*\\/]?[<>=&\\|+%^]+|[\\p{Sm}\\p{Sc}]",
  `(?<!${LETTER}|!)!(?=${LETTER}|\\()`,
  "(?<=\\s)(?:\\?\\?|\\*\\*?|\\/\\/?)(?=\\s)",
  `(?<=${LETTER})(?:(?:\\?\\.|\\*)(?=${LETTER})|(?:--|#|\\/)(?!${LETTER}))`,
].join("|");
const PAUSE = "[.,;:!?\\(\\)\\[\\]\\n。、—–]|\\s-+\\s";
const QUOTED = /`+([^`]+)`|(?<![\p{L}\d])(?:"([^"]+)"|'([^']+)'(?![\p{L}\d]))/gu;
/** More than letters with one capital at most, and more than a number. */
const CODE_LIKE = /\p{Ll}\p{Lu}|[\p{L}\d][_./\\:@]+[\p{L}_]|^(?:--?|[._/$@])\p{L}|\p{L}{2}\d/u;

let tokenPattern: RegExp | undefined;

/** Removes what only decorates a note: width, invisible marks, bullets and emphasis around the whole. */
function undecorate(note: string): string {
  // Sorting a run of combining marks takes quadratic time, and no language stacks this many.
  return note
    .replace(/(\p{M}{8})\p{M}+/gu, "$1")
    .normalize("NFKC")
    .slice(0, note.length + MAX_GROWTH_CHARS)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .trim()
    .replace(/^(?:[>*+#-]\s+)+/, "")
    .replace(/^(_{1,3}|`{1,3})([^`_]+)\1(?=[.!]*$)/, "$2")
    .replace(/n't\b/gi, " not");
}

function termsOfWord(word: string): string[] {
  const parts = word.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\d+/gu) ?? [];
  const stems = parts.map((part) => stemmer(part));
  return stems.length > 1 ? [word.toLowerCase(), ...stems] : stems;
}

const pairsOf = (run: string) => Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2));

export function readNote(note: string): Reading {
  tokenPattern ??= new RegExp(`(${WORD})|([${UNSPACED}]+)|(${OPERATOR})|${PAUSE}`, "gv");
  const text = undecorate(note);
  const clauses: string[][] = [[]];
  const names = [...text.matchAll(QUOTED)].map(([, ...kinds]) => (kinds.find(Boolean) ?? "").trim());
  const terms = new Set<string>();
  for (const { 0: token, 1: word, 2: unspaced, 3: operator, index } of text.matchAll(tokenPattern)) {
    if (word || unspaced || operator) clauses.at(-1)?.push(token.toLowerCase());
    else clauses.push([]);
    if (word && (CODE_LIKE.test(word) || text[index + word.length] === "(")) names.push(word);
    if (terms.size >= MAX_TERMS) continue;
    for (const term of word ? termsOfWord(word) : unspaced ? pairsOf(unspaced.slice(0, MAX_TERMS)) : [])
      terms.add(term);
  }
  return {
    clauses: clauses.filter((tokens) => tokens.length > 0).map((tokens) => tokens.join(" ")),
    names: [...new Set(names)].filter(Boolean),
    terms,
    isMixedCase: /\p{Ll}/u.test(text) && /\p{Lu}/u.test(text),
    isQuestion: text.includes("?"),
  };
}
