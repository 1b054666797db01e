import { describe, expect, test } from "vitest";
import { count, fixture, GOOD, GUARD, LOOP, lastSent, recordsOf, runGuarded, sent } from "./support.ts";

const call = (name, args, text = "") => ({ text, tools: [{ name, args }] });
// A folder of installed packages is not watched, so the tally is no progress.
const failing = call("bash", { command: "mkdir -p node_modules; echo ran >> node_modules/runs; cat missing.txt" });
const runsOf = (run) => run.files["node_modules/runs"].split("\n").length - 1;
const actionsOf = (run) => recordsOf(run, "intervention").map(({ action }) => action);
const rows = (name) => Array.from({ length: 60 }, (_, n) => `export const ${name}${n} = ${n * 7919};`).join("\n");
const SPEECH = "I have looked into the failure and I am now going to fix the configuration loader.";

describe.concurrent("loops of steps", () => {
  test.each(["print", "json"])("an endless failing call is noted, blocked, then stopped in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: () => failing } });
    expect(actionsOf(run)).toEqual(["note", "note", "block", "block", "stop"]);
    expect(recordsOf(run, "suspect")).toHaveLength(1);
    expect(lastSent(run.requests[5])).toMatch(/No such file.*keeps failing/);
    expect(lastSent(run.requests[7])).toContain("Not run");
    expect(runsOf(run)).toBe(6);
    expect([run.code, run.requests.length]).toEqual([1, 9]);
    expect(mode === "print" ? run.stderr : run.stdout).toContain("without progress");
  });

  test.each([
    ["invalid arguments", () => call("read", {})],
    ["ever new invalid arguments", (_request, n) => call("read", { file: `f${n}` })],
    ["output so long that Pi saves it to a new file", () => call("bash", { command: "seq 2100" })],
    ["an unknown tool", () => call("teleport", { to: "prod" })],
    [
      "a write cut by the output limit",
      (_request, n) => ({
        tools: [{ name: "write", args: { path: "a", content: SPEECH }, cutAt: 40 + n }],
        finish: "length",
      }),
    ],
    ["something new to echo", (_request, n) => call("bash", { command: `echo ${n}` }, SPEECH)],
    [
      "slightly different arguments",
      (_request, n) => call("bash", { command: `cat missing.txt --number${" ".repeat(n)}` }),
    ],
  ])("an endless call with %s ends too", async (_name, script) => {
    const run = await runGuarded({ models: { main: script } });
    expect(run.code).toBe(1);
    expect(actionsOf(run).at(-1)).toBe("stop");
    expect(run.requests.length).toBeLessThanOrEqual(17);
  });

  test("injected messages do not reset it", async () => {
    const run = await runGuarded({ extensions: [GUARD, fixture("interjector")], models: { main: () => failing } });
    expect([run.code, run.requests.length]).toEqual([1, 9]);
  });

  test("a user message does", async () => {
    const script = [...Array(9).fill(failing), failing, GOOD];
    const run = await runGuarded({
      mode: "rpc",
      models: { main: script },
      drive: ({ ask }) => ask("go").then(() => ask("again")),
    });
    expect(runsOf(run)).toBe(7);
  });

  test("a model that fixes the cause may run the call again", async () => {
    const script = [...Array(7).fill(failing), call("write", { path: "missing.txt", content: "found" }), failing, GOOD];
    const run = await runGuarded({ models: { main: script } });
    expect(lastSent(run.requests.at(-1))).toContain("found");
    expect([run.code, run.stdout]).toEqual([0, `${GOOD.text}\n`]);
  });

  test.each([[{ exemptTools: ["bash"] }], [{ toolLoops: false }]])(
    "%j leaves the calls alone",
    async (repetitionGuard) => {
      const run = await runGuarded({
        settings: { repetitionGuard },
        models: { main: [...Array(12).fill(failing), GOOD] },
      });
      expect([run.code, runsOf(run)]).toEqual([0, 12]);
    },
  );

  test("steps that change files, poll or read on are left alone, whatever they print and say", async () => {
    const steps = [
      ...Array(12).fill(call("bash", { command: "echo tick >> ticks" })),
      ...Array(12).fill(call("bash", { command: "echo tick >> ticks; cat missing.txt" })),
      ...Array(12).fill(call("bash", { command: "sleep() { :; }; sleep 10; echo pending; exit 8" })),
      ...Array.from({ length: 12 }, (_, n) => call("read", { path: "rows", offset: n + 1, limit: 1 }, SPEECH)),
    ];
    const run = await runGuarded({ files: { rows: rows("row") }, models: { main: [...steps, GOOD] } });
    expect([run.code, actionsOf(run), count(run.files.ticks, "tick")]).toEqual([0, [], 24]);
  });

  test("a batch that stands three times in one reply runs once, and the model is told", async () => {
    const batch = ["a", "b"].map((job) => ({ name: "bash", args: { command: `echo ${job} >> ${job}.log` } }));
    const run = await runGuarded({ models: { main: [{ tools: [...batch, ...batch, ...batch] }, GOOD] } });
    expect([run.code, run.files["a.log"], run.files["b.log"]]).toEqual([0, "a\n", "b\n"]);
    expect(count(sent(run.requests[1]), "a copy of an earlier call")).toBe(4);
    expect(recordsOf(run, "intervention")).toMatchObject([{ signal: "copied-calls", count: 3 }]);
  });

  test("what compaction removed may be read again, but not without end", async () => {
    const names = ["a", "b", "c", "d"];
    let steps = 0;
    const script = ({ body }) => {
      if (!body.tools?.length) return { text: "## Goal\nReview the project." };
      const step = steps++;
      return {
        ...call("read", { path: names[step % 4], limit: 99 + step }),
        usage: { input: step % 4 === 3 ? 39_000 : 1000 },
      };
    };
    const run = await runGuarded({
      files: Object.fromEntries(names.map((name) => [name, rows(name)])),
      settings: { compaction: { reserveTokens: 4000, keepRecentTokens: 300 } },
      models: { main: { contextWindow: 40_000, script } },
    });
    const firstNote = run.entries.findIndex(({ customType }) => customType === "repetition-guard:intervention");
    expect(run.entries.slice(0, firstNote).filter(({ type }) => type === "compaction").length).toBeGreaterThan(3);
    expect([run.code, actionsOf(run).at(-1), steps < 36]).toEqual([1, "stop", true]);
  });

  test.each([
    ["new results", (n) => call("bash", { command: `seq ${n} ${n + 1}` }), 0],
    ["idle steps", (n) => call("bash", { command: n % 4 ? `echo ${n}` : "sleep() { :; }; sleep 5" }), 1],
  ])(
    "with toolLoops off, the exit code after %s between cut replies shows whether retries refill",
    async (_name, step, code) => {
      const run = await runGuarded({
        settings: { repetitionGuard: { toolLoops: false, retries: 1 } },
        models: { main: (_request, n) => (n >= 8 ? GOOD : n % 2 ? LOOP : step(n)) },
      });
      expect(run.code).toBe(code);
    },
  );

  test("the same answer to another extension's prompts is corrected", async () => {
    const script = [...Array(5).fill({ text: "All done." }), GOOD];
    const run = await runGuarded({
      extensions: [GUARD, fixture("nagger")],
      env: { NAGS: "4" },
      models: { main: script },
    });
    expect([actionsOf(run), run.stdout]).toEqual([["correct"], `${GOOD.text}\n`]);
  });
});
