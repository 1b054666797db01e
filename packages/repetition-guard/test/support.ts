import { join } from "node:path";
import { runPi, sourceOf } from "@pi-guards/pi-kit/testing";

export const GUARD = sourceOf("repetition-guard");
export const fixture = (name) => join(import.meta.dirname, "fixtures", `${name}.ts`);

export const PREFIX = "The cause is an off-by-one error in parseRange, on line 41.\n";
export const UNIT = "Wait, let me check the bounds one more time. ";
export const LOOP_TEXT = PREFIX + UNIT.repeat(4000);
/** Paced, so that the server sees the connection close long before the end. */
export const paced = { chunk: 48, delayMs: 1 };
export const LOOP = { text: LOOP_TEXT, ...paced };
export const GOOD = { text: "Use <= in parseRange." };

export const runGuarded = (options) => runPi({ extensions: [GUARD], ...options });

export const count = (text, part) => text.split(part).length - 1;
export const sent = (request) => JSON.stringify(request.body.messages);
export const lastSent = (request) => JSON.stringify(request.body.messages.at(-1));
export const recordsOf = (run, kind) =>
  run.entries.filter((entry) => entry.customType === `repetition-guard:${kind}`).map((entry) => entry.data);
export const noticesOf = (run) => run.events.filter(({ method }) => method === "notify").map(({ message }) => message);

/** A reply that the script holds back until the test releases it. */
export function held(reply) {
  const { promise, resolve } = Promise.withResolvers();
  return { reply: promise, release: () => resolve(reply) };
}
