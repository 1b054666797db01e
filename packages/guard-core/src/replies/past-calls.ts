// The tool calls that a wrapper finds in a request's messages.
import { intentOf, type ToolCall } from "../tool-loops/call.ts";
import type { HistoryCall } from "../tool-loops/history.ts";

export interface ToolMessage {
  calls?: (ToolCall & { id: string })[] | undefined;
  results?: { id: string; result: unknown; isError?: boolean }[];
}

/** Pairs each result with its call. Some servers use the same ids in every reply. */
export function completedCalls(messages: readonly ToolMessage[]): HistoryCall[] {
  const completed: HistoryCall[] = [];
  let unanswered: NonNullable<ToolMessage["calls"]> = [];
  let stepStart = 0;
  for (const { calls, results = [] } of messages) {
    if (calls?.length) [unanswered, stepStart] = [[...calls], completed.length];
    for (const result of results) {
      const at = unanswered.findIndex(({ id }) => id === result.id);
      const [call] = at < 0 ? [] : unanswered.splice(at, 1);
      if (call) completed.push({ ...call, ...result, batched: completed.length > stepStart });
    }
  }
  return completed;
}

/** Arguments that are not JSON stay text. */
export function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text || "{}");
  } catch {
    return text;
  }
}

/** Whether `call` was made before, but for its numbers. */
export function isRepeat(call: ToolCall, earlier: readonly ToolCall[]): boolean {
  const { shape } = intentOf(call);
  return earlier.some((other) => other.name === call.name && intentOf(other).shape === shape);
}
