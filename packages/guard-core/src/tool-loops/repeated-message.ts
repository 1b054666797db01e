import { hashText } from "../text/hash.ts";

/** Shorter text beside tool calls is narration, such as "Reading the next file.", and may repeat freely. */
const MIN_NARRATION_CHARS = 60;
/** A long message is known by its length and this much of each end. */
const COMPARED_CHARS = 8000;

/** Counts how many replies in a row said the same thing. */
export function createMessageCounter() {
  let lastKey: number | undefined;
  let times = 0;
  let toolsRanSince = false;

  return {
    add(text: string, hasCalls: boolean): number {
      const ends =
        text.length > 2 * COMPARED_CHARS
          ? text.slice(0, COMPARED_CHARS) + text.length + text.slice(-COMPARED_CHARS)
          : text;
      const words = ends.replace(/\s+/g, " ").trim();
      const isNarration = (hasCalls || toolsRanSince) && words.length < MIN_NARRATION_CHARS;
      toolsRanSince = hasCalls;
      if (!words) return 0;
      const key = hashText(words);
      times = key === lastKey && !isNarration ? times + 1 : 1;
      lastKey = key;
      return times;
    },
    reset(): void {
      lastKey = undefined;
    },
  };
}
