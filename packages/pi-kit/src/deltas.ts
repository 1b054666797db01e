import type { ExtensionAPI, ExtensionContext, MessageUpdateEvent } from "@earendil-works/pi-coding-agent";
import { processState } from "./process-state.ts";

export type DeltaHandler = (event: MessageUpdateEvent, ctx: ExtensionContext) => void;

/** Pi awaits each handler for each delta, so the guards of one session share a single handler. */
export function shareDeltas(pi: ExtensionAPI, handler: DeltaHandler): void {
  const shared = processState("delta-handlers", () => new WeakMap<object, DeltaHandler[]>());
  pi.on("agent_start", (_event, { sessionManager }) => {
    const handlers = shared.get(sessionManager) ?? [];
    if (handlers.includes(handler)) return;
    shared.set(sessionManager, handlers);
    if (handlers.push(handler) > 1) return;
    pi.on("message_update", (event, ctx) => {
      for (const each of handlers) each(event, ctx);
    });
  });
  pi.on("session_shutdown", (_event, { sessionManager }) => void shared.delete(sessionManager));
}
