// Control characters other than tab and newline, and the bidirectional overrides that reorder a line.
const UNSAFE_IN_TERMINAL = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text inert for display: it can no longer move the cursor, set the title or restyle the screen. */
export function terminalSafe(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE_IN_TERMINAL, "\ufffd");
}

/** Makes text inert between prompt tags: it can neither close the tag nor open another. */
export function escapeTagText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
