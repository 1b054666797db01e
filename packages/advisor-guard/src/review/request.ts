import type { AssistantMessage, Context, ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createLoopDetector } from "@pi-guards/guard-core/repetition";
import { hasFailed, parseArguments } from "@pi-guards/pi-kit";
import { failures } from "../messages.ts";
import type { Route } from "./route.ts";

const CHANNELS = { text_delta: "text", thinking_delta: "thinking", toolcall_delta: "tool" } as const;

export interface Reply {
  /** Absent if the request failed before the model began. */
  message?: AssistantMessage | undefined;
  /** The complete tool calls, even of a reply that then failed. */
  calls: ToolCall[];
  failure?: string | undefined;
}

/** Sends the watcher's model one message, in a conversation of its own. */
export type Ask = (setting: Omit<Context, "messages">, text: string, maxTokens?: number) => Promise<Reply>;

/** Settles with nothing as soon as `signal` aborts, even if `work` never does. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const onAbort = () => resolve(undefined);
    if (signal.aborted) onAbort();
    signal.addEventListener("abort", onAbort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}

/** Makes one request, and cuts it off if the reply loops. Never throws. */
export async function requestReply(
  ctx: ExtensionContext,
  route: Route,
  context: Context,
  options: { signal: AbortSignal; maxTokens: number },
): Promise<Reply> {
  const cut = new AbortController();
  const signal = AbortSignal.any([options.signal, cut.signal]);
  const blocks = new Map<number, { detector: ReturnType<typeof createLoopDetector>; json: string }>();
  let message: AssistantMessage | undefined;

  async function consume(): Promise<string | undefined> {
    const stream = ctx.modelRegistry.streamSimple(route.model, context, { ...route.options, ...options, signal });
    for await (const event of stream) {
      if (signal.aborted) break;
      if ("partial" in event) message = event.partial;
      if (!("delta" in event)) continue;
      const channel = CHANNELS[event.type];
      const block = blocks.get(event.contentIndex) ?? { detector: createLoopDetector({ channel }), json: "" };
      blocks.set(event.contentIndex, block);
      if (block.detector.push(event.delta).level === "loop") cut.abort();
      else if (channel === "tool") block.json += event.delta;
    }
    message = await stream.result();
    return hasFailed(message) ? message.errorMessage || message.stopReason : undefined;
  }

  const error = await unlessAborted(consume().catch(String), signal);
  const failure = cut.signal.aborted ? failures.loop : signal.aborted ? failures.timeout : error;
  const isWhole = !failure && message?.stopReason !== "length";
  const calls = (message?.content ?? []).flatMap((block, index) => {
    if (block.type !== "toolCall") return [];
    // In a broken reply, Pi's parsed arguments may be empty or hold half a note.
    const args = isWhole ? block.arguments : parseArguments(blocks.get(index)?.json ?? "");
    return args ? [{ ...block, arguments: args }] : [];
  });
  return { message, calls, failure };
}
