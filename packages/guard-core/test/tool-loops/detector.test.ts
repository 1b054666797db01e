import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createToolLoopDetector } from "../../src/index.ts";
import { bash, bashFails, edit, failed, ok, read, times } from "./calls.ts";

function firstLoop(calls, options = {}) {
  const detector = createToolLoopDetector(options);
  for (const [index, call] of calls.entries()) {
    const verdict = detector.record(call);
    if (verdict.level === "loop") return { ...verdict, calls: index + 1 };
  }
}

const missedEdit = (oldText) =>
  failed("edit", { path: "a.ts", edits: [{ oldText, newText: "return total;" }] }, "Text not found in a.ts");
const word = (n) =>
  ["alpha", "kettle", "window", "orchid", "puzzle", "magnet", "violin", "summit", "cobalt", "fjord"][n];

test.each([
  ["one read", times(20, () => read("a")), "no-progress", 6],
  ["a cycle of two", times(9, () => [read("a"), read("b")]), "no-progress", 7],
  ["a cycle of six", times(4, () => times(6, (n) => read(`f${n}`))), "no-progress", 13],
  ["a cycle of twenty", times(4, () => times(20, (n) => bash(`make t${n}`))), "no-progress", 60],
  ["one failure", times(9, () => bashFails("make", "no rule")), "returning-failure", 5],
  [
    "reordered keys",
    times(9, (n) => ok("grep", n % 2 ? { a: 1, b: { c: 2, d: 3 } } : { b: { d: 3, c: 2 }, a: 1 })),
    "no-progress",
    6,
  ],
  [
    "timestamps and durations",
    times(9, (n) => bash("npm test", `2031-05-0${n + 1}T10:0${n}:07Z 9 passed in 1m${n}.5s (${n}ms), 耗时 ${n} 秒`)),
    "no-progress",
    6,
  ],
  [
    "new request ids",
    times(9, (n) => bashFails("./deploy", `denied, request id: r${word(n)}`)),
    "returning-failure",
    5,
  ],
  [
    "a failure between looks",
    times(9, (n) => [bashFails("make", "no rule"), bash(`ls d${n}`)]),
    "returning-failure",
    9,
  ],
  [
    "a failing edit between other work",
    times(9, (n) => [missedEdit("return sum;"), edit(`f${n}`, "a", "b")]),
    "returning-failure",
    9,
  ],
  [
    "an edit failing under other indents",
    times(9, (n) => missedEdit(`${" ".repeat(n)}return sum;`)),
    "returning-failure",
    5,
  ],
  [
    "a command failing under other flags",
    times(9, (n) => bashFails(`docker compose up --build -${word(n)[0]}`, "no daemon")),
    "returning-failure",
    5,
  ],
  ["edit and revert", times(9, () => [edit("a", "x", "y"), edit("a", "y", "x")]), "edit-revert", 7],
  [
    "two versions written in turn",
    times(9, (n) => [ok("write", { path: "a", content: `${n % 2}` }), read(`f${n}`)]),
    "edit-revert",
    13,
  ],
  ["no-op edits of different lines", times(9, (n) => edit("a", word(n), word(n))), "no-op-edit", 4],
  ["a token sleep", times(9, () => bash("sleep 0.1; cat state", "down")), "no-progress", 6],
  ["a poll that never ends", times(99, () => bash("sleep 1; cat state", "down")), "no-progress", 26],
])("catches %s", (_name, calls, signal, atCall) => {
  expect(firstLoop(calls)).toMatchObject({ signal, calls: atCall });
});

test.each([
  ["four tries of a flaky command", [...times(4, () => bashFails("npm ci", "hang up")), bash("npm ci")]],
  ["polling with a sleep in the command", times(200, () => bash("sleep 30 && ./status", "running"))],
  ["polling with a separate sleep", times(200, () => [bash("sleep 30"), bash("./status", "running"), read("log")])],
  ["polling a check that fails while pending", times(40, () => bashFails("sleep 1m; gh pr checks", "pending"))],
  ["a tool that waits", times(40, () => ok("wait_for_job", { id: 1 }, "running"))],
  ["a number that is progress", times(40, (n) => bash("tail -1 log", `${n * 7} of 900 rows`))],
  ["paging", times(40, (n) => ok("read", { path: "a", offset: n * 50 }, "0,0,0"))],
  [
    "one test failing the same way after different fixes",
    times(10, (n) => [edit("a", word(n), "b"), bashFails("npm test", "1 failed")]),
  ],
  [
    "fixes made through the shell",
    times(10, (n) => [bash(`sed -i s/${word(n)}/b/ a`), bashFails("npm test", "1 failed")]),
  ],
  [
    "the same checks after each edit",
    times(10, (n) => [
      edit("a", word(n), "b"),
      ...["git status", "lint", "tsc", "test", "build", "git status"].map((command) => bash(command)),
    ]),
  ],
  ["a batch edit", times(40, (n) => edit(`p${n}/package.json`, "18", "22"))],
  ["reading everything a second time", times(2, () => times(12, (n) => read(`f${n}`)))],
  ["searches that find nothing", times(10, (n) => bashFails(`grep -rn --include=*.ts legacy_${n} src`, "(no output)"))],
  ["one gate refusing different files", times(10, (n) => failed("write", { path: `f${n}`, content: "x" }, "Refused"))],
  [
    "new ids from a call that creates things",
    times(10, (n) => ok("create_user", {}, `0000000${n}-aaaa-bbbb-cccc-000000000000`)),
  ],
  [
    "a debug line added and removed twice",
    times(2, () => [edit("a", "x", "log;x"), bash("./run"), edit("a", "log;x", "x")]),
  ],
])("spares %s", (_name, calls) => {
  expect(firstLoop(calls)).toBeUndefined();
});

test("an exempt tool is never judged, and counts as progress", () => {
  const calls = times(20, () => [ok("press_key", { key: "Down" }), read("screen")]);
  expect(firstLoop(calls)).toBeDefined();
  expect(firstLoop(calls, { exemptTools: ["press_key"] })).toBeUndefined();
});

test("a suspicion comes before the loop", () => {
  const detector = createToolLoopDetector();
  expect(times(6, () => detector.record(read("a")).level)).toEqual(["ok", "ok", "ok", "ok", "suspect", "loop"]);
});

test("takes any JSON as arguments and result, and names a call without a name", async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), fc.boolean(), (args, result, isError) => {
      const found = firstLoop(times(9, () => [{ name: "tool", args, result, isError }]));
      expect(found.sample.length).toBeLessThanOrEqual(200);
    }),
    { seed: 7 },
  );
  expect(() => createToolLoopDetector().record({})).toThrow("string name");
});
