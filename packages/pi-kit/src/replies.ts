import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";
import { processState } from "./shared-state.ts";

/** Whether a reply ended in an error or an abort. Pi runs none of its calls, and leaves it out of later requests. */
export const hasFailed = ({ stopReason }: AssistantMessage) => stopReason === "error" || stopReason === "aborted";

/** A call's streamed arguments, if all of them arrived. Pi's own parse of a broken reply may be empty or partial. */
export function parseArguments(json: string): ToolCall["arguments"] | undefined {
  try {
    return JSON.parse(json) ?? undefined;
  } catch {
    return undefined;
  }
}

const claimed = () => processState("claimed-replies", () => new WeakSet<AssistantMessage>());

/** Marks the result of a `message_end` as a reply that this guard asks again for, so that no other guard does. */
export function claimReply(message: AssistantMessage): AssistantMessage {
  claimed().add(message);
  return message;
}

export const isClaimed = (message: AssistantMessage) => claimed().has(message);
