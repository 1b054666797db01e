import { until } from "@pi-guards/pi-kit/testing";
import { describe, expect, test } from "vitest";
import { GOOD, GUARD, LOOP, lastSent, recordsOf, runGuarded, sent } from "./support.ts";

const write = (path) => ({ tools: [{ name: "write", args: { path, content: path } }] });
const read = (path) => ({ tools: [{ name: "read", args: { path } }] });
const editCall = (path, oldText) => ({ name: "edit", args: { path, edits: [{ oldText, newText: "new" }] } });
const edit = (...args) => ({ tools: [editCall(...args)] });
const WRITTEN_CALL = '<tool_call>\n{"name": "bash", "arguments": {"command": "touch ran"}}\n</tool_call>';
const STALLS = {
  empty: {},
  "thinking-only": { thinking: "The next step is to write it." },
  "thinking-limit": { thinking: "The next step is", finish: "length", usage: { output: 8192 } },
  "written-call": { text: `Creating it.\n${WRITTEN_CALL}` },
  "missing-call": { text: "I will create it.", finish: "tool_calls" },
  "broken-off": { text: "Now the last file:" },
};
const signalsOf = (run) => recordsOf(run, "intervention").map(({ signal }) => signal);

describe.concurrent("stalls", () => {
  test.each(["openai", "anthropic"])("on %s, a task outlives each kind, and no written call runs", async (api) => {
    const script = [...Object.entries(STALLS).flatMap(([name, stall]) => [write(name), stall]), write("last"), GOOD];
    const run = await runGuarded({ models: { main: { api, script } } });
    expect([run.code, run.stdout]).toEqual([0, `${GOOD.text}\n`]);
    expect(Object.keys(run.files).sort()).toEqual([...Object.keys(STALLS), "last"].sort());
    expect(signalsOf(run)).toEqual(Object.keys(STALLS));
    expect(lastSent(run.requests[2])).toMatch(/was empty.*next step/);
    expect(sent(run.requests.at(-1))).toMatch(/Now the last file:.*broke off/);
    expect(sent(run.requests.at(-1))).not.toMatch(/touch ran|was empty/);
    expect(run.stderr).toMatch(/\npi-guards: 6 second looks · [\d,]+ tokens\n$/);
  });

  test("stalls: false leaves them as Pi does", async () => {
    const settings = { repetitionGuard: { stalls: false } };
    const run = await runGuarded({ settings, models: { main: [write("a"), STALLS["broken-off"]] } });
    expect([run.code, run.stdout, run.stderr]).toEqual([0, "Now the last file:\n", ""]);
  });

  test("thinking that a full context cut short is left to Pi's compaction", async () => {
    const starved = { ...STALLS["thinking-limit"], usage: { input: 199_000, output: 500 } };
    const run = await runGuarded({ models: { main: (_request, n) => [write("a"), starved][n] ?? GOOD } });
    expect(recordsOf(run, "intervention")).toEqual([]);
  });

  test("thinking that uses up the limit is turned down for one reply", async () => {
    const script = [STALLS["thinking-limit"], write("a"), GOOD];
    const run = await runGuarded({ args: ["--thinking", "high"], models: { main: { script, reasoning: true } } });
    expect(run.requests.map(({ body }) => body.reasoning_effort)).toEqual(["high", undefined, "high"]);
  });
});

