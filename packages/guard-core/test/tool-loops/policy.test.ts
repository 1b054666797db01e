import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTurnLoopPolicy } from "../../src/index.ts";
import { bash, bashFails, edit, failed, ok, page, read, times, word } from "./calls.ts";

const COMPACTION = {};

/** Plays replies as a host would, and lists what was done about them. */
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
    for (const call of calls.filter((call) => !decision.calls?.includes(call))) {
      const { action, retry } = policy.reviewResult(call);
      actions.push(retry ? "retry" : action);
    }
  }
  return actions.filter((action) => action !== "allow" && action !== "record");
}
const each = (calls) => calls.map((call) => ({ calls: [call] }));
const failure = bashFails("make", "no rule");
const SPEECH = "I have looked into the failure and I am now going to fix the configuration loader.";
const LADDER = ["note", "retry", "retry", "stop"];
const missedEdit = (oldText) => failed("edit", { path: "a", oldText, newText: "" }, "Not found");

test.each([
  ["one failing edit", 10, () => missedEdit("x")],
  ["one read", 10, () => read("a")],
  ["a cycle of six reads", 17, (n) => read(word(n % 6))],
  ["edit and revert", 10, (n) => (n % 2 ? edit("a", "x", "y") : edit("a", "y", "x"))],
  ["no-op edits", 10, (n) => edit("a", `${n}`, `${n}`)],
  ["commands that do nothing", 10, (n) => bash(`echo ${word(n)}`, word(n))],
  ["a command that is refused", 10, () => ({ ...failure, refused: true })],
  ["edits that all miss", 16, (n) => missedEdit(word(n))],
  ["a file under ever new limits", 17, (n) => ok("read", { path: "a", limit: 99 + n }, page(0, 20))],
  ["an edit that inserts the same text again", 21, () => edit("a", "END", "row\nEND")],
  ["a command that fails at once", 22, () => failure],
  ["the same with other numbers", 22, (n) => bashFails("cd app && make 2>&1", `job ${n} died`)],
  ["variants of a failing command", 28, (n) => bashFails(`make --${word(n)}`, "no rule")],
  ["a command that succeeds", 70, (n) => bash(`# Try ${n}\n./next`, "more")],
  ["another tool that succeeds", 70, () => ok("press", { key: "Down" })],
  ["a command that fails after a second", 70, () => ({ ...failure, seconds: 1 })],
  ["a command that may act before it fails", 70, () => bashFails("git checkout -q HEAD~1 && make", "no rule")],
  ["reads beside a command that succeeds", 77, (n) => (n % 6 ? read(word(n % 6)) : bash("./next", "more"))],
  ["a file whose numbers drift", 70, (n) => read("stats", `workers\nload ${(n * 37) % 11} ms`)],
])("%s is stopped at step %i, after a clean retry", (_name, steps, call) => {
  expect(play(each(times(steps - 1, call)))).not.toContain("stop");
  const actions = play(each(times(steps, call)));
  expect([actions[0], ...actions.slice(-2)]).toEqual(["note", "retry", "stop"]);
});

test.each([
  ["a failure between new results", (n) => [failure, read(word(n))]],
  ["new calls with one wordy receipt", (n) => ok("send", { to: word(n) }, "The message was queued for delivery.")],
  ["identical files in many folders", (n) => read(`${word(n)}/LICENSE`, page(0, 20))],
  ["failures that all differ", (n) => bashFails(`pytest ${word(n)}`, page(n, 1, 1))],
  ["a slow command, for half an hour", () => ({ ...bashFails("./check-ci", "pending"), seconds: 18 })],
])("never stops %s", (_name, call) => {
  const actions = play(each(times(100, call)));
  expect([actions[0], actions.includes("stop")]).toEqual(["note", false]);
});

test.each([
  ["searches that find nothing", 100, (n) => bashFails(`grep ${word(n)} .`, "(no output)")],
  ["half an hour of failing polls", 1800, () => bashFails("sleep 1; gh pr checks", "pending")],
  ["the same with a sleep of its own", 360, () => [bash("sleep 5"), bashFails("gh pr checks", "pending")]],
])("says nothing about %s", (_name, count, call) => {
  expect(play(each(times(count, call)))).toEqual([]);
});

