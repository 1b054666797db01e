import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTurnLoopPolicy } from "../../src/index.ts";
import { bash, bashFails, edit, failed, ok, page, read, times, word } from "./calls.ts";

const COMPACTION = {};

/** Plays replies as a host would, and lists what was done about them. A call's `touches` is what a look would find. */
function play(replies, options = {}) {
  const policy = createTurnLoopPolicy(options);
  const actions = [];
  for (const reply of replies) {
    if (reply === COMPACTION) {
      policy.noteCompaction();
      continue;
    }
    const { text = "", calls } = reply;
    const decision = policy.reviewReply({ text, calls });
    actions.push(decision.action);
    if (decision.action === "stop") break;
    const looks = policy.wantsWorkspace();
    for (const call of calls.filter((call) => !decision.calls?.includes(call)))
      actions.push(policy.reviewResult({ ...call, workspace: looks ? call.touches : undefined }).action);
  }
  return actions.filter((action) => action !== "allow" && action !== "record");
}
const each = (calls) => calls.map((call) => ({ calls: [call] }));
const failure = bashFails("make", "no rule");
const SPEECH = "I have looked into the failure and I am now going to fix the configuration loader.";
const LADDER = ["note", "note", "block", "block", "stop"];

test.each([
  ["one failure", times(30, () => failure)],
  ["one failure with other numbers", times(30, (n) => bashFails("make", `job ${n} died`))],
  ["a cycle of six", times(9, () => times(6, (n) => read(word(n))))],
  ["edit and revert", times(20, () => [edit("a", "x", "y"), edit("a", "y", "x")])],
  ["one command under new comments", times(30, (n) => bash(`# Try ${n}\ngit status`))],
  ["no-op edits", times(30, (n) => edit("a", `${n}`, `${n}`))],
  ["commands that do nothing", times(30, (n) => bash(`echo ${word(n)}`, word(n)))],
])("notes, blocks and stops %s", (_name, calls) => {
  expect(play(each(calls))).toEqual(LADDER);
});

test.each([
  ["variants of a failing command", 18, (n) => bashFails(`make --${word(n)}`, "no rule")],
  ["edits that all miss", 18, (n) => failed("edit", { path: "a", oldText: word(n), newText: "" }, "Not found")],
  ["a file under ever new limits", 18, (n) => ok("read", { path: "a", limit: 99 + n }, page(0, 20))],
  ["passing tests with new durations", 42, (n) => bash("npm test", `9 passed in ${n}s`)],
  ["one command where the files cannot all be seen", 40, () => ({ ...bash("./step"), touches: "unknown" })],
])("runs %s unblocked, and stops them within %i steps", (_name, steps, call) => {
  const actions = play(each(times(steps, call)));
  expect([actions[0], actions.at(-1), actions.includes("block")]).toEqual(["note", "stop", false]);
  expect(play(each(times(steps - 5, call)))).not.toContain("stop");
});

test.each([
  ["a failure between new results", (n) => [failure, read(word(n))]],
  ["new calls with one wordy receipt", (n) => ok("send", { to: word(n) }, "The message was queued for delivery.")],
  ["identical files in many folders", (n) => read(`${word(n)}/LICENSE`, page(0, 20))],
  ["searches that find nothing", (n) => bashFails(`grep ${word(n)} .`, "(no output)")],
  ["failures that all differ", (n) => bashFails(`pytest ${word(n)}`, page(n, 1, 1))],
  ["a failing command that changes files", () => ({ ...failure, touches: "changed" })],
  ["a slow command, for half an hour", () => ({ ...bashFails("./check-ci", "pending"), seconds: 18 })],
])("only notes %s", (_name, call) => {
  expect(new Set(play(each(times(100, call))))).toEqual(new Set(["note"]));
});

test.each([
  ["a command that advances", 100, () => ({ ...bash("./step"), touches: "changed" })],
  ["a walk through commits", 20, () => ({ ...failure, touches: "changed" })],
  ["half an hour of failing polls", 1800, () => bashFails("sleep 1; gh pr checks", "pending")],
  ["the same with a sleep of its own", 360, () => [bash("sleep 5"), bashFails("gh pr checks", "pending")]],
])("says nothing about %s", (_name, count, call) => {
  expect(play(each(times(count, call)))).toEqual([]);
});

test.each([
  ["a fix", each([edit("Makefile", "a", "b"), failure])],
  ["a fix in the same reply", [{ calls: [edit("Makefile", "a", "b"), failure] }]],
  ["a command that may have fixed it", each([bash("chmod +x cc"), { ...failure, isError: false }])],
  ["a wait", each(times(9, () => [bash("sleep 20"), failure]))],
  ["a longer timeout", each([{ ...failure, args: { command: "make", timeout: 600 }, isError: false }])],
])("after a block, the call may run again following %s", (_name, replies) => {
  expect(play([...each(times(7, () => failure)), ...replies])).toEqual(["note", "note", "block"]);
});

test("a model that heeds the note may poll, even with a sleep it has used before", () => {
  const [sleep, check] = [bash("sleep 20"), bash("./status", "running")];
  expect(play(each([sleep, ...times(7, () => check), ...times(9, () => [sleep, check])]))).toEqual(["note", "note"]);
});

test("a model that moved on may read the file again", () => {
  expect(play(each([...times(6, () => read("a")), ...times(4, (n) => read(word(n))), read("a")]))).toEqual(["note"]);
});

const reads = (count, from = 0) => each(times(count, (n) => read(word(from + n), page(0, 9, from + n))));

