import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createToolLoopDetector } from "../../src/index.ts";
import { bash, bashFails, edit, failed, ok, page, read, times, word } from "./calls.ts";

function firstLoop(calls, options = {}) {
  const detector = createToolLoopDetector(options);
  for (const [index, call] of calls.entries()) {
    const verdict = detector.record(call);
    if (verdict.level === "loop") return { ...verdict, calls: index + 1 };
  }
}

const missedEdit = (oldText) =>
  failed("edit", { path: "a.ts", edits: [{ oldText, newText: "return total;" }] }, "Text not found in a.ts");
const WALL = "<title>Access denied</title> Automated requests are not allowed.";
const jitter = (n) => (n * n * 37 + 11) % 89;

test.each([
  ["one read", times(20, () => read("a")), "no-progress", 6],
  ["a cycle of two", times(9, () => [read("a"), read("b")]), "no-progress", 7],
  ["a cycle of six", times(4, () => times(6, (n) => read(`f${n}`))), "no-progress", 13],
  ["a cycle of twenty", times(4, () => times(20, (n) => bash(`make t${n}`))), "no-progress", 41],
  ["one failure", times(9, () => bashFails("make", "no rule")), "returning-failure", 6],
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
    times(9, (n) => bashFails("./deploy", `denied, request id: r${n}${word(n)}`)),
    "returning-failure",
    6,
  ],
  [
    "a failure between looks",
    times(9, (n) => [bashFails("make", "no rule"), ok("ls", { path: `d${n}` }, word(n))]),
    "returning-failure",
    11,
  ],
  [
    "a failing edit between other work",
    times(9, (n) => [missedEdit("return sum;"), edit(`f${n}`, "a", "b")]),
    "returning-failure",
    11,
  ],
  ["an edit failing under other indents", times(9, (n) => missedEdit(`${" ".repeat(n)}return sum;`)), "failure-run", 8],
  [
    "a command failing under other flags",
    times(9, (n) => bashFails(`docker compose up --build -${"dVtqwxyzk"[n]}`, "no daemon")),
    "failure-run",
    8,
  ],
  ["edit and revert", times(9, () => [edit("a", "x", "y"), edit("a", "y", "x")]), "edit-revert", 6],
  [
    "two versions written in turn",
    times(12, (n) => [ok("write", { path: "a", content: `${n % 2}` }), read(`f${n}`)]),
    "edit-revert",
    21,
  ],
  ["no-op edits of different lines", times(9, (n) => edit("a", word(n), word(n))), "do-nothing", 6],
  [
    "a command failing under any flags",
    times(9, (n) => bashFails(`npm i left-pad --${word(n)}-${word(n + 1)}`, "404")),
    "failure-run",
    8,
  ],
  [
    "a command failing with one word exchanged",
    times(9, (n) => bashFails(`git commit -m ${word(n)}`, "nothing to commit")),
    "failure-run",
    8,
  ],
  [
    "unlike edits that all miss in one file",
    times(9, (n) => missedEdit(word(n).repeat(3) + word(9 - n))),
    "failure-run",
    8,
  ],
  [
    "a schema error that echoes the arguments",
    times(9, (n) => failed("edit", { old: word(n) }, `Validation failed\n\nReceived arguments:\n{"old":"${word(n)}"}`)),
    "failure-run",
    8,
  ],
  [
    "a command failing with its output trimmed in new ways",
    ["2>&1 | tail -20", "| head -n 50", "2>&1", "| tail -5", "| cat", "| less", "| wc", "| nl"].map((end) =>
      bashFails(`make ${end}`, "no rule"),
    ),
    "failure-run",
    8,
  ],
  ["an unknown tool", times(9, (n) => failed("web", { q: word(n) }, "Tool web not found")), "failure-run", 8],
  [
    "reading ever further past the end",
    times(9, (n) => failed("read", { path: "a.ts", offset: 500 + n }, `Offset ${500 + n} is beyond end of file`)),
    "failure-run",
    8,
  ],
  [
    "one missing file under several spellings",
    times(3, () => ["src/a.ts", "./src/a.ts", "/repo/src/a.ts"].map((path) => failed("read", { path }, `No ${path}`))),
    "returning-failure",
    8,
  ],
  [
    "one command under new comments and timeouts",
    times(9, (n) => ok("bash", { command: `# Check ${word(n)}\nnpm test`, timeout: 30 + n })),
    "no-progress",
    6,
  ],
  ["a search for a sleep", times(9, () => bash('grep -r "sleep 5" .')), "no-progress", 6],
  ["a token sleep", times(9, () => bash("sleep 0.1; cat state", "down")), "no-progress", 6],
  ["a poll that never ends", times(299, () => bash("sleep 60; cat state", "down")), "no-progress", 205],
  ["ever new things to echo", times(9, (n) => bash(`echo "${word(n)}; next"`, word(n))), "do-nothing", 6],
  ["comments for commands", times(9, (n) => bash(`# ${word(n)}\ntrue`)), "do-nothing", 7],
  [
    "a command that takes itself in again",
    times(9, (n) => bash(`grep a f${" | sort".repeat(n + 1)}`, "a")),
    "no-progress",
    6,
  ],
  [
    "a command that grows by new words",
    times(12, (n) => bash(`grep a f ${times(n, (k) => `| grep -v ${word(k)}`).join(" ")}`, "a")),
    "no-progress",
    9,
  ],
  ["new arguments against one wall", times(12, (n) => bash(`curl x.test/?v=${word(n)}`, WALL)), "no-progress", 9],
  [
    "windows on a file that was read whole",
    times(12, (n) => ok("read", { path: "a", offset: n }, `${page(n, n ? 20 : 99)}\n[${79 - n} more lines]`)),
    "no-progress",
    9,
  ],
  ["the same through the shell", times(12, (n) => bash(`head -n ${99 - n} a`, page(0, 99 - n))), "no-progress", 9],
  ["a count that wanders", times(40, (n) => bash("./pending", `PENDING ${jitter(n)}`)), "no-progress", 29],
  ["a long run of unlike failures", times(20, (n) => bashFails(word(n), page(n, 1, 1))), "failure-run", 12],
  [
    "one edit again, whatever it returns",
    times(9, (n) => ok("Edit", { file_path: "a", old_string: "x", new_string: "xx" }, page(n, 1))),
    "edit-revert",
    5,
  ],
  [
    "no-op edits under another agent's names",
    times(9, (n) => ok("patch", { filePath: "a", oldString: word(n), newString: word(n) })),
    "do-nothing",
    6,
  ],
])("catches %s", (_name, calls, signal, atCall) => {
  expect(firstLoop(calls)).toMatchObject({ signal, calls: atCall });
});

