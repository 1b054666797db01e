import type { AdvisorGuard } from "../settings.ts";

/** Time for the agent's request to reach the server before the watcher's does. */
const HEAD_START_MS = 100;
/** An agent that has heard nothing for this long may be queued behind the watcher. */
const PATIENCE_MS = 500;
const LOCAL_HOST = /^(?:(?:127|10|0|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^.]+|.+\.(?:local|lan|internal))$/;

/** Whether both models are on one server on this machine or its network. Those often serve one request at a time. */
export function shareLocalServer(a: { baseUrl: string }, b: { baseUrl: string }): boolean {
  const [first, second] = [URL.parse(a.baseUrl), URL.parse(b.baseUrl)];
  return first !== null && first.host === second?.host && LOCAL_HOST.test(first.hostname);
}

/** Follows one request of the agent's until its reply begins. */
export function createRightOfWay(guard: AdvisorGuard) {
  let stop = () => {};
  guard.on("session_shutdown", () => stop());

  /** Calls `onAhead` once the request is ahead of any that follows, and `onKeptWaiting` if it is slow to be answered. */
  return function follow({ onAhead, onKeptWaiting }: { onAhead(): void; onKeptWaiting(): void }): void {
    stop();
    const timers = [setTimeout(onAhead, HEAD_START_MS).unref(), setTimeout(onKeptWaiting, PATIENCE_MS).unref()];
    const begun = () => {
      stop();
      onAhead();
    };
    // Subscribed only now, since a handler for every delta would cost on every stream.
    const subscriptions = [guard.on("message_update", begun), guard.on("message_end", begun)];
    stop = () => {
      for (const timer of timers) clearTimeout(timer);
      for (const off of subscriptions.splice(0)) off();
    };
  };
}
