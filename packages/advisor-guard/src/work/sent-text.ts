// Any extension may redact the agent's request, in any way and in any provider's format. So nothing is assumed about
// how: text goes to the watcher only if it can be found in what the provider was sent.

export const HIDDEN = "[hidden]";
/** A shorter start or end of a line is found anywhere by chance. */
const MIN_KEPT_CHARS = 8;
const WORD = /[\p{L}\p{N}]+/gu;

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

/** Some APIs carry a call's arguments as JSON inside a string. New text is near the end. */
function holds(strings: readonly string[], text: string): boolean {
  const escaped = JSON.stringify(text).slice(1, -1);
  return strings.findLastIndex((one) => one.includes(text) || (escaped !== text && one.includes(escaped))) >= 0;
}

/** `sent` holds the strings of the final payload, and `before` gives those of the messages that it was made from. */
export function createSentText(sent: readonly string[], before: () => readonly string[]) {
  let rewritten: string[] | undefined;

  function keepOfLine(line: string): string {
    if (!rewritten) {
      const untouched = new Set(before());
      rewritten = sent.filter((text) => !untouched.has(text));
    }
    const strings = rewritten;
    if (!line.trim() || holds(strings, line.trim())) return line;
    const startChars = longest(line.length, (length) => holds(strings, line.slice(0, length)));
    const endChars = longest(line.length - startChars, (length) => holds(strings, line.slice(-length)));
    // A word that the gap runs through goes whole.
    const start = line.slice(0, startChars).replace(/(?<![\p{L}\p{N}])[\p{L}\p{N}]+$/u, "");
    const end = line.slice(line.length - endChars).replace(/^[\p{L}\p{N}]+/u, "");
    return (start + HIDDEN + end).toWellFormed();
  }

  return {
    /** `text` without whatever the provider was not sent. */
    keep(text: string): string {
      if (holds(sent, text)) return text;
      const lines = text.split("\n").map(keepOfLine);
      return lines.filter((line, at) => line !== HIDDEN || lines[at - 1] !== HIDDEN).join("\n");
    },
    /** For text that no request has held yet: hides the words that the session has but the provider was not sent. */
    withoutWithheld(text: string, stored: readonly string[]): string {
      const isWithheld = (word: string) => holds(stored, word) && !holds(sent, word);
      const withheld = new Set([...new Set(text.match(WORD))].filter(isWithheld));
      return text.replace(WORD, (word) => (withheld.has(word) ? HIDDEN : word));
    },
  };
}
