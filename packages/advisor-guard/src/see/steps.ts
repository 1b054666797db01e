import type { Message, ToolCall } from "@earendil-works/pi-ai";
import { blocksOf } from "@pi-guards/pi-kit";
import { ADVISE_TOOL } from "../note.ts";
import { shorten } from "../text.ts";
import type { SentText } from "./sent-text.ts";

/** Characters of each kind of item that the watcher gets: when room is short, and at most. */
export const DETAIL = {
  user: [2000, 4000],
  answer: [2000, 6000],
  agent: [100, 1000],
  tool_call: [200, 6000],
  tool_error: [300, 3000],
  tool_result: [100, 1500],
  /** The result of a tool that only looks. */
  read_result: [0, 160],
  context: [100, 1000],
} as const;

export interface Item {
  tag: keyof typeof DETAIL;
  text: string;
}

/** One reply with its tool results, and any messages that came with them. */
export interface Step {
  items: Item[];
  /** When it was complete. */
  time: number;
  /** Whether it may have changed something, or failed. */
  matters: boolean;
  isReviewed?: boolean;
}

export const READING_TOOLS = new Set(["read", "grep", "find", "ls"]);
/** Kept beyond each cut, so that a credential there is still whole when it is masked. */
const MARGIN_CHARS = 4000;

const sizeOf = (steps: readonly Step[], level: 0 | 1) =>
  steps
    .flatMap(({ items }) => items)
    .reduce((sum, { tag, text }) => sum + Math.min(text.length, DETAIL[tag][level]), 0);

/** What the pace needs to know of unreviewed steps. */
export const measure = (steps: readonly Step[]) => ({
  steps: steps.length,
  matters: steps.some(({ matters }) => matters),
  leastChars: sizeOf(steps, 0),
  mostChars: sizeOf(steps, 1),
});

export const hasCall = ({ items }: Step) => items.some(({ tag }) => tag === "tool_call");

/** Checks only the two ends of a long text, which are all that the watcher can get of it. */
export function visible(text: string, tag: Item["tag"], keep: (text: string) => string): string {
  const half = DETAIL[tag][1] / 2 + MARGIN_CHARS;
  if (text.length <= 2 * half) return keep(text.toWellFormed());
  const whole = (part: string) => keep(part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, ""));
  return `${whole(text.slice(0, half))}\n[…]\n${whole(text.slice(-half))}`;
}

function fieldsOf(value: unknown, name = ""): [name: string, value: string][] {
  if (typeof value !== "object" || value === null) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, part]) => fieldsOf(part, Array.isArray(value) ? name : key));
}

function callText(call: ToolCall, sent: SentText): string {
  // The path leads, so that it outlasts any shortening.
  const fields = fieldsOf(call.arguments).sort(([a], [b]) => Number(b === "path") - Number(a === "path"));
  const isFlag = (value: string) => ["true", "false", "null"].includes(value);
  const lines = fields.map(
    ([name, value]) => `${sent.keep(name)}: ${isFlag(value) ? value : visible(value, "tool_call", sent.keep)}`,
  );
  return shorten(`${call.name} ${lines.join("\n")}`, DETAIL.tool_call[1] + 2 * MARGIN_CHARS);
}

/** Makes a step of messages from the agent's request. It holds no thinking, images or advisories. */
export function stepOf(
  messages: readonly Message[],
  sent: SentText,
  tagOfUserRole: (message: Message) => "user" | "context" | undefined,
): Step {
  const step: Step = { items: [], time: Date.now(), matters: false };
  const callIds = new Set<string>();

  function addText(tag: Item["tag"] | undefined, { content }: Message): void {
    if (!tag) return;
    const parts = blocksOf<Exclude<Message["content"], string>[number]>(content).flatMap((block, at) => {
      if (block.type === "image") return "[image]";
      return block.type === "text" && !(at > 0 && block.text.startsWith('<advisory severity="'))
        ? visible(block.text, tag, sent.keep)
        : [];
    });
    const text = parts.join("\n");
    if (text.trim()) step.items.push({ tag, text });
  }

  for (const message of messages) {
    if (message.role === "user") addText(tagOfUserRole(message), message);
    if (message.role === "assistant") {
      addText("agent", message);
      for (const call of message.content) {
        if (call.type !== "toolCall" || call.name === ADVISE_TOOL) continue;
        callIds.add(call.id);
        step.items.push({ tag: "tool_call", text: callText(call, sent) });
        step.matters ||= !READING_TOOLS.has(call.name);
      }
    }
    if (message.role === "toolResult" && callIds.has(message.toolCallId)) {
      const { isError, toolName } = message;
      addText(isError ? "tool_error" : READING_TOOLS.has(toolName) ? "read_result" : "tool_result", message);
      step.matters ||= isError;
    }
  }
  return step;
}
