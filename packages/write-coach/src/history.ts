import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Replacement } from "@pi-guards/guard-core/edits";
import { messageText } from "@pi-guards/guard-core/internal/text/message";

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** What the session's messages hold. They are stored after every gate and redactor has had its say. */
export function readHistory({ sessionManager }: ExtensionContext) {
  const messages = sessionManager.getBranch().flatMap((entry) => (entry.type === "message" ? entry.message : []));
  const calls = messages.flatMap((message) =>
    message.role === "assistant" ? message.content.filter((block) => block.type === "toolCall") : [],
  );
  const shown = messages.flatMap((message) =>
    message.role === "user" || message.role === "toolResult" ? message : [],
  );
  const texts = shown.map((message) => messageText(message)).concat(calls.flatMap((call) => stringsIn(call.arguments)));
  const outcomes = new Map(
    shown.flatMap((message) => ("toolCallId" in message ? [[message.toolCallId, message.isError]] : [])),
  );
  texts.reverse();
  return {
    isSeen: (line: string) => texts.some((text) => text.includes(line.trim())),
    /** Whether a call before the call `id` made this replacement in `path`. */
    hasMade: (path: string, { oldText, newText }: Replacement, id: string) =>
      calls.some(({ name, id: earlier, arguments: args }) => {
        if (name !== "edit" || earlier === id || outcomes.get(earlier) !== false || args.path !== path) return false;
        const edits = [args.edits ?? args].flat() as (Partial<Replacement> | null)[];
        return edits.some((edit) => edit?.oldText === oldText && edit.newText === newText);
      }),
  };
}