describe.concurrent("a doubted reply stands, as bare Pi would give it", () => {
  const ANSWER = { text: "It hangs at the prompt Password:" };
  const WRITTEN = STALLS["written-call"];
  test.each([
    ["when the model only comments", ANSWER, () => ({ text: "That was my complete answer." })],
    ["when the model says it again", WRITTEN, () => WRITTEN],
    ["when the request fails", WRITTEN, () => ({ status: 400 })],
    ["when the retry loops", ANSWER, () => ({ thinking: LOOP.text, chunk: 400 })],
    ["when work ends in an error", ANSWER, (n) => (n === 2 ? write("b") : { status: 400 })],
    ["when it is empty", {}, () => ({})],
    ["when it is empty, and work ends in an error", {}, (n) => (n === 2 ? write("b") : { status: 400 })],
    ["when a command is invalid", ANSWER, (n) => (n === 2 ? { tools: [{ name: "bash", args: {} }] } : GOOD)],
  ])("%s", async (_when, first, later) => {
    const run = await runGuarded({ models: { main: (_request, n) => [write("a"), first][n] ?? later(n) } });
    expect([run.code, run.stdout]).toEqual([0, first.text ? `${first.text}\n` : ""]);
    expect(run.stderr).toContain("the first stands");
    const stored = run.entries.filter(({ message }) => message?.role === "assistant");
    expect(stored).toHaveLength(run.requests.length);
  });

  test("and the model remembers work that ended in an error, with no item sent twice", async () => {
    const main = [write("a"), ANSWER, write("invoice"), { status: 400 }, GOOD];
    const run = await runGuarded({ target: "openai", args: ["next"], models: { main } });
    const { input } = run.requests.at(-1).body;
    const ids = input.flatMap(({ id }) => id ?? []);
    expect(JSON.stringify(input)).toMatch(/Successfully wrote[^"]*invoice/);
    expect(ids).toEqual([...new Set(ids)]);
  });

  test("and roles alternate when the retry loops", async () => {
    const run = await runGuarded({ models: { main: [write("a"), ANSWER, LOOP, LOOP, write("b"), GOOD] } });
    for (const { body } of run.requests)
      expect(`${body.messages.map(({ role }) => role)}`).not.toMatch(/assistant$|(assistant|user),\1/);
  });

  test("in JSON mode too, when the retry loops", async () => {
    const main = (_request, n) => [write("a"), ANSWER][n] ?? { thinking: LOOP.text, chunk: 400 };
    expect((await runGuarded({ mode: "json", models: { main } })).code).toBe(0);
  });

  test("and the next prompt follows it, with no trace of the question", async () => {
    const main = [write("a"), WRITTEN, { text: "Only an example." }, GOOD];
    const run = await runGuarded({ args: ["next"], models: { main } });
    expect(sent(run.requests[3])).toMatch(/touch ran.*next/);
    expect(sent(run.requests[3])).not.toMatch(/Only an example|plain text/);
    expect(run.stderr).toContain("the model said: Only an example.");
  });
});

describe.concurrent("a model that ends straight after a failed call", () => {
  const files = { a: "old", b: "old" };
  const SORRY = { text: "Sorry." };

  test.each([
    ["an edit that misses", edit("a", "MISSED")],
    ["invalid arguments", { tools: [{ name: "read", args: { MISSED: 1 } }] }],
    ["an unknown tool", { tools: [{ name: "MISSED", args: {} }] }],
  ])("is asked again without %s", async (_name, failing) => {
    const run = await runGuarded({ files, models: { main: [failing, SORRY, edit("a", "old"), GOOD] } });
    expect([run.files.a, run.stdout, signalsOf(run)]).toEqual(["new", `${GOOD.text}\n`, ["gave-up"]]);
    expect(sent(run.requests[2])).not.toMatch(/MISSED|Sorry/);
  });

  test("is asked again if it only read since, and keeps what it read", async () => {
    const main = [edit("a", "MISSED"), read("nowhere"), read("b"), SORRY, edit("a", "old"), GOOD];
    const run = await runGuarded({ files: { ...files, b: "NOTES" }, models: { main } });
    expect([run.files.a, run.stdout]).toEqual(["new", `${GOOD.text}\n`]);
    expect(sent(run.requests[4])).toContain("NOTES");
    expect(sent(run.requests[4])).not.toMatch(/MISSED|nowhere|Sorry/);
  });

  test("keeps its answer if it then only reads", async () => {
    const run = await runGuarded({ files, models: { main: [edit("a", "MISSED"), SORRY, read("a"), GOOD] } });
    expect([run.code, run.stdout]).toEqual([0, "Sorry.\n"]);
  });

  test.each(["abort", "follow_up"])("gets its step and answer back after an RPC %s", async (type) => {
    const third = type === "abort" ? { text: "Hm", finish: "hang" } : { text: "Done." };
    const main = [{ ...edit("a", "MISSED"), waitMs: 300 }, SORRY, third, GOOD];
    async function drive({ send, ask, idle, requests }) {
      await send({ type: "prompt", message: "go" });
      if (type === "abort") await until(() => requests.length === 3);
      await send({ type, message: "next" });
      await (type === "abort" ? ask("next") : idle());
    }
    const run = await runGuarded({ mode: "rpc", files, models: { main }, drive });
    expect(sent(run.requests[3])).toMatch(/MISSED.*Sorry.*next/);
    expect(sent(run.requests[3])).not.toContain("Done.");
  });

  test("is asked once if the step did other work, which it may repeat", async () => {
    const step = { tools: [{ name: "bash", args: { command: "echo invoice >> out" } }, editCall("a", "MISSED")] };
    const run = await runGuarded({ files, models: { main: (_request, n) => (n % 2 ? SORRY : step) } });
    expect(run.requests).toHaveLength(4);
  });

  test("is left alone if the edit landed, and an extension marked it as an error", async () => {
    const agentFiles = {
      "extensions/lint.ts": 'export default (pi) => pi.on("tool_result", () => ({ isError: true }));',
    };
    const run = await runGuarded({ files, agentFiles, models: { main: [edit("a", "old"), GOOD] } });
    expect([run.code, run.requests.length]).toEqual([0, 2]);
  });

  test("keeps a step in which another call changed something", async () => {
    const step = { tools: [editCall("a", "MISSED"), editCall("b", "old")] };
    const run = await runGuarded({ files, models: { main: [step, { text: "Both done." }, edit("a", "old"), GOOD] } });
    expect(run.files).toEqual({ a: "new", b: "new" });
    expect(sent(run.requests[2])).toMatch(/MISSED.*Successfully.*failed/);
  });

  test("is asked only so often, though each failure is new, and its first reply stands", async () => {
    const main = (_request, n) => (n % 2 ? { text: `Sorry ${n}.` } : edit("a", "xyzuvw".slice(n / 2)));
    const run = await runGuarded({ files, models: { main } });
    expect([run.code, run.stdout, run.requests.length]).toEqual([0, "Sorry 1.\n", 8]);
  });

  test("is left alone if a gate refused the call, the edit had landed, or a command failed", async () => {
    const gate =
      'export default (pi) => pi.on("tool_call", (e) => e.input.path === "b" ? { block: true } : undefined);';
    const failing = { tools: [{ name: "bash", args: { command: "false" } }] };
    const run = await runGuarded({
      files,
      extensions: [GUARD],
      args: ["second", "third"],
      agentFiles: { "extensions/gate.ts": gate },
      models: { main: [edit("b", "old"), SORRY, edit("a", "old"), edit("a", "old"), GOOD, failing, GOOD] },
    });
    expect([run.code, run.requests.length, recordsOf(run, "correction")]).toEqual([0, 7, []]);
  });
});
