import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { Guard } from "./define-guard.ts";
import { failOnQuit } from "./exit-code.ts";
import { answerStood } from "./second-look.ts";
import { processState } from "./shared-state.ts";

const reasons = () => processState("stop-reasons", () => new Set<string | undefined>());

/** Whether this reply's error is a guard's own, and so no accident to recover from. */
export const wasStopped = ({ errorMessage }: AssistantMessage) => reasons().has(errorMessage);

/**
 * Returns a function that ends the run with an error, from the result of an assistant `message_end`.
 * None of the message's tool calls run, queued input still does, and print and JSON modes exit 1.
 *
 * Keep `reason` constant: Pi retries an error whose text holds "500", "timeout" and the like.
 */
export function createRunStopper(guard: Guard) {
  let lastReplyWasStopped = false;

  guard.on("message_start", ({ message }) => {
    if (message.role === "assistant") lastReplyWasStopped = false;
  });
  // Print mode exits 1 on a final error by itself; JSON mode does not.
  failOnQuit(guard, (ctx) => lastReplyWasStopped && ctx.mode === "json" && !answerStood(ctx));

  return (message: AssistantMessage, reason: string): { message: AssistantMessage } => {
    lastReplyWasStopped = true;
    reasons().add(reason);
    return { message: { ...message, stopReason: "error", errorMessage: reason } };
  };
}
