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

/** A timer that neither keeps the process alive nor ends it, as a throw from a disposed session's `ctx` would. */
const after = (ms: number, act: () => void) =>
  setTimeout(
    () =>
      Promise.resolve()
        .then(act)
        .catch(() => {}),
    ms,
  ).unref();

/** Follows one request of the agent's until its reply begins. */
export function createRightOfWay(guard: AdvisorGuard) {
  let stop = () => {};
  guard.on("session_shutdown", () => stop());

  /** Calls `onAhead` once the request is ahead of any that follows, and `onKeptWaiting` if it is slow to be answered. */
  return function follow({ onAhead, onKeptWaiting }: { onAhead(): void; onKeptWaiting(): void }): void {
    stop();
    const timers = [after(HEAD_START_MS, onAhead), after(PATIENCE_MS, onKeptWaiting)];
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
