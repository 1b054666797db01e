import type { StallContext } from "./stalls.ts";
import type { ToolShape } from "./written-call.ts";

/** A chat message of any client. Only its text is read. */
export interface ChatMessage {
  role: string;
  content?: unknown;
}

function textOf({ content }: ChatMessage): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}

/**
 * What the user has written since the last answer, and whether tools have run since. An assistant's message is an
 * answer unless a tool's result follows it.
 */
export function taskOf(messages: readonly ChatMessage[], toolRole = "tool"): Omit<StallContext, "tools"> {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const answered = messages.findLastIndex(
    ({ role }, index) => index < asked && role === "assistant" && messages[index + 1]?.role !== toolRole,
  );
  const written = messages.slice(answered + 1).filter(({ role }) => role === "user");
  return {
    request: written.map(textOf).join("\n"),
    midTask: messages.findLastIndex(({ role }) => role === toolRole) > asked,
  };
}

/** `schema` is the JSON Schema of the tool's arguments. */
export function toolShape(name: string, schema: unknown): ToolShape {
  return { name, parameters: Object.keys((schema as { properties?: object } | undefined)?.properties ?? {}) };
}
