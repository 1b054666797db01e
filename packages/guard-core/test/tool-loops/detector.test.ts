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
  [
    "a command failing under any flags",
    times(9, (n) => bashFails(`npm i left-pad --${word(n)}-${word(n + 1)}`, "404")),
    "returning-failure",
    5,
  ],
  [
    "a command failing with one word exchanged",
    times(9, (n) => bashFails(`git commit -m ${word(n)}`, "nothing to commit")),
    "returning-failure",
    8,
  ],
  [
    "unlike edits that all miss in one file",
    times(9, (n) => missedEdit(word(n).repeat(3) + word(9 - n))),
    "returning-failure",
    8,
  ],
  [
    "a schema error that echoes the arguments",
    times(9, (n) => failed("edit", { old: word(n) }, `Validation failed\n\nReceived arguments:\n{"old":"${word(n)}"}`)),
    "returning-failure",
    5,
  ],
  [
    "a command failing with its output trimmed in new ways",
    ["2>&1 | tail -20", "| head -n 50", "2>/dev/null", "| tail -5", "| cat"].map((end) =>
      bashFails(`make ${end}`, "no rule"),
    ),
    "returning-failure",
    5,
  ],
  ["an unknown tool", times(9, (n) => failed("web", { q: word(n) }, "Tool web not found")), "returning-failure", 5],
  [
    "reading ever further past the end",
    times(9, (n) => failed("read", { path: "a.ts", offset: 500 + n }, `Offset ${500 + n} is beyond end of file`)),
    "returning-failure",
    5,
  ],
  [
    "one missing file under several spellings",
    times(3, () => ["src/a.ts", "./src/a.ts", "/repo/src/a.ts"].map((path) => failed("read", { path }, `No ${path}`))),
    "returning-failure",
    5,
  ],
  [
    "a failure between notes to self and quoted searches",
    times(9, (n) => [bashFails("make", "no rule"), ok("TodoWrite", { n }), bash(`grep "a|=> ${n}" src`)]),
    "returning-failure",
    13,
  ],
  [
    "one command under new comments and timeouts",
    times(9, (n) => ok("bash", { command: `# Check ${word(n)}\nnpm test`, timeout: 30 + n })),
    "no-progress",
    6,
  ],
  ["a search for a sleep", times(9, () => bash('grep -r "sleep 5" .')), "no-progress", 6],
  ["a token sleep", times(9, () => bash("sleep 0.1; cat state", "down")), "no-progress", 6],
  ["a poll that never ends", times(99, () => bash("sleep 1; cat state", "down")), "no-progress", 26],
])("catches %s", (_name, calls, signal, atCall) => {
  expect(firstLoop(calls)).toMatchObject({ signal, calls: atCall });
});

test.each([
  (n) => `Full output: /tmp/pi-bash-${n}f3a9c0d11e2b7a4.log`,
  (n) => `_logs/2031-05-01T10_0${n}_07_${n}12Z-debug-0.log`,
  (n) => `run-20310501-100${n}07`,
  (n) => `May  1 10:0${n} out.txt`,
  (n) => `Time: 00:00.${n}12`,
  (n) => `{"took":${n},"responseTimeMs":${n}}`,
  (n) => `Randomized with seed 4821${n}`,
  (n) => `<Job object at 0x7f3a9c0d1${n}>`,
])("sees through the noise in a result, %#", (result) => {
  expect(firstLoop(times(9, (n) => bash("npm test", result(n))))).toMatchObject({ calls: 6 });
});

test.each([
  (n) => bashFails("./deploy", `attempt ${n} failed`),
  (n) => bashFails("npm test", `ECONNREFUSED 127.0.0.1:4100${n}`),
  (n) => bashFails("npm test", times(5, (line) => `FAIL ${word((line + n) % 5)}`).join("\n")),
  (n) => bashFails(`make --${word(n)}`, `Command failed: make --${word(n)}`),
])("knows one error through its noise, %#", (call) => {
  expect(firstLoop(times(5, call))).toMatchObject({ signal: "returning-failure" });
});

test.each([(n) => `stopped at a.ts:1${n}:10`, (n) => `visiting node ${n}`, (n) => `training seed ${n}`])(
  "takes a number that resembles noise for progress, %#",
  (result) => {
    expect(firstLoop(times(9, (n) => bash("./step", result(n))))).toBeUndefined();
  },
);

test.each([
  bash("sleep $DELAY; ./status"),
  bash('python -c "import time; time.sleep(30)"; ./status'),
  bash("sleep 0.2; ./status; sleep 30"),
  bash("for i in $(seq 60); do sleep 0.5; done; ./status"),
  bash("sleep 30; echo checked >> log; ./status"),
  bash("timeout 60 tail -f log"),
  bash("kubectl rollout status deploy/api"),
  ok("browserWaitFor", { time: 10 }),
  ok("task_output", { id: 1, block: true }),
  bashFails("sleep 10; gh pr checks", "pending"),
])("spares polling in another style, %#", (call) => {
  expect(firstLoop(times(20, () => call))).toBeUndefined();
});

test.each([
  ["an edit and its test in one command", times(10, (n) => bashFails(`sed -i s/x/${n}/ a.ts && npm test`, "1 failed"))],
  [
    "fixes made by a tool named for searching",
    times(10, (n) => [ok("search_replace", { text: word(n) }), bashFails("npm test", "1 failed")]),
  ],
  ["a setting and its test in one command", times(10, (n) => bashFails(`echo x=${n} > conf && ./run`, "1 failed"))],
  ["URLs that must all be refused", times(10, (n) => bashFails(`curl -f http://localhost/api/v1/${word(n)}`, "401"))],
  ["a search for a size that fits", times(7, (n) => bashFails(`python train.py --batch=${512 >> n}`, "out of memory"))],
  [
    "a missed edit made good under another spelling of the path",
    times(10, (n) => [missedEdit("return sum;"), edit("./a.ts", word(n), "b")]),
  ],
  [
    "a slip in the arguments that is put right each time",
    times(10, (n) => [failed("read", { file: n }, "Validation failed\n\nReceived arguments:\n{}"), read(`f${n}`)]),
  ],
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
