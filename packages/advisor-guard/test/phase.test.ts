import * as fc from "fast-check";
import { expect, it } from "vitest";
import { isOver, mayWake, nextPhase } from "../src/phase.ts";

const after = (events) => events.reduce(nextPhase, "idle");
const RUN = "prompt start user-message";

it.each([
  ["a run under way", RUN, "working", false, false],
  ["typing a steer", `${RUN} prompt`, "working", false, false],
  ["a final answer", `${RUN} answer`, "answered", true, false],
  ["settling after it", `${RUN} answer settle`, "resting", true, true],
  ["the next prompt", `${RUN} answer settle prompt`, "idle", false, true],
  ["a wake", `${RUN} answer settle start`, "working", false, false],
  ["an error", `${RUN} end`, "ended", false, false],
  ["settling after an error", `${RUN} end settle`, "idle", false, true],
  ["a retry that answers", `${RUN} end start answer`, "answered", true, false],
  ["Esc", `${RUN} abort settle`, "interrupted", false, true],
  ["Esc during the wait for the last review", `${RUN} answer abort`, "interrupted", false, true],
  ["another extension's run after Esc", `${RUN} abort start answer settle`, "interrupted", false, true],
  ["the user's run after Esc", `${RUN} abort ${RUN} answer`, "answered", true, false],
  ["the end of the session", `${RUN} shutdown start answer`, "closed", false, false],
])("%s", (_name, events, phase, wakes, over) => {
  const reached = after(events.split(" "));
  expect([reached, mayWake(reached), isOver(reached)]).toEqual([phase, wakes, over]);
});

it("nothing but a message from the user allows a wake after Esc", async () => {
  const events = fc.array(fc.constantFrom("prompt", "start", "answer", "end", "abort", "settle"));
  const property = fc.property(events, events, (before, since) => !mayWake(after([...before, "abort", ...since])));
  await fc.assert(property, { seed: 5 });
});
