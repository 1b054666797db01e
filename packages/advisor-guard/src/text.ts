import type { Message } from "@earendil-works/pi-ai";

/** Keeps both ends, since commands put their verdict last. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(text.length - half)}`.toWellFormed();
}

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export const blocksOf = <Block>(content: string | Block[]) =>
  typeof content === "string" ? [{ type: "text" as const, text: content }] : content;

export function textOf(content: Message["content"]): string {
  return typeof content === "string"
    ? content
    : content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

/** Every string and number in a tree of plain data, in order. Copies no text. */
export function stringsOf(value: unknown, found: string[] = []): string[] {
  if (typeof value === "string" || typeof value === "number") found.push(String(value));
  else if (Array.isArray(value)) for (const part of value) stringsOf(part, found);
  else if (value && typeof value === "object" && !ArrayBuffer.isView(value) && !(value instanceof AbortSignal)) {
    for (const part of Object.values(value)) stringsOf(part, found);
  }
  return found;
}
