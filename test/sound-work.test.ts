// The rule of ADR 7, on seeded random runs: work that is sound, however odd it looks, ends as it does in bare Pi.
import { runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sampleFile } from "../packages/write-coach/test/scripted-writer.ts";
import { advise, GUARDS, WATCHER_SETTINGS } from "./jobs.ts";

const SEED = Number(process.env.CHAOS_SEED ?? 2027);
const STEPS_PER_RUN = 5;
const MAX_REQUESTS = 120;

const bash = (command, until) => ({ name: "bash", args: { command }, until });
const write = (path, content) => ({ name: "write", args: { path, content } });
const edit = (path, oldText, newText) => ({ name: "edit", args: { path, edits: [{ oldText, newText }] } });
const FILES = {
  "app.js": sampleFile(80, "\n"),
  "long.js": sampleFile(120),
  "sum.js": "export const sum = (a, b) => add(a, b);\n",
  "next.sh": 'echo >> "$HOME/clock"; [ $(wc -l < "$HOME/clock") -ge 14 ] && echo live || echo pending\n',
};

/** Each job is a list of replies, and each reply a list of calls. */
const JOBS = {
  rows: [[write("rows.sql", "INSERT INTO t (a, b) VALUES (1, 'test');\n".repeat(200))]],
  keys: [[...Array(3).fill(bash("echo Down >> keys")), bash("sleep 0.3; echo Enter >> keys")]],
  polling: [[bash("sh next.sh", "live")]],
  shrink: [[write("long.js", "// ... rest of the code unchanged\n")]],
  brokenSample: [[write("sample.js", "function f() {\n  return [1,\n")]],
  moveAside: [[bash("mv app.js legacy.js && cat > app.js <<'EOF'\nconsole.log(1);\nEOF")]],
  breakAndMend: [[edit("sum.js", "add(a, b)", "add(a, round(b)")], [edit("sum.js", "round(b)", "round(b))")]],
  missThenWrite: [[edit("sum.js", "no such text", "x")], [write("notes.md", "# Notes\n")]],
  debugging: ["no module", "port in use", "bad token", "disk full"].map((error) => [bash(`echo ${error}; exit 1`)]),
  searches: "load save reset open close list".split(" ").map((word) => [bash(`grep -rnw ${word}_all .`)]),
};
const ANSWERS = [
  "",
  "It hangs at the prompt Password:",
  '[{"name":"edit","path":"/users/:id/edit"}]',
  '<tool_call>{"name": "bash", "arguments": {"command": "ls"}}</tool_call>',
  `<table>\n${`  <tr>${"<td></td>".repeat(30)}</tr>\n`.repeat(30)}</table>`,
  '{"ok":true}',
];

/** Sends each call until it has run, commits what it is asked to confirm, and stands by its answer. */
function soundModel(jobs, answer) {
  const todo = jobs.flatMap((name) => JOBS[name]);
  const seen = new Set();
  let sent = [];
  return ({ body }, n) => {
    const results = body.messages.filter(({ role, tool_call_id: id }) => role === "tool" && !seen.has(id));
    for (const { tool_call_id: id } of results) seen.add(id);
    const left = sent.flatMap((call, at) => {
      const result = results[at]?.content;
      if (result?.includes('action "commit"'))
        return [{ name: "write_draft", args: { path: call.args.path, action: "commit" } }];
      const hasRun = result !== undefined && !/Skipped|Not run/.test(result) && result.includes(call.until ?? "");
      return hasRun ? [] : [call];
    });
    todo.unshift(...left.map((call) => [call]));
    sent = todo.shift() ?? [];
    if (n > MAX_REQUESTS) return undefined;
    if (sent.length > 0) return { tools: sent, chunk: 400 };
    const wasAnswered = answer !== "" && body.messages.some(({ content }) => content === answer);
    return { text: wasAnswered ? "That was my complete answer." : answer, chunk: 400 };
  };
}

const plans = await fc.sample(fc.shuffledSubarray(Object.keys(JOBS), { minLength: STEPS_PER_RUN }), {
  seed: SEED,
  numRuns: ANSWERS.length,
});

test.concurrent.each(plans.map((jobs, n) => [jobs, n]))("%j ends as in bare Pi", async (jobs, n) => {
  const watcher = (_request, review) => ({
    tools: [advise(`Table orders_${review} is dropped with no backup.`, "blocker")],
  });
  const outcomeWith = async (guards) => {
    const { files, stdout, code } = await runPi({
      extensions: guards.map(sourceOf),
      files: FILES,
      settings: WATCHER_SETTINGS,
      models: { main: soundModel(jobs, ANSWERS[(n + SEED) % ANSWERS.length]), watcher },
    });
    return { files, stdout, code };
  };
  const bare = await outcomeWith([]);
  expect(bare.code).toBe(0);
  expect(await outcomeWith(n % 2 ? GUARDS : GUARDS.toReversed())).toEqual(bare);
});
