// See: takes what is new from each of the agent's requests, as its provider got it.
import type { Api, Message, Model, SimpleStreamOptions } from "@earendil-works/pi-ai";
import type { ContextEvent, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { hasFailed, interceptRequests } from "@pi-guards/pi-kit";
import { ADVISORY_TYPE } from "../note.ts";
import type { AdvisorGuard } from "../settings.ts";
import { charsIn } from "../text.ts";
import { type Backlog, createBacklog } from "./backlog.ts";
import { createSentText, type SentText } from "./sent-text.ts";
import { screenFor, trackAnswer, wordingOf } from "./session.ts";
import { type StalenessOf, trackChanges } from "./staleness.ts";
import { type Step, stepOf } from "./steps.ts";

/** A request of the agent's, as its provider got it. */
export interface AgentRequest {
  model: Model<Api>;
  options: Pick<SimpleStreamOptions, "headers" | "identity">;
  sent: SentText;
  chars: number;
  time: number;
}

/** All that a review may draw on. */
export interface Work {
  backlog: Backlog;
  request: AgentRequest;
  stalenessOf: StalenessOf;
}

export interface Follower {
  /** While this is false, nothing is read. */
  canReview(ctx: ExtensionContext): boolean;
  onStep(step: Step, work: Work, ctx: ExtensionContext): void;
  /** `work` is absent if the provider's requests cannot be seen. */
  onAnswer(work: Work | undefined, ctx: ExtensionContext): Promise<void> | undefined;
}

const keyOf = (message: { role: string; timestamp: number; toolCallId?: string }) =>
  `${message.role} ${message.timestamp} ${message.toolCallId ?? ""}`;

/** The last reply and whatever follows it. */
function tailOf<Kind extends { role: string }>(messages: Kind[]): Kind[] {
  const at = messages.findLastIndex(({ role }) => role === "assistant");
  return messages.slice(Math.max(0, at));
}

/** Tells the user's messages from extensions', which all have the user's role by the time they are sent. */
function taggerFor(messages: ContextEvent["messages"]) {
  const tags = new Map<number, "user" | undefined>();
  for (const message of tailOf(messages)) {
    const type = message.role === "custom" ? message.customType : "";
    // A correction may quote the loop.
    const isLeftOut = type === ADVISORY_TYPE || type.startsWith("repetition-guard:");
    if (message.role === "user") tags.set(message.timestamp, "user");
    else if (isLeftOut && !tags.has(message.timestamp)) tags.set(message.timestamp, undefined);
  }
  return ({ timestamp }: Message) => (tags.has(timestamp) ? tags.get(timestamp) : "context");
}

export function createSight(guard: AdvisorGuard, follower: Follower) {
  const stalenessOf = trackChanges(guard);
  const finalReply = trackAnswer(guard);
  let backlog = createBacklog();
  let since = 0;
  let seen = new Set<string>();
  let last = { provider: "", messages: 0, chars: 0 };
  /** The request under way. `take` reads it, and is left over if the provider never shows its payload. */
  let current: { request?: AgentRequest; take?: ((payload?: unknown) => void) | undefined } | undefined;

  /** Counts only the messages that were added, unless the context has shrunk. */
  function sizeOf(messages: Message[]): number {
    const known = messages.length >= last.messages ? last : { messages: 0, chars: 0 };
    return known.chars + charsIn(messages.slice(known.messages).map(wordingOf));
  }

  function addStep(request: AgentRequest, messages: Message[], tagOf: ReturnType<typeof taggerFor>): Step {
    const { model, sent, chars } = request;
    if (model.provider !== last.provider && last.provider) {
      // An extension may hide from this provider what it let the last one see.
      const items = backlog.dropReviewed();
      const screen = sent.withholding(items.map(({ text }) => text));
      for (const item of items) item.text = screen(item.text);
    }
    last = { provider: model.provider, messages: messages.length, chars };
    const tail = tailOf(messages).filter((message) => message.role !== "assistant" || !hasFailed(message));
    const fresh = tail.filter((message) => !seen.has(keyOf(message)) && !(message.timestamp < since));
    seen = new Set(tail.map(keyOf));
    const step = stepOf(fresh, sent, tagOf);
    backlog.add(step);
    return step;
  }

  // The last request holds a copy of the conversation. Let it go before Pi makes the next.
  guard.on("turn_start", () => {
    if (current) Object.assign(current, { request: undefined, take: undefined });
    current = undefined;
  });
  guard.on("context", (event, ctx) => {
    current = follower.canReview(ctx) ? {} : undefined;
    const own = current;
    if (!own) return;
    const tagOf = taggerFor(event.messages);
    interceptRequests(ctx, guard.name, (model, { messages }, options) => {
      // Compaction shares the run's signal.
      if (own !== current || own.request || options.sessionId !== ctx.sessionManager.getSessionId()) return options;
      const take = (payload: unknown = messages) => {
        own.take = undefined;
        // The system prompt may have been rewritten before it became a message, so it never counts as untouched.
        const sent = createSentText(payload, () => messages.filter(({ role }) => role !== "system").map(wordingOf));
        const request = { model, options, sent, chars: sizeOf(messages), time: Date.now() };
        own.request = request;
        follower.onStep(addStep(request, messages, tagOf), { backlog, request, stalenessOf }, ctx);
      };
      // V8 puts a function that is assigned straight to a field in its old space, where it would pin the conversation.
      Object.assign(own, { take });
      return {
        ...options,
        async onPayload(payload, target) {
          const replaced = await options.onPayload?.(payload, target);
          try {
            own.take?.(replaced ?? payload);
          } catch {
            // The agent's request goes out regardless, and the watcher misses this step.
          }
          return replaced;
        },
      };
    });
  });
  guard.on("message_end", ({ message }) => {
    if (message.role === "assistant" && !hasFailed(message)) current?.take?.();
  });
  guard.on("agent_end", (_event, ctx) => {
    const reply = current && !ctx.signal?.aborted && finalReply(ctx);
    if (!reply) return;
    const request = current?.request;
    if (!request) return follower.onAnswer(undefined, ctx);
    // A reply that ended the run with tool calls is seen whole in the next request.
    if (reply.message.stopReason !== "toolUse") seen.add(keyOf(reply.message));
    const text = screenFor(ctx, request)(reply.text);
    backlog.add({ items: text.trim() ? [{ tag: "answer", text }] : [], time: Date.now(), matters: true });
    return follower.onAnswer({ backlog, request, stalenessOf }, ctx);
  });

  return {
    stalenessOf,
    /** What came before now is never passed on. */
    skipToPresent(): void {
      backlog = createBacklog();
      since = Date.now();
      current = undefined;
    },
  };
}
