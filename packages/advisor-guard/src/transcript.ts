import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { Message } from "@earendil-works/pi-ai";
import {
  type ContextEditEntry,
  convertToLlm,
  type ExtensionContext,
  type SessionEntry,
} from "@earendil-works/pi-coding-agent";
import { WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import { hasFailed } from "@pi-guards/pi-kit";
import { ADVISORY_TYPE } from "./delivery.ts";
import { omitted, shortened, tagged } from "./messages.ts";
import { ADVISE_TOOL } from "./note.ts";

type Item = [tag: string, text: string];

export interface Excerpt {
  text: string;
  /** The user's newest message in it, as it appears in `text`. */
  request: string | undefined;
}

/** Keeps both ends, since commands put their verdict last. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  return (text.slice(0, half) + shortened(text.length - 2 * half) + text.slice(-half)).toWellFormed();
}

function textOf(content: Message["content"]): string {
  if (typeof content === "string") return content;
  return content
    .flatMap((block) => (block.type === "text" ? block.text : block.type === "image" ? "[image]" : []))
    .join("\n");
}

function itemsOfMessage(message: AgentMessage): Item[] {
  switch (message.role) {
    case "user":
      return [["user", textOf(message.content)]];
    case "toolResult":
      if (message.toolName === ADVISE_TOOL) return [];
      return [[message.isError ? "tool_error" : "tool_result", textOf(message.content)]];
    case "assistant": {
      // Pi does not resend these either.
      if (hasFailed(message)) return [];
      const calls = message.content
        .filter((block) => block.type === "toolCall")
        .filter((call) => call.name !== ADVISE_TOOL);
      return [
        ["agent", textOf(message.content)],
        ...calls.map((call): Item => ["tool_call", `${call.name} ${JSON.stringify(call.arguments)}`]),
      ];
    }
    default:
      return convertToLlm([message]).flatMap(({ role, content }): Item[] =>
        role === "user" ? [["context", textOf(content)]] : [],
      );
  }
}

function itemsOf(entry: SessionEntry, edit: ContextEditEntry["replacement"] | undefined): Item[] {
  if (edit === null) return [];
  if (entry.type === "message") return itemsOfMessage({ ...entry.message, ...edit } as AgentMessage);
  if (entry.type === "compaction" || entry.type === "branch_summary") return [["summary", entry.summary]];
  if (entry.type !== "custom_message" || entry.customType === ADVISORY_TYPE) return [];
  // Its corrections quote the loop that it trimmed.
  if (entry.customType.startsWith("repetition-guard:")) return [];
  return [["context", textOf((edit ?? entry).content)]];
}

/** The entries after `afterId`, up to and with `lastId`, newest first. Costs only as much as there are. */
export function* entriesBetween(
  ctx: ExtensionContext,
  afterId: string | null,
  lastId: string | null,
): Generator<SessionEntry> {
  for (let id = lastId; id && id !== afterId; ) {
    const entry = ctx.sessionManager.getEntry(id);
    if (!entry) return;
    yield entry;
    id = entry.parentId;
  }
}

/**
 * Renders entries, given newest first, as the agent's model sees them, but without thinking or advisories.
 * What does not fit is left out from the oldest on, except the user's newest message.
 */
export function renderExcerpt(entries: Iterable<SessionEntry>, maxChars: number): Excerpt {
  // Room for the request, a call, its result and the reply.
  const itemChars = Math.min(WATCHER_LIMITS.maxItemChars, Math.floor(maxChars / 4));
  const edits = new Map<string, ContextEditEntry["replacement"]>();
  const parts: string[] = [];
  let request: string | undefined;
  let [chars, left] = [0, 0];
  for (const entry of entries) {
    if (entry.type === "context_edit" && !edits.has(entry.targetId)) edits.set(entry.targetId, entry.replacement);
    for (const [tag, text] of itemsOf(entry, edits.get(entry.id)).reverse()) {
      if (!text.trim()) continue;
      const part = tagged(tag, shorten(text, itemChars));
      const isRequest = tag === "user" && request === undefined;
      if (isRequest) request = part;
      chars += part.length;
      const fits = left === 0 && chars <= maxChars - (request ? 0 : itemChars);
      if (fits || isRequest || parts.length === 0) parts.push(part);
      else left++;
    }
  }
  if (left > 0) parts.push(omitted(left));
  return { text: parts.reverse().join("\n"), request };
}
