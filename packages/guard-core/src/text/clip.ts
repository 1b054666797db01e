const MAX_SAMPLE_CHARS = 200;

/** The last `maxChars` of `text` at most, without half a surrogate pair. */
export function lastChars(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : text.slice(-maxChars).replace(/^[\udc00-\udfff]/, "");
}

/** The first `maxChars` of `text` at most, without half a surrogate pair. */
export function firstChars(text: string, maxChars: number): string {
  return text.slice(0, maxChars).replace(/[\ud800-\udbff]$/, "");
}

/** The start of `text`, short enough to quote. */
export const sampleOf = (text: string): string => firstChars(text, MAX_SAMPLE_CHARS);
