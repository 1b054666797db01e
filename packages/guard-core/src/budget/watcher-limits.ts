/** How much a watcher reads, writes and waits. At about four characters a token, a full request is 8,000 tokens. */
export const WATCHER_LIMITS = {
  maxUpdateChars: 24_000,
  maxContextChars: 32_000,
  maxOutputTokens: 4096,
  updateTimeoutMs: 120_000,
  finalWaitMs: 30_000,
} as const;

/** Time for one short reply of a hosted model. */
const MIN_FINAL_WAIT_MS = 5000;
/** Low even for code, so that a review fits whatever the tokenizer. */
const CHARS_PER_TOKEN = 2;

/** How long to wait for the last review: about as long as the run took. */
export const finalWaitAfter = (runMs: number) =>
  Math.min(WATCHER_LIMITS.finalWaitMs, Math.max(MIN_FINAL_WAIT_MS, runMs));

/** Shares a context window between a review and its reply. 0 stands for an unknown size. */
export function fitWindow(windowTokens: number, thinksHard: boolean) {
  const window = windowTokens || Infinity;
  const outputTokens = Math.min(WATCHER_LIMITS.maxOutputTokens * (thinksHard ? 4 : 1), Math.floor(window / 4));
  const inputChars = Math.min(WATCHER_LIMITS.maxContextChars, (window - outputTokens) * CHARS_PER_TOKEN);
  return { outputTokens, inputChars };
}
