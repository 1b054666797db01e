import type { Api, Message, Model, SimpleStreamOptions } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { hasFailed, interceptRequests } from "@pi-guards/pi-kit";
import { ADVISORY_TYPE } from "../placement.ts";
import type { AdvisorGuard } from "../settings.ts";
import { namesAndStringsOf, stringsOf, textOf } from "../text.ts";
import { createSentText, type SentText } from "./sent-text.ts";
import { type Step, stepOf, visible } from "./steps.ts";

/** A request of the agent's, as its provider got it. */
export interface AgentRequest {
  model: Model<Api>;
  options: Pick<SimpleStreamOptions, "headers" | "identity">;
  sent: SentText;
  chars: number;
  time: number;
}

export type Feed = ReturnType<typeof createFeed>;

const keyOf = (message: { role: string; timestamp: number; toolCallId?: string }) =>
  `${message.role} ${message.timestamp} ${message.toolCallId ?? ""}`;

/** What a message says, without images, signatures or a tool's own details. */
function wordingOf(message: { content?: unknown; sections?: unknown; output?: unknown }): string[] {
  const { content, sections, output } = message;
  const parts = Array.isArray(content) ? content.map((block) => block.text ?? block.arguments) : content;
  return [...namesAndStringsOf(parts), ...stringsOf([sections, output])];
}

/** The entries since the last compaction, newest first. */
function recentEntries(ctx: ExtensionContext): SessionEntry[] {
  const branch = ctx.sessionManager.getBranch();
  return branch.slice(branch.findLastIndex((entry) => entry.type === "compaction") + 1).reverse();
}

/** Follows the agent's work through its own requests, and calls `onRequest` with what is new in each. */
export function createFeed(
  guard: AdvisorGuard,
  isWatching: () => boolean,
  onRequest: (step: Step, request: AgentRequest, ctx: ExtensionContext) => void,
) {
  let since = 0;
  let seen = new Set<string>();
  /** The request that was sent last, or that is yet to be sent. A provider may never ask for its payload's hooks. */
  let latest: { isExpected?: boolean; request?: AgentRequest; take?(payload?: unknown): void } = {};

  guard.on("context", ({ messages: stored }, ctx) => {
    if (!isWatching()) return;
    latest = { isExpected: true };
    // Once converted for the provider, every kind of message is a user's.
    const tags = new Map<number, "user" | undefined>();
    for (const message of stored.slice(stored.findLastIndex(({ role }) => role === "assistant") + 1)) {
      const type = message.role === "custom" ? message.customType : "";
      // Corrections of a loop may quote it.
      const isLeftOut = type === ADVISORY_TYPE || type.startsWith("repetition-guard:");
      if (message.role === "user") tags.set(message.timestamp, "user");
      else if (isLeftOut && !tags.has(message.timestamp)) tags.set(message.timestamp, undefined);
    }
    const tagOf = ({ timestamp }: Message) => (tags.has(timestamp) ? tags.get(timestamp) : "context");

    const current = latest;
    interceptRequests(ctx, guard.name, (model, { messages }, options) => {
      // Compaction shares the run's signal.
      if (current.request || options.sessionId !== ctx.sessionManager.getSessionId()) return options;
      current.take = (payload) => {
        current.take = undefined;
        const before = messages.flatMap(wordingOf);
        // The system prompt may have been rewritten before it became a message, so it never counts as untouched.
        const untouched = () => messages.filter(({ role }) => role !== "system").flatMap(wordingOf);
        const sent = payload ? createSentText(namesAndStringsOf(payload), untouched) : createSentText(before, () => []);
        const chars = before.reduce((sum, text) => sum + text.length, 0);
        const { headers, identity } = options;
        const request = { model, options: { headers, identity }, sent, chars, time: Date.now() };
        current.request = request;
        const tail = messages.slice(
          Math.max(
            0,
            messages.findLastIndex(({ role }) => role === "assistant"),
          ),
        );
        const fresh = tail.filter(
          (message) =>
            !seen.has(keyOf(message)) &&
            !(message.timestamp < since) &&
            !(message.role === "assistant" && hasFailed(message)),
        );
        seen = new Set(tail.map(keyOf));
        onRequest(stepOf(fresh, sent, tagOf), request, ctx);
      };
      return {
        ...options,
        async onPayload(payload, target) {
          const replaced = await options.onPayload?.(payload, target);
          try {
            current.take?.(replaced ?? payload);
          } catch {
            // The agent's request goes out regardless. With no step taken from it, the watcher is told nothing.
          }
          return replaced;
        },
      };
    });
  });
  guard.on("message_end", ({ message }) => {
    if (message.role === "assistant" && !hasFailed(message)) latest.take?.();
  });

  /** Hides what the session holds but the agent's provider was not sent. */
  function screen(ctx: ExtensionContext, request = latest.request): (text: string) => string {
    if (!request) return () => "";
    const stored = recentEntries(ctx).flatMap((entry) => {
      if (entry.type === "custom_message") return wordingOf(entry);
      if (entry.type !== "message") return [];
      const { message } = entry;
      // Nobody withheld a reply that failed, or one that came after the request.
      const isUnsent =
        message.role === "assistant" && (hasFailed(message) || Date.parse(entry.timestamp) > request.time);
      return isUnsent ? [] : wordingOf(message as object);
    });
    return (text) => request.sent.withoutWithheld(text, stored);
  }

  return {
    get request() {
      return latest.request;
    },
    /** Whether the last request went out by a way that cannot be seen. */
    get wasBypassed() {
      return Boolean(latest.isExpected && !latest.request);
    },
    screen,
    /** The run's last reply, as other extensions left it. No request has held it, nor any tool results after it. */
    finalStep(ctx: ExtensionContext): Step | undefined {
      const entries = recentEntries(ctx);
      const last = entries.find((entry) => entry.type === "message" && entry.message.role === "assistant");
      if (last?.type !== "message" || last.message.role !== "assistant" || hasFailed(last.message)) return undefined;
      const edit = entries.find((entry) => entry.type === "context_edit" && entry.targetId === last.id);
      const { content = "" } = edit?.type === "context_edit" ? (edit.replacement ?? {}) : last.message;
      // A reply that ended the run with tool calls is seen whole in the next request.
      if (last.message.stopReason !== "toolUse") seen.add(keyOf(last.message));
      const text = visible(textOf(content), "answer", screen(ctx));
      return { items: text.trim() ? [{ tag: "answer", text }] : [], time: Date.now(), matters: true };
    },
    /** What came before now is never passed on. */
    skipToPresent(): void {
      since = Date.now();
      latest = {};
    },
  };
}
