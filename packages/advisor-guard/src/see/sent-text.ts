// Any extension may redact the agent's request, in any way and in any provider's format. So text goes to the watcher
// only if it can be found in what the provider was sent.
import { parseArguments } from "@pi-guards/pi-kit";
import { someText, textsIn } from "../text.ts";

export const HIDDEN = "[hidden]";
/** A shorter start or end of a line is found anywhere by chance. */
const MIN_KEPT_CHARS = 8;
/** The same for a stretch between two gaps, which is looked for at this many places in a line. */
const MIN_BETWEEN_CHARS = 12;
const MAX_PLACES = 24;
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const LETTERS = `[[\\p{L}\\p{N}]--[${UNSPACED}]]+`;
const WORD = new RegExp(LETTERS, "gv");
/** Words joined as in an address, a number or a key. */
const JOINED_WORDS = new RegExp(`${LETTERS}(?:[\\-_.@+]+${LETTERS})*`, "gv");
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]{2,}`, "gv");

export type SentText = ReturnType<typeof createSentText>;

/** The greatest length up to `max` that passes `test`, which holds up to some length and not beyond. */
function longest(max: number, test: (length: number) => boolean): number {
  if (max < MIN_KEPT_CHARS || !test(MIN_KEPT_CHARS)) return 0;
  let [low, high] = [MIN_KEPT_CHARS, max];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (test(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Some APIs carry a call's arguments as JSON inside a string. New text is found at once, since it is at the end. */
function holds(data: unknown, text: string): boolean {
  const escaped = JSON.stringify(text).slice(1, -1);
  return someText(data, (one) => one.includes(text) || (escaped !== text && one.includes(escaped)));
}

/** A word that is partly hidden is hidden whole. */
const withoutLastWord = (text: string) => text.replace(/(?<![\p{L}\p{N}])[\p{L}\p{N}]+$/u, "");

/** What was sent of the part of a line between its first gap and its last. */
function keepBetween(strings: readonly string[], text: string): string {
  let [kept, from] = [HIDDEN, 0];
  for (const { index } of [...text.matchAll(/[\s"',;]+/g)].slice(0, MAX_PLACES)) {
    if (index < from) continue;
    const chars = longest(text.length - index, (length) => holds(strings, text.slice(index, index + length)));
    if (chars < MIN_BETWEEN_CHARS) continue;
    kept += withoutLastWord(text.slice(index, index + chars)) + HIDDEN;
    from = index + chars;
  }
  return kept;
}

/** `sent` is the final payload, and `before` gives what it was made from. That is read only if a text is missing. */
export function createSentText(sent: unknown, before: () => unknown = () => []) {
  let rewritten: string[] | undefined;

  function keepOfLine(line: string): string {
    if (!rewritten) {
      const untouched = new Set(textsIn(before()));
      rewritten = [...new Set(textsIn(sent))].filter((text) => !untouched.has(text)).reverse();
    }
    const strings = rewritten;
    if (!line.trim() || holds(strings, line.trim())) return line;
    const startChars = longest(line.length, (length) => holds(strings, line.slice(0, length)));
    const endChars = longest(line.length - startChars, (length) => holds(strings, line.slice(-length)));
    const start = withoutLastWord(line.slice(0, startChars));
    const end = line.slice(line.length - endChars).replace(/^[\p{L}\p{N}]+/u, "");
    return (start + keepBetween(strings, line.slice(startChars, line.length - endChars)) + end).toWellFormed();
  }

  return {
    /** `text` without whatever the provider was not sent. */
    keep(text: string): string {
      if (holds(sent, text)) return text;
      const lines = text.split("\n").map(keepOfLine);
      return lines.filter((line, at) => line !== HIDDEN || lines[at - 1] !== HIDDEN).join("\n");
    },
    /** Makes a screen for text that is in no request. It hides each word of `stored` that the provider was not sent. */
    withholding(stored: unknown): (text: string) => string {
      const texts = textsIn(sent);
      const whole = new Set([...texts, ...textsIn(texts.filter((one) => one.startsWith('{"')).map(parseArguments))]);
      const changed = textsIn(stored).filter((one) => !whole.has(one));
      const verdicts = new Map<string, boolean>();
      function isWithheld(word: string): boolean {
        const verdict = verdicts.get(word) ?? (holds(changed, word) && !holds(texts, word));
        verdicts.set(word, verdict);
        return verdict;
      }
      // Joined words are hidden together, whether the whole was withheld (10.0.1.2) or one part.
      const screenJoined = (joined: string) =>
        isWithheld(joined) || joined.match(WORD)?.some(isWithheld) ? HIDDEN : joined;
      // In scripts without spaces, each pair of characters counts as a word.
      function screenRun(run: string): string {
        const chars = [...run];
        const opensPair = chars.slice(1).map((next, at) => isWithheld(chars[at] + next));
        return chars.map((char, at) => (opensPair[at - 1] ? "" : opensPair[at] ? HIDDEN : char)).join("");
      }
      return (text) => text.replace(JOINED_WORDS, screenJoined).replace(UNSPACED_RUN, screenRun);
    },
  };
}
