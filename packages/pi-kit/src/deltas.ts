import type { ExtensionAPI, ExtensionContext, MessageUpdateEvent } from "@earendil-works/pi-coding-agent";
import { sessionState } from "./shared-state.ts";

export type DeltaHandler = (event: MessageUpdateEvent, ctx: ExtensionContext) => void;

/** Pi awaits each handler for each delta, so the guards of one session share a single handler. */
export function shareDeltas(pi: ExtensionAPI, handler: DeltaHandler): void {
  pi.on("agent_start", (_event, ctx) => {
    const handlers = sessionState(ctx, "delta-handlers", (): DeltaHandler[] => []);
    if (handlers.includes(handler) || handlers.push(handler) > 1) return;
    pi.on("message_update", (event, ctx) => {
      for (const each of handlers) each(event, ctx);
    });
  });
}