test.each([
  (n) => `_logs/2031-05-01T10_0${n}_07_${n}12Z-debug-0.log`,
  (n) => `run-20310501-100${n}07`,
  (n) => `May  1 10:0${n} out.txt`,
  (n) => `Time: 00:00.${n}12`,
  (n) => `{"took":${jitter(n)},\n"hits":[]}`,
  (n) => `Randomized with seed 48${jitter(n)}\n3 passed`,
  (n) => `<Job object at 0x7f3a9c0d1${n}>`,
])("sees through the noise in a result, %#", (result) => {
  expect(firstLoop(times(14, (n) => bash("npm test", result(n))))).toMatchObject({ signal: "no-progress" });
});

test.each([
  (n) => bashFails("./deploy", `attempt ${n} failed`),
  (n) => bashFails("npm test", `ECONNREFUSED 127.0.0.1:4100${n}`),
  (n) => bashFails("npm test", times(5, (line) => `FAIL ${word((line + n) % 5)}`).join("\n")),
  (n) => bashFails(`make --${word(n)}`, `Command failed: make --${word(n)}`),
])("knows one error through its noise, %#", (call) => {
  expect(firstLoop(times(9, call))).toBeDefined();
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
  bash('ssh ci "./status; sleep 30"'),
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
  ["ten runs of a benchmark", times(10, (n) => bash("./bench", `sort: ${jitter(n)} ms`))],
  ["a debugger going round a loop", times(5, () => times(4, (n) => ok("gdb", { command: "next" }, page(n, 1))))],
  [
    "paging through numbers",
    times(40, (n) => ok("read", { path: "a", offset: n }, times(9, (k) => `${n},${k}`).join("\n"))),
  ],
  ["commands that all print ok", times(40, (n) => bash(`./render ${word(n)}`, "ok"))],
  ["an echo that writes", times(40, (n) => bash(`echo ${word(n)} | tee -a log`, word(n)))],
  ["one key press between new screens", times(40, (n) => [ok("press", { key: "Down" }), ok("screen", {}, page(n, 1))])],
  ["an empty command that fetches more output", times(40, (n) => bash("", page(n, 1)))],
  [
    "a failure that moves on after each fix",
    times(20, (n) => [bash(`touch f${n}`), bashFails("./run", `no f${n + 1}`)]),
  ],
  ...[
    (n) => bash(`cat <<EOF > /repo/a.py ${word(n)}`),
    (n) => bash(`modify a.py <<EOF\n${word(n)}\nEOF`, "The file has been updated as requested."),
    (n) => ok("amend", { body: `${word(n)}\nend` }, "The file has been updated as requested."),
    (n) => bash(`git apply ${word(n)}.diff`),
    (n) => bash(`npm install ${word(n)}`, `added ${word(n)}`),
  ].map((fix) => [
    `a test that fails alike after ${fix(0).args.command ?? "a tool's edit"}`,
    times(12, (n) => [fix(n), bashFails("npm test", "1 failed")]),
  ]),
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

test("a name that promises a wait is believed only if the call took time", () => {
  const waits = (seconds) => times(20, () => ({ ...bash("gh run watch", "running"), seconds }));
  expect([firstLoop(waits(0.01))?.calls, firstLoop(waits(20))]).toEqual([6, undefined]);
});

test("line ends make no difference", () => {
  expect(firstLoop(times(9, (n) => read("a", n % 2 ? "x\r\ny\r\n" : "x\ny")))).toMatchObject({ calls: 6 });
});

test("a change in the middle of a huge result is news", () => {
  const [head, tail] = [page(0, 5000), page(5000, 5000)];
  expect(firstLoop(times(9, (n) => read("a", `${head}\n${word(n)}\n${tail}`)))).toBeUndefined();
  expect(firstLoop(times(9, () => read("a", head + tail)))).toMatchObject({ calls: 6 });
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

test.each([
  [missedEdit("x"), "edit a.ts"],
  [bash("npm test"), "bash npm test"],
  [ok("grep", { path: "src", pattern: "TODO" }), "grep TODO src"],
  [ok("press", { key: "Down" }), 'press {"key":"Down"}'],
])("a finding names the call as a user would, %#", (call, sample) => {
  expect(firstLoop(times(9, () => call)).sample).toBe(sample);
});
