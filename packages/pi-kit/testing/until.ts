import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` returns something truthy, and resolves with it. */
export async function until<T>(probe: () => T | Promise<T>, describe = () => String(probe), timeoutMs = 60_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(10)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${describe()}`);
}
