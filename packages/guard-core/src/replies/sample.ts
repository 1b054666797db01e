const MAX_SAMPLE_CHARS = 200;

/** The start of `text`, short enough to quote and with no broken character at its end. */
export function sampleOf(text: string): string {
  return text.slice(0, MAX_SAMPLE_CHARS).replace(/[\ud800-\udbff]$/, "");
}
