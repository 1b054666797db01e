import type { InputEvent } from "@earendil-works/pi-coding-agent";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { Guard } from "./define-guard.ts";

export interface UserInput {
  /** Whether typed steering is queued, to be delivered before the next request. */
  readonly steerWaiting: boolean;
}

/**
 * Calls `onUserTurn` when a message that a person sent reaches the model. An extension's message counts only if it
 * starts a run with new words, as a slash command's does; one that keeps a run going refills no budget.
 * Only the `input` event knows the sender, and queued input is delivered later, so the two are matched up here.
 */
export function trackUserInput(guard: Guard, onUserTurn: (text: string) => void): UserInput {
  let waiting: InputEvent[] = [];
  let lastWords = "";

  guard.on("input", (event, ctx) => {
    // Input that was withdrawn, or that another extension handled, is never delivered. The prompt that started
    // the current run is in no queue, but may still be on its way.
    waiting = waiting.filter((input) => (input.streamingBehavior ? ctx.hasPendingMessages() : event.streamingBehavior));
    waiting.push(event);
  });

  guard.on("message_start", ({ message }) => {
    if (message.role !== "user") return;
    const text = messageText(message);
    const inDeliveryOrder = [undefined, "steer", "followUp"].flatMap((behavior) =>
      waiting.filter((input) => input.streamingBehavior === behavior),
    );
    // Templates, skills and other extensions may have rewritten the text.
    const input = inDeliveryOrder.find((candidate) => candidate.text === text) ?? inDeliveryOrder[0];
    waiting = waiting.filter((other) => other !== input);
    const words = text.replace(/\d+/g, "");
    const isNewTask = !input?.streamingBehavior && words !== lastWords;
    lastWords = words;
    if (input && (input.source !== "extension" || isNewTask)) onUserTurn(text);
  });

  return {
    get steerWaiting() {
      return waiting.some((input) => input.streamingBehavior === "steer");
    },
  };
}
