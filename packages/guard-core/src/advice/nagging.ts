import type { Token } from "./tokens.ts";
import type { WordTable } from "./word-table.ts";

export type NagTable = WordTable<"announcement" | "ordinal" | "emphasis">;

/** Longer numbers are more likely codes or line numbers, unless they are plainly counted: "#120", "120th". */
const isCount = (token: Token) => /^(?:\d{1,2}|#\d+|\d+(?:st|nd|rd|th|x)|x\d+|\d+\/\d+)$/.test(token.text);

/** Whether a phrase only announces a repeat: "Notice 5", "for the third time", "as I said". */
function isNagging(phrase: readonly Token[], words: NagTable, note: string): boolean {
  const classes = phrase.map((token) => (isCount(token) ? "ordinal" : words.classOf(token)));
  const unknown = phrase.filter((_, at) => !classes[at]);
  if (!classes.includes("announcement")) {
    // A number alone counts only when set off like "(3)" or "3.", since "88:" may be a line.
    const bare = phrase.length === 1 && /^\d+$/.test(phrase[0]?.text ?? "") ? phrase[0]?.text : undefined;
    if (bare) return note.startsWith(`${bare}.`) || note.includes(`${bare})`) || note.includes(`[${bare}]`);
    // "Not this one" is no counter.
    if (phrase.some((token) => token.text === "not" || token.text === "one")) return false;
    return (
      unknown.length === 0 &&
      (classes.includes("ordinal") || phrase.some((token) => /^(?:final|last)$/.test(token.text)))
    );
  }
  if (unknown.length === 0) return true;
  const [odd] = unknown;
  if (!odd || unknown.length > 1) return false;
  if (/^\d+$/.test(odd.text)) return phrase.some((token) => /^(?:remind|notic|repeat|time|次|遍)/.test(token.stem));
  // Shouted counters reach for ever louder adjectives, which no list holds.
  const isShouted = /^[a-z]+$/.test(odd.text) && note.includes(odd.text.toUpperCase());
  return (
    odd.kind === "word" && isShouted && (odd.text.endsWith("ly") || (phrase.length > 2 && classes.includes("ordinal")))
  );
}

/** Removes the counters and reminders that stand before and after what a note says. */
export function stripNagging(phrases: readonly Token[][], words: NagTable, note: string): Token[][] {
  // The full stop of "no. 8" ends a phrase.
  const isNumbered = (phrase: Token[]) => phrase.length === 1 && note.toLowerCase().includes(`no. ${phrase[0]?.text}:`);
  const isContent = (phrase: Token[]) => !isNagging(phrase, words, note) && !isNumbered(phrase);
  const start = phrases.findIndex(isContent);
  if (start < 0) return [];
  const [first = [], ...rest] = phrases.slice(start, phrases.findLastIndex(isContent) + 1);
  // "I told you twice that ..." has no punctuation to set it off.
  const that = first.findIndex((token) => token.text === "that");
  const isIntroduced = that > 0 && that < first.length - 1 && !isContent(first.slice(0, that));
  return [isIntroduced ? first.slice(that + 1) : first, ...rest];
}
