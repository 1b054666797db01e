import { hashText } from "./fingerprint.ts";

/** Shorter text beside tool calls is narration, such as "Reading the next file.", and may repeat freely. */
const MIN_NARRATION_CHARS = 60;

/** Counts how many replies in a row said the same thing. */
export function createMessageCounter() {
  let lastKey: number | undefined;
  let times = 0;
  let toolsRanSince = false;

  return {
    add(text: string, hasCalls: boolean): number {
      const words = text.replace(/\s+/g, " ").trim();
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
