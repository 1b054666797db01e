import { messageText } from "../text/message.ts";
import type { ToolShape } from "./written-call.ts";

/** A chat message of any client. Only its text is read. */
export interface ChatMessage {
  role: string;
  content?: unknown;
}

const isSpoken = ({ role }: ChatMessage) => role !== "system" && role !== "developer";

export interface Task {
  /** What the user has written since the last answer. */
  request: string;
  /** Whether tools have run since. */
  midTask: boolean;
  /** Whether the conversation holds code or tool results. */
  hasCode: boolean;
}

/** A fence, an indented line, or a line that ends as statements do. */
const CODE = /```|^(?: {2}|\t)|[;{}]\r?$/m;

/** An assistant's message counts as an answer unless a tool's result follows it. */
export function taskOf(messages: readonly ChatMessage[], toolRole = "tool"): Task {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const answered = messages.findLastIndex(
    ({ role }, index) => index < asked && role === "assistant" && messages[index + 1]?.role !== toolRole,
  );
  const written = messages.slice(answered + 1).filter(({ role }) => role === "user");
  return {
    request: written.map((message) => messageText(message)).join("\n"),
    midTask: messages.findLastIndex(({ role }) => role === toolRole) > asked,
    hasCode:
      messages.some(({ role }) => role === toolRole) ||
      messages.some((message) => isSpoken(message) && CODE.test(messageText(message))),
  };
}

/** `schema` is the JSON Schema of the tool's arguments. */
export function toolShape(name: string, schema: unknown): ToolShape {
  return { name, parameters: Object.keys((schema as { properties?: object } | undefined)?.properties ?? {}) };
}
