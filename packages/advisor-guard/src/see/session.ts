// Text that is in no request yet: the final answer, and whatever must be screened against the session.
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import { hasFailed } from "@pi-guards/pi-kit";
import type { AdvisorGuard } from "../settings.ts";
import { createSentText, type SentText } from "./sent-text.ts";
import { visible } from "./steps.ts";

/** What a message says, without images, signatures or a tool's own details. */
export function wordingOf({ content, sections, output }: { content?: unknown; sections?: unknown; output?: unknown }) {
  return [Array.isArray(content) ? content.map((block) => block.text ?? block.arguments) : content, sections, output];
}

export function sinceCompaction(ctx: ExtensionContext): SessionEntry[] {
  const branch = ctx.sessionManager.getBranch();
  return branch.slice(branch.findLastIndex((entry) => entry.type === "compaction") + 1);
}

/** Hides each word that the session holds but `request` did not. The session is read on first use. */
export function screenFor(ctx: ExtensionContext, request: { sent: SentText; time: number }): (text: string) => string {
  function storedIn(entry: SessionEntry) {
    if (entry.type !== "message") return entry.type === "custom_message" ? wordingOf(entry) : [];
    const { message, timestamp } = entry;
    // A reply that failed, or that came after the request, is missing from it without being secret.
    const isUnsent = message.role === "assistant" && (hasFailed(message) || Date.parse(timestamp) > request.time);
    return isUnsent ? [] : wordingOf(message as object);
  }
  let screen: ((text: string) => string) | undefined;
  return (text) => {
    screen ??= request.sent.withholding(sinceCompaction(ctx).map(storedIn));
    return screen(text);
  };
}

/**
 * Returns a function that gives the run's last reply. Its text is what the provider streamed, since an extension may
 * put a secret into the stored reply. Whatever an extension took out of that is hidden too.
 */
export function trackAnswer(guard: AdvisorGuard) {
  let blocks: string[] = [];
  guard.on("message_start", ({ message }) => {
    if (message.role === "assistant") blocks = [];
  });
  guard.onDelta(({ assistantMessageEvent: event }) => {
    if (event.type === "text_delta") blocks[event.contentIndex] = (blocks[event.contentIndex] ?? "") + event.delta;
    else if (event.type === "text_end") blocks[event.contentIndex] ??= event.content;
  });

  return (ctx: ExtensionContext) => {
    const entries = sinceCompaction(ctx);
    const last = entries.findLast((entry) => entry.type === "message" && entry.message.role === "assistant");
    if (last?.type !== "message" || last.message.role !== "assistant" || hasFailed(last.message)) return undefined;
    const edit = entries.findLast((entry) => entry.type === "context_edit" && entry.targetId === last.id);
    const stored = messageText(edit?.type === "context_edit" ? (edit.replacement ?? {}) : last.message);
    const text = stored && visible(blocks.filter(Boolean).join("\n"), "answer", createSentText(stored).keep);
    return { message: last.message, text };
  };
}
