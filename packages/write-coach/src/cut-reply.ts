// Reads how a reply ended, on every provider.
import { type AssistantMessage, isRetryableAssistantError, type ToolCall } from "@earendil-works/pi-ai";
import { type Guard, parseArguments, readPayload, wasStopped } from "@pi-guards/pi-kit";
import type { CutCause } from "./messages.ts";

/** A tool call of a reply that went wrong. */
export interface ArrivedCall {
  call: ToolCall;
  /** Its arguments as they were streamed. */
  json: string;
  /** Absent when the call is whole, and can run. */
  cause?: CutCause | undefined;
}

/** The server may have closed a reply that used this share of the output limit. Above the range, it ignored the limit. */
const NEAR_LIMIT = { from: 0.9, to: 1.05 };
/** Text has at least this many characters a token, so any further output tokens went into a lost call. */
const MIN_CHARS_PER_TOKEN = 0.75;
const FILTERED = /content.?(?:filter|policy|management)|safety|moderat|inappropriate|refusal/i;

/** Collects what Pi drops of the reply being streamed: arguments that it cannot parse, and the limit it asked for. */
export function watchStream(guard: Guard) {
  const fresh = () => ({ json: [] as string[], content: [] as AssistantMessage["content"], limit: 0 });
  let seen = fresh();
  guard.on("before_provider_request", ({ payload }) => {
    seen.limit = readPayload(payload).maxTokens ?? 0;
  });
  guard.onDelta(({ assistantMessageEvent: event }) => {
    if (event.type === "toolcall_start") seen.content = event.partial.content;
    if (event.type === "toolcall_delta")
      seen.json[event.contentIndex] = (seen.json[event.contentIndex] ?? "") + event.delta;
  });
  return () => {
    const collected = seen;
    seen = fresh();
    return collected;
  };
}

/** The id of the reply's last call, unless the way the reply ended shows that call to be whole. */
export function doubtfulCall(message: AssistantMessage, limit: number): string | undefined {
  const last = message.content.at(-1);
  if (last?.type !== "toolCall") return undefined;
  const used = limit ? message.usage.output / limit : 0;
  return message.stopReason !== "toolUse" || (used >= NEAR_LIMIT.from && used <= NEAR_LIMIT.to) ? last.id : undefined;
}

/** The cause of a reply's error, if it was an accident. A refusal or a content filter is not worked around. */
function accidentOf(message: AssistantMessage): CutCause | undefined {
  if (message.rawStopReason === "model_context_window_exceeded") return "context";
  if (wasStopped(message)) return undefined;
  if (isRetryableAssistantError(message)) return "connection";
  return message.rawStopReason || FILTERED.test(message.errorMessage ?? "") ? undefined : "connection";
}

/** Gemini sends each call whole or not at all. Returns the cause if one is missing, and not if text or thinking used the limit. */
export function lostCallOf(message: AssistantMessage, limit: number): CutCause | undefined {
  const { api, stopReason, rawStopReason, content, usage } = message;
  if (stopReason === "error") return rawStopReason === "MALFORMED_FUNCTION_CALL" ? "json" : undefined;
  if (stopReason !== "length" || !["google-generative-ai", "google-vertex"].includes(api)) return undefined;
  const thought = usage.reasoning ?? 0;
  if (limit > 0 && thought >= limit * NEAR_LIMIT.from) return undefined;
  // The tokens of a call that was dropped may go unreported.
  const written = usage.output - thought || limit - thought;
  const shown = content.reduce((sum, block) => sum + (block.type === "text" ? block.text.length : 0), 0);
  return shown > 0 && shown >= written * MIN_CHARS_PER_TOKEN ? undefined : "length";
}

/** Sorts a reply's calls into whole and cut ones. Empty when the reply is sound, or failed for good. */
export function sortCalls(message: AssistantMessage, streamed: readonly string[]): ArrivedCall[] {
  const { stopReason, content } = message;
  const accident = stopReason === "error" ? accidentOf(message) : undefined;
  if (stopReason === "aborted" || (stopReason === "error" && !accident)) return [];
  const calls = content.flatMap((call, index): ArrivedCall[] => {
    if (call.type !== "toolCall") return [];
    const json = streamed[index] ?? "";
    const limit = stopReason === "length" ? "length" : accident === "context" && accident;
    // Even if it parses: some servers close the JSON of a call that they cut.
    if (limit && index === content.length - 1)
      return [{ call, json: json || JSON.stringify(call.arguments), cause: limit }];
    if (!accident) return [{ call, json, cause: call.argumentsError ? "json" : undefined }];
    const parsed = parseArguments(json);
    return [parsed ? { call: { ...call, arguments: parsed }, json } : { call, json, cause: accident }];
  });
  return accident || stopReason === "length" || calls.some(({ cause }) => cause) ? calls : [];
}
