import type { AssistantMessage, Context, ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createLoopDetector } from "@pi-guards/guard-core/repetition";
import { hasFailed, parseArguments } from "@pi-guards/pi-kit";
import { failures } from "../messages.ts";
import { stringsOf } from "../text.ts";
import { unlessAborted } from "../unless-aborted.ts";
import type { Route } from "./route.ts";

const CHANNELS = { text_delta: "text", thinking_delta: "thinking", toolcall_delta: "tool" } as const;

/** For a reply that reports no usage, as a cut one does. */
const CHARS_PER_TOKEN = 4;

/** What every request counts against. */
export interface Meter {
  take(): boolean;
  record(usage: { inputChars: number; tokens: number; message?: AssistantMessage }): void;
}

/** Makes a request, or gives nothing if the budget allows no more. */
export type Ask = (context: Context, maxTokens: number) => Promise<Reply | undefined>;

interface Reply {
  /** Absent if the request failed before the model began. */
  message?: AssistantMessage;
  /** The complete tool calls, even of a reply that then failed. */
  calls: ToolCall[];
  failure?: string;
}

/** Makes one watcher request, and cuts it off if the reply loops. Never throws. */
async function requestReply(
  ctx: ExtensionContext,
  { model, options: routing }: Route,
  context: Context,
  options: { signal: AbortSignal; maxTokens: number },
): Promise<Reply> {
  const cut = new AbortController();
  const signal = AbortSignal.any([options.signal, cut.signal]);
  const blocks = new Map<number, { detector: ReturnType<typeof createLoopDetector>; json: string }>();
  let message: AssistantMessage | undefined;

  async function consume(): Promise<string | undefined> {
    const maxTokens = Math.min(options.maxTokens, model.maxTokens || options.maxTokens);
    const stream = ctx.modelRegistry.streamSimple(model, context, { ...routing, signal, maxTokens });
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

export function createAsk(ctx: ExtensionContext, route: Route, signal: AbortSignal, meter: Meter): Ask {
  const sizeOf = (value: unknown) => stringsOf(value).reduce((sum, text) => sum + text.length, 0);
  return async (context, maxTokens) => {
    if (signal.aborted) return { calls: [], failure: failures.timeout };
    if (!meter.take()) return undefined;
    const reply = await requestReply(ctx, route, context, { signal, maxTokens });
    const { message } = reply;
    const inputChars = sizeOf(context);
    const tokens = message?.usage.totalTokens || Math.ceil((inputChars + sizeOf(message?.content)) / CHARS_PER_TOKEN);
    meter.record({ inputChars, tokens, message });
    return reply;
  };
}
