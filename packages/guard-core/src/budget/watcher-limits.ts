/** How much a watcher reads, writes and waits. At about four characters a token, a full request is 8,000 tokens. */
export const WATCHER_LIMITS = {
  maxUpdateChars: 24_000,
  maxContextChars: 32_000,
  maxOutputTokens: 4096,
  updateTimeoutMs: 120_000,
  finalWaitMs: 30_000,
} as const;
