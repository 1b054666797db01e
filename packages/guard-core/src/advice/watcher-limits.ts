/** How much a watcher reads, writes and waits. At about four characters a token, a full context is 20,000 tokens. */
export const WATCHER_LIMITS = {
  maxUpdateChars: 24_000,
  maxContextChars: 80_000,
  /** One message, tool call or tool result within an update. */
  maxItemChars: 6000,
  /** Low even for code, so that a small context window also has room for the reply. */
  charsPerWindowToken: 2,
  maxOutputTokens: 4096,
  updateTimeoutMs: 120_000,
  finalWaitMs: 30_000,
  /** For the optional read-only tools. */
  maxToolCallsPerRequest: 4,
  maxToolResultChars: 8000,
  maxFileBytes: 2_000_000,
  maxSearchFiles: 20,
  /** Files remembered for telling whether a note has gone stale. */
  maxTrackedFiles: 512,
} as const;
