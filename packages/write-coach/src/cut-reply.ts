import { type AssistantMessage, isRetryableAssistantError, type ToolCall } from "@earendil-works/pi-ai";
import { type Guard, parseArguments } from "@pi-guards/pi-kit";
import type { CutCause } from "./messages.ts";

/** A tool call of a reply that went wrong. */
export interface ArrivedCall {
  call: ToolCall;
  /** Its arguments as they were streamed. */
  json: string;
  /** Absent when the call is whole, and can run. */
  cause?: CutCause;
}

/** Collects the raw arguments of the reply being streamed, by content index: Pi drops those it cannot parse. */
export function collectArguments(guard: Guard): () => string[] {
  let streamed: string[] = [];
  guard.on("message_update", ({ assistantMessageEvent: event }) => {
    if (event.type === "toolcall_delta")
      streamed[event.contentIndex] = (streamed[event.contentIndex] ?? "") + event.delta;
  });
  return () => {
    const collected = streamed;
    streamed = [];
    return collected;
  };
}

/** Sorts a reply's calls into whole and cut ones. Empty when the reply is sound, or failed for good. */
export function sortCalls(message: AssistantMessage, streamed: readonly string[]): ArrivedCall[] {
  const { stopReason, content } = message;
  // A refusal or a content filter is no accident to work around.
  const dropped = stopReason === "error" && isRetryableAssistantError(message);
  if (stopReason === "aborted" || (stopReason === "error" && !dropped)) return [];
  const calls = content.flatMap((call, index): ArrivedCall[] => {
    if (call.type !== "toolCall") return [];
    const json = streamed[index] ?? "";
    if (dropped) {
      const parsed = parseArguments(json);
      return [parsed ? { call: { ...call, arguments: parsed }, json } : { call, json, cause: "connection" }];
    }
    // Even if it parses: some servers close the JSON of a call that they cut.
    if (stopReason === "length" && index === content.length - 1) {
      return [{ call, json: json || JSON.stringify(call.arguments), cause: "length" }];
    }
    return [call.argumentsError ? { call, json, cause: "json" } : { call, json }];
  });
  return dropped || stopReason === "length" || calls.some(({ cause }) => cause) ? calls : [];
}
