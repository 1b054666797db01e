import { expect, it } from "vitest";
import { isCredible } from "../../src/advice/doubt.ts";
import { createAdviceGate } from "../../src/advice/index.ts";

const FIRST = "The upload is fragile: sync.toml allows no second attempt.";

/** Delivers FIRST as a concern, and submits `note` in the next update. */
function after(note, severity, { userWrote = true } = {}) {
  const decisions = [];
  const gate = createAdviceGate({ onDecision: ({ outcome, reason }) => decisions.push(`${outcome} ${reason}`) });
  gate.submit({ note: FIRST, severity: "concern" });
  gate.endUpdate();
  if (userWrote) gate.beginUserTurn();
  gate.beginUpdate();
  gate.submit({ note, severity });
  return { gate, decisions, doubt: gate.doubts()[0] };
}

it.each([
  [
    "a concern about the same file",
    "Transient outages will silently lose customer records until sync.toml lets failed transfers be repeated.",
    "concern",
    "undelivered answered",
  ],
  ["a blocker with no word in common", "Outages lose data without `retries`.", "blocker", "undelivered answered"],
  ["the same note as a blocker", FIRST, "blocker", "dropped reworded"],
])("after the user has written, a judge is believed about %s", (_what, note, severity, fate) => {
  const { gate, decisions, doubt } = after(note, severity);
  expect([doubt.similar[0].note, isCredible(doubt, "repeat")]).toEqual([FIRST, true]);
  gate.settle(doubt, "repeat");
  expect([gate.endUpdate(), decisions.at(-1)]).toEqual([[], fate]);
});

it("delivers such a note if the judge does not rule on it", () => {
  expect(after("Outages lose data without `retries`.", "blocker").gate.endUpdate()).toHaveLength(1);
});

it("has no doubt before the user has written, or about a concern elsewhere", () => {
  expect(after("Outages lose data without `retries`.", "blocker", { userWrote: false }).doubt).toBeUndefined();
  expect(after("`closePool` in db.ts never gets awaited.", "concern").doubt).toBeUndefined();
});