test.each([
  ["a fix", each([edit("Makefile", "a", "b"), failure])],
  ["a fix in the same reply", [{ calls: [edit("Makefile", "a", "b"), failure] }]],
  ["a command that may have fixed it", each([bash("chmod +x cc"), failure])],
  ["a wait", each(times(9, () => [bash("sleep 20"), failure]))],
])("at the end of its leash, the call may run again following %s", (_name, replies) => {
  expect(play([...each(times(21, () => failure)), ...replies])).not.toContain("stop");
});

test("a model that heeds the note may poll, even with a sleep it has used before", () => {
  const [sleep, check] = [bash("sleep 20"), bash("./status", "running")];
  expect(play(each([sleep, ...times(7, () => check), ...times(9, () => [sleep, check])]))).toEqual(["note", "retry"]);
});

test("a model that moved on may read the file again", () => {
  expect(play(each([...times(6, () => read("a")), ...times(4, (n) => read(word(n))), read("a")]))).toEqual(["note"]);
});

const reads = (count, from = 0) => each(times(count, (n) => read(word(from + n), page(0, 9, from + n))));

test("what compaction removed is new again, even a file that was read in a loop", () => {
  expect(play(times(20, (round) => [...reads(7), ...reads(1, 10 + round), COMPACTION]))).toEqual([]);
  expect(play([...times(9, () => reads(1)), COMPACTION, ...reads(1)])).toEqual(LADDER.slice(0, -1));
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
  ["aaabbbc", "a"],
  ["xabacabacabacy", "xabac"],
  ["aaabaaabaaab", "a"],
  ["atbtct", "atbtct"],
  ["tettt", "tet"],
])("of the calls %s in one reply, %s run", (letters, expected) => {
  expect(kept(letters)).toBe(expected);
});

test("the calls that run are the start of the reply, and exempt ones all run", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom("a", "b", "c"), { size: "medium" }), async (letters) => {
      const run = kept(letters);
      expect(run).toBe(letters.slice(0, Math.max(1, run.length)).join(""));
      expect(kept(letters, { exemptTools: ["a", "b", "c"] })).toBe(letters.join(""));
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

test.each([
  ["a new file", read("a"), read("b"), true],
  ["a new error", bashFails("./run auth", "no auth"), bashFails("./run db", "no db"), true],
  ["a silent new command", bash("mkdir a"), bash("mkdir b"), true],
  ["a write to the next numbered file", edit("m1.js", "1", "2"), edit("m2.js", "1", "2"), true],
  ["the same call with a new result", bash("fortune", "one"), bash("fortune", "two"), false],
  ["the same edit", bash("echo x >> outbox"), bash("echo x >> outbox"), false],
  ["a call with other numbers", bash("sleep 0.01"), bash("sleep 0.2"), false],
  ["other numbers with a new result", bash("seq 1", "one"), bash("seq 2", "two"), false],
  ["an edit with other numbers", edit("a", "n = 1", "n = 2"), edit("a", "n = 2", "n = 3"), false],
  ["a new call with a known error", missedEdit("x"), missedEdit("y"), false],
  ["a call that does nothing", read("a"), bash("echo hi", "hi"), false],
])("whether %s is progress", (_name, first, second, expected) => {
  const policy = createTurnLoopPolicy();
  expect([first, second].map((call) => policy.reviewResult(call).progressed)).toEqual([true, expected]);
});

test("a call runs as often as the user asked, and no more", () => {
  const request = "Run the suite thirty times, to see if it is flaky.";
  const runs = (count, request) => play(each(times(count, () => failure)), { request });
  expect([runs(30, request).includes("stop"), runs(32, request).at(-1)]).toEqual([false, "stop"]);
  expect(runs(22, "It failed 30 times.").at(-1)).toBe("stop");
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

test("copies that are sent again after they were skipped do run", () => {
  const calls = [...times(3, () => bash("press Down")), bash("press Enter")];
  expect(play([{ calls }, { calls }])).toEqual(["block"]);
});

test("printf may compute, so new output from it is work", () => {
  expect(play(each(times(30, (n) => bash(`printf '${word(n)} %x' ${n}`, `${word(n)} ${n.toString(16)}`))))).toEqual([]);
});

test("a call that differs only in an id is no progress", () => {
  const policy = createTurnLoopPolicy();
  const ids = ["3f2a9c1be07d", "c84bd0f1a6e2", "0b7e4c2a-91fd-4e6b-a3c8-5d2f7b1e9a40"];
  const progress = ids.map((id) => policy.reviewResult(bash(`echo invoice ${id} >> outbox`)).progressed);
  expect(progress).toEqual([true, false, false]);
});