test("what compaction removed is new again, even a file that was blocked", () => {
  expect(play(times(20, (round) => [...reads(7), ...reads(1, 10 + round), COMPACTION]))).toEqual([]);
  expect(play([...times(8, () => reads(1)), COMPACTION, ...reads(1)])).toEqual(["note", "note", "block"]);
});

test("reading and compacting without end is a loop", () => {
  expect(play(times(8, () => [...reads(4), COMPACTION]))).toEqual(LADDER);
});

/** The calls, one for each letter, that are left to run. */
function kept(letters, options = {}) {
  const calls = [...letters].map((name) => ok(name, {}));
  const { calls: copies = [] } = createTurnLoopPolicy(options).reviewReply({ text: "", calls });
  return calls.flatMap((call) => (copies.includes(call) ? [] : call.name)).join("");
}

test.each([
  ["aa", "aa"],
  ["aaa", "a"],
  ["abab", "abab"],
  ["abcabcabcab", "abc"],
  ["aaabbbc", "abc"],
  ["xabacabacabacy", "xabacy"],
  ["aaabaaabaaab", "ab"],
  ["atbtct", "atbtct"],
  ["tettt", "tet"],
])("of the calls %s in one reply, %s run", (letters, expected) => {
  expect(kept(letters)).toBe(expected);
});

test("every distinct call of a reply runs, and so does every copy of an exempt one", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "b", "c"), { size: "medium" }), (letters) => {
      expect([...new Set(kept(letters))]).toEqual([...new Set(letters)]);
      expect(kept(letters, { exemptTools: ["a"] }).replace(/[bc]/g, "")).toBe(letters.join("").replace(/[bc]/g, ""));
    }),
    { seed: 7 },
  );
});

test("one step gets one note, however many of its calls fail", () => {
  expect(play([{ calls: times(30, (n) => bashFails(`make ${word(n)}`, "no rule")) }])).toEqual(["note"]);
});

test("a repeated message with repeated calls is one incident", () => {
  expect(play(times(30, () => ({ text: SPEECH, calls: [read("a")] })))).toEqual(LADDER);
});

test("a repeated message is corrected twice, then stopped", () => {
  expect(play(times(30, () => ({ text: "Done.", calls: [] })))).toEqual(["correct", "correct", "stop"]);
});

test.each([
  ["narration over new results", (n) => ({ text: SPEECH, calls: [read(word(n))] })],
  ["narration over real changes", (n) => ({ text: SPEECH, calls: [edit(`f${n}`, "a", "b")] })],
  ["narration over paced polling", () => ({ text: SPEECH, calls: [bash("sleep 60; ./status", "running")] })],
  ["a monitor's report", (n) => [{ calls: [read("log", `${n}`)] }, { text: "No change.", calls: [] }]],
])("a message may repeat as %s", (_name, reply) => {
  expect(play(times(30, reply))).toEqual([]);
});

test("only a change or a new successful result is progress", () => {
  const policy = createTurnLoopPolicy();
  const progressed = (call) => policy.reviewResult(call).progressed;
  const work = [read("a"), edit("a", "x", "y"), bash("mkdir b"), { ...bash("mkdir b"), workspace: "changed" }];
  const polls = [bash("sleep 5"), bash("sleep 6"), bash("sleep 5", "still going")];
  const idle = [read("a"), edit("a", "x", "y"), edit("a", "z", "z"), bash("echo hi", "hi"), failure, ...polls];
  expect([work.map(progressed), idle.map(progressed)]).toEqual([work.map(() => true), idle.map(() => false)]);
});

test("a call runs as often as the user asked, and no more", () => {
  const request = "Run the suite twenty times, to see if it is flaky.";
  expect(new Set(play(each(times(20, () => failure)), { request }))).toEqual(new Set(["note"]));
  expect(play(each(times(24, () => failure)), { request }).slice(-3)).toEqual(["block", "block", "stop"]);
  expect(play(each(times(9, () => failure)), { request: "It failed 20 times." })).toEqual(LADDER);
  expect(["aaaaa", "aaaaaa"].map((calls) => kept(calls, { request: "Roll the die 5 times" }))).toEqual(["aaaaa", "a"]);
});

test.each([
  ["identical files in numbered folders", (n) => read(`m${n}/LICENSE`, page(0, 20))],
  ["the same through a shell", (n) => bash(`cat m${n}/LICENSE`, page(0, 20))],
  ["pages of a log that repeats", (n) => ok("read", { path: "log", offset: 1 + 20 * n }, page(0, 20))],
  ["the same through sed", (n) => bash(`sed -n '${20 * n + 1},${20 * n + 20}p' a.log`, page(0, 20))],
  ["shards of a suite", (n) => bash(`./test.sh --shard ${n}`, `${page(0, 20)}\nshard ${n} passed`)],
])("never stops %s", (_name, call) => {
  expect(new Set(play(each(times(60, call))))).toEqual(new Set(["note"]));
});

test("pages that overlap are a loop", () => {
  expect(play(each(times(30, (n) => ok("read", { path: "a", offset: n }, page(0, 20))))).at(-1)).toBe("stop");
});

test.each(["sleep  20; ./status", "bash -c 'sleep 20' && ./status", 'ssh ci "sleep 20"; ./status', "./wait-for-ci.sh"])(
  "%s is paced polling",
  (command) => expect(play(each(times(90, () => ({ ...bashFails(command, "pending"), seconds: 2 }))))).toEqual([]),
);
