import { createReadStream } from "node:fs";
import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";

/** Far beyond any reply; a file that is one endless line must not fill the memory. */
const MAX_LINE_CHARS = 64_000_000;

export interface SavedEntry {
  type: string;
  id?: string;
  parentId?: string | null;
  timestamp?: string;
  message?: AssistantMessage | ToolResultMessage | { role: "user" };
}

/** Node's readline would also split at U+2028, which JSON strings may hold. Yields undefined for an overlong line. */
async function* linesOf(path: string): AsyncGenerator<string | undefined> {
  let partial: string | undefined = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    for (const [index, piece] of (chunk as string).split("\n").entries()) {
      if (index > 0) {
        yield partial;
        partial = "";
      }
      partial = partial !== undefined && partial.length < MAX_LINE_CHARS ? partial + piece : undefined;
    }
  }
  yield partial;
}

const TEXT_FIELDS: Record<string, string> = { text: "text", thinking: "thinking", toolCall: "name", image: "data" };

function parseEntry(line: string): SavedEntry | undefined {
  try {
    const entry = JSON.parse(line);
    if (typeof entry.type !== "string") return undefined;
    if (entry.type !== "message") return { ...entry, message: undefined };
    if (entry.message.role !== "assistant" && entry.message.role !== "toolResult") return entry;
    const isWhole = (part: Record<string, string>) => typeof part[TEXT_FIELDS[part.type ?? ""] ?? "type"] === "string";
    return entry.message.content.every(isWhole) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a session one entry at a time. `entry` is undefined for a damaged line. */
export async function* readSession(path: string): AsyncGenerator<{ line: number; entry: SavedEntry | undefined }> {
  let line = 0;
  for await (const raw of linesOf(path)) {
    line++;
    const text = raw?.trim();
    if (text !== "") yield { line, entry: text === undefined ? undefined : parseEntry(text) };
  }
}
