import { expect, test } from "vitest";
import { createTurnLoopPolicy } from "../../src/index.ts";
import { bash, bashFails, edit, read, times } from "./calls.ts";

/** Plays replies as a host would, and lists what was done about them. */
function play(replies) {
  const policy = createTurnLoopPolicy();
  const actions = [];
  for (const { text = "", calls } of replies) {
    const decision = policy.reviewReply({ text, calls });
    actions.push(decision.action);
    if (decision.action === "stop") break;
    for (const call of calls.filter((call) => !decision.calls?.includes(call)))
      actions.push(policy.reviewResult(call).action);
  }
  return actions.filter((action) => action !== "allow" && action !== "record");
}
const each = (calls) => calls.map((call) => ({ calls: [call] }));
const failure = bashFails("make", "no rule");
const SPEECH = "I have looked into the failure and I am now going to fix the configuration loader.";

test.each([
  ["one failure", times(30, () => failure)],
  ["a cycle of six", times(9, () => times(6, (n) => read(`f${n}`)))],
  ["edit and revert", times(20, () => [edit("a", "x", "y"), edit("a", "y", "x")])],
  ["a failure between new looks", times(30, (n) => [failure, read(`f${n}`)])],
  ["one command under new comments", times(30, (n) => bash(`# Try ${n}\ngit status`))],
  ["no-op edits", times(30, (n) => edit("a", `${n}`, `${n}`))],
])("escalates on %s", (_name, calls) => {
  const actions = play(each(calls));
  expect([actions[0], actions.at(-1)]).toEqual(["note", "stop"]);
  expect(actions).toContain("block");
  expect(actions).toHaveLength(4);
});

test("one reply gets one note, however many of its calls repeat", () => {
  expect(play([{ calls: times(12, () => read("a")) }])).toEqual(["note"]);
});

test.each([
  ["a fix", each([edit("Makefile", "a", "b"), failure])],
  ["a fix in the same reply", [{ calls: [edit("Makefile", "a", "b"), failure] }]],
  ["a wait", each(times(9, () => [bash("sleep 20"), failure]))],
])("after the note, the call may run again following %s", (_name, replies) => {
  expect(play([...each(times(5, () => failure)), ...replies])).toEqual(["note"]);
});

test("a model that heeds the note may poll, even with a sleep it has used before", () => {
  const [sleep, check] = [bash("sleep 20"), bash("./status", "running")];
  expect(play(each([sleep, ...times(6, () => check), ...times(9, () => [sleep, check])]))).toEqual(["note"]);
});

test("a call that keeps timing out may be given longer", () => {
  const slow = (timeout) => ({ ...failure, args: { command: "make", timeout } });
  expect(play(each([...times(5, () => slow(5)), { ...slow(600), isError: false }]))).toEqual(["note"]);
});

test("a model that moved on may read the file again", () => {
  expect(play(each([...times(6, () => read("a")), ...times(4, (n) => read(`f${n}`)), read("a")]))).toEqual(["note"]);
});

test("a repeated message with repeated calls is one incident", () => {
  expect(play(times(30, () => ({ text: SPEECH, calls: [read("a")] })))).toEqual(["note", "block", "block", "stop"]);
});

test("a repeated message is corrected twice, then stopped", () => {
  expect(play(times(30, () => ({ text: "Done.", calls: [] })))).toEqual(["correct", "correct", "stop"]);
});

test.each([
  ["short narration", (n) => ({ text: "Reading the next page.", calls: [read(`page${n}`)] })],
  ["a long one over real changes", (n) => ({ text: SPEECH, calls: [edit(`f${n}`, "a", "b")] })],
  ["a long one over paced polling", () => ({ text: SPEECH, calls: [bash("sleep 60; ./status", "running")] })],
  ["a monitor's short report", (n) => [{ calls: [read("log", `${n}`)] }, { text: "No change.", calls: [] }]],
])("a message may repeat as %s", (_name, reply) => {
  expect(play(times(30, reply))).toEqual([]);
});
