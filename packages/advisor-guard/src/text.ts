/** Keeps both ends, since commands put their verdict last. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(text.length - half)}`.toWellFormed();
}

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** Whether any string, number or field name in a tree of plain data passes `test`. It searches from the end. */
export function someText(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === "string" || typeof value === "number") return test(String(value));
  if (Array.isArray(value)) return value.findLastIndex((part) => someText(part, test)) >= 0;
  if (!value || typeof value !== "object" || ArrayBuffer.isView(value) || value instanceof AbortSignal) return false;
  return someText(Object.entries(value), test);
}

/** Every string, number and field name in a tree of plain data, last first. */
export function textsIn(value: unknown): string[] {
  const found: string[] = [];
  someText(value, (text) => found.push(text) < 0);
  return found;
}

export const charsIn = (value: unknown) => textsIn(value).reduce((sum, { length }) => sum + length, 0);
