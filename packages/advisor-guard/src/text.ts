import type { Message } from "@earendil-works/pi-ai";

/** Keeps both ends, since commands put their verdict last. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(text.length - half)}`.toWellFormed();
}

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export function textOf(content: Message["content"]): string {
  return typeof content === "string"
    ? content
    : content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

/** Every string and number in a tree of plain data, in order. Copies no text. The names of its fields go into `keys`. */
export function stringsOf(value: unknown, keys?: Set<string>, found: string[] = []): string[] {
  if (typeof value === "string" || typeof value === "number") found.push(String(value));
  else if (Array.isArray(value)) for (const part of value) stringsOf(part, keys, found);
  else if (value && typeof value === "object" && !ArrayBuffer.isView(value) && !(value instanceof AbortSignal)) {
    for (const [key, part] of Object.entries(value)) {
      keys?.add(key);
      stringsOf(part, keys, found);
    }
  }
  return found;
}

/** The same with the names of the fields, which in a call's arguments are the model's own text. */
export function namesAndStringsOf(value: unknown): string[] {
  const keys = new Set<string>();
  const strings = stringsOf(value, keys);
  return [...keys, ...strings];
}
