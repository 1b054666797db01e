import { stemmer } from "stemmer";

export interface Token {
  /** Lower case, with contractions spelt out. */
  text: string;
  /** The same for all inflections of an English word; otherwise `text`. */
  stem: string;
  /** A `symbol` is an identifier, path, number or anything in backticks. */
  kind: "word" | "symbol" | "operator";
}

export interface TokenizedNote {
  /** The stretches between punctuation marks. */
  phrases: Token[][];
  /** Code as it was written, by its folded form: `Foo()` and `foo` fold alike but are not the same thing. */
  spellings: [folded: string, written: string][];
  /** False when the note is all in one case, so that its case says nothing. */
  isMixedCase: boolean;
}

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
/** NFKC turns one character into as many as 18. Ordinary text gains a few, from ligatures and ellipses. */
const MAX_GROWTH_CHARS = 200;
const CONTRACTIONS = { "'ll": " will", "'m": " am", "'re": " are", "'ve": " have", "'d": " would", "'s": "" };

export const isChinese = (text: string): boolean => /^\p{sc=Han}/u.test(text);
export const stemOf = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(word) : word);
export const textOf = (tokens: readonly Token[]): string => tokens.map((token) => token.text).join(" ");

function tokenPattern(): RegExp {
  const letter = `[[\\p{L}\\p{N}\\p{M}_]--[${UNSPACED}]]`;
  const sigil = `(?<!${letter}|[.\\-])(?:--?|[$@#]|[~.*]{0,2}[\\/\\\\]|(?:\\*\\*\\/)?\\*?\\.)`;
  const joiner = "[.\\/\\\\@#]|::|:\\/\\/|:(?=\\d)|(?<=\\d)[,\\-](?=\\d)";
  const operator = [
    // Punctuation in quotes is what the note is about: split on ",", not on ";".
    "(?<=(?:^|\\s)[\"'])[.,;:!?_\\/\\\\\\-]{1,3}(?=[\"'])",
    "[!\\-*\\/]?[<>=&\\|+%^]+",
    "[\\p{Sm}--[~]]|\\p{Sc}",
    `(?<!${letter}|!)[!~](?=${letter}|\\()`,
    "(?<=\\s)(?:\\?\\?|\\*\\*?|\\/\\/?)(?=\\s)",
    `(?<=${letter})(?:(?:\\?\\.|\\*)(?=${letter})|(?:--|#)(?!${letter}))`,
  ].join("|");
  const word = `(?:${sigil})?${letter}+(?:(?:${joiner})${letter}+)*(?:(?<=\\/${letter}+)\\/)?`;
  const pause = "[.,;:!?\\(\\)\\[\\]\\n。、—–]|\\s-+\\s";
  return new RegExp(`\`([^\`]+)\`|(${word})|([${UNSPACED}]+)|(${operator})|(${pause})`, "gv");
}

/** Removes what only decorates a note: width, invisible marks, bullets, quoting and emphasis around the whole. */
function undecorate(note: string): string {
  // Sorting a run of combining marks takes quadratic time, and no language stacks this many.
  return note
    .replace(/(\p{M}{8})\p{M}+/gu, "$1")
    .normalize("NFKC")
    .slice(0, note.length + MAX_GROWTH_CHARS)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .trim()
    .replace(/^(?:[>*+#-]+\s+)+/, "")
    .replace(/^(_{1,3}|`{1,3})([^`_]+)\1(?=[.!]*$)/, "$2")
    .replace(/^<([\p{L} ]+)\/?>$/u, "$1")
    .replace(/\b(?:can't|cannot)/gi, "can not")
    .replace(/\bwon't/gi, "will not")
    .replace(/n't\b/gi, " not")
    .replace(/(?<=\p{L})'(?:ll|m|re|ve|d|s)\b/giu, (end) => CONTRACTIONS[end.toLowerCase() as "'s"] ?? end);
}

/**
 * Makes a function that splits a note into words, symbols and operators; other punctuation only ends a phrase.
 * Chinese is split into `knownWords` and, between them, single characters.
 */
export function createTokenizer(knownWords: readonly string[]): (note: string) => TokenizedNote {
  const pattern = tokenPattern();
  const longestFirst = knownWords
    .filter((word) => word.length > 1 && isChinese(word))
    .sort((a, b) => b.length - a.length);
  const byFirstLetter = Map.groupBy(longestFirst, (word) => word.codePointAt(0));

  function splitUnspaced(run: string): Token[] {
    const tokens: Token[] = [];
    for (let at = 0; at < run.length; ) {
      const letter = run.codePointAt(at) as number;
      const text = byFirstLetter.get(letter)?.find((word) => run.startsWith(word, at)) ?? String.fromCodePoint(letter);
      tokens.push({ text, stem: text, kind: "word" });
      at += text.length;
    }
    return tokens;
  }

  function scan(source: string, spellings: TokenizedNote["spellings"]): Token[][] {
    let phrase: Token[] = [];
    const phrases = [phrase];
    for (const [, code, word, unspaced, operator] of source.matchAll(pattern)) {
      if (code) {
        const tokens = scan(code, []).flat();
        for (const token of tokens) if (token.kind === "word") token.kind = "symbol";
        phrase.push(...tokens);
        spellings.push([tokens.map((token) => token.stem).join(" "), code.replace(/\s+|\(\)$/g, "")]);
      } else if (word) {
        const text = word.toLowerCase();
        const isPlain = /^[\p{L}\p{M}]+$/u.test(word) && !/\p{Ll}\p{Lu}/u.test(word);
        const stem = stemOf(text);
        phrase.push({ text, stem, kind: isPlain ? "word" : "symbol" });
        if (!isPlain) spellings.push([stem, word]);
      } else if (unspaced) phrase.push(...splitUnspaced(unspaced));
      else if (operator) phrase.push({ text: operator, stem: operator, kind: "operator" });
      else if (phrase.length > 0) {
        phrase = [];
        phrases.push(phrase);
      }
    }
    return phrases.filter((tokens) => tokens.length > 0);
  }

  return (note) => {
    const spellings: TokenizedNote["spellings"] = [];
    const phrases = scan(undecorate(note), spellings);
    return { phrases, spellings, isMixedCase: /\p{Ll}/u.test(note) && /\p{Lu}/u.test(note) };
  };
}
