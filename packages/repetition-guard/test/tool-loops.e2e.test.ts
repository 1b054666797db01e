import { describe, expect, test } from "vitest";
import { count, fixture, GOOD, GUARD, LOOP, lastSent, recordsOf, runGuarded, sent } from "./support.ts";

const call = (name, args, text = "") => ({ text, tools: [{ name, args }] });
const failing = call("read", { path: "missing.txt" });
const actionsOf = (run) => recordsOf(run, "intervention").map(({ action }) => action);
const resultsIn = ({ body }) => body.messages.filter(({ role }) => role === "tool").length;
const rows = (name) => Array.from({ length: 60 }, (_, n) => `export const ${name}${n} = ${n * 7919};`).join("\n");
const SPEECH = "I have looked into the failure and I am now going to fix the configuration loader.";

describe.concurrent("tool loops", () => {
  test.each(["print", "json"])("a failing call is noted, retried cleanly, then stopped in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: () => failing } });
    expect(actionsOf(run)).toEqual(["note", "retry", "retry", "stop"]);
    expect(recordsOf(run, "intervention")[0].sample).toBe("read missing.txt");
    expect(recordsOf(run, "suspect")).toHaveLength(1);
    expect(run.requests.map(resultsIn)).toEqual([0, 1, 2, 3, 4, 5, 6, 1, 2, 1]);
    for (const n of [6, 7, 9]) expect(lastSent(run.requests[n])).toContain("keeps failing");
    expect([run.code, run.requests.length]).toEqual([1, 10]);
    expect(mode === "print" ? run.stderr : run.stdout).toContain("without progress");
  });

  test("a retry keeps every call that may have changed something, and the results that differ", async () => {
    const tick = call("bash", { command: "echo tick >> ticks; exit 1" });
    const other = call("read", { path: "ticks" });
    const script = [...Array(7).fill(tick), other, ...Array(7).fill(failing), GOOD];
    const run = await runGuarded({ models: { main: script } });
    const last = sent(run.requests.at(-1));
    expect([count(last, "echo tick"), count(last, "ENOENT") < 7, last.includes("tick\\ntick")]).toEqual([
      7,
      true,
      true,
    ]);
    expect([run.code, count(run.files.ticks, "tick")]).toEqual([0, 7]);
  });

  test.each([
    ["invalid arguments", () => call("read", {})],
    ["ever new invalid arguments", (_request, n) => call("read", { file: `f${n}` })],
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
    expect(run.requests.length).toBeLessThanOrEqual(22);
  });

  test("a long output that Pi saves to a new file each time is no news", async () => {
    const run = await runGuarded({ models: { main: [...Array(6).fill(call("bash", { command: "seq 2100" })), GOOD] } });
    expect(actionsOf(run)).toEqual(["note"]);
  });

  test("injected messages do not reset it", async () => {
    const run = await runGuarded({ extensions: [GUARD, fixture("interjector")], models: { main: () => failing } });
    expect([run.code, run.requests.length]).toEqual([1, 10]);
  });

  test("a user message does", async () => {
    const script = [...Array(10).fill(failing), failing, GOOD];
    const run = await runGuarded({
      mode: "rpc",
      models: { main: script },
      drive: ({ ask }) => ask("go").then(() => ask("again")),
    });
    expect([count(actionsOf(run).join(), "stop"), run.requests.length]).toEqual([1, 12]);
  });

  test("a model that fixes the cause may run the call again", async () => {
    const script = [...Array(9).fill(failing), call("write", { path: "missing.txt", content: "found" }), failing, GOOD];
    const run = await runGuarded({ models: { main: script } });
    expect(lastSent(run.requests.at(-1))).toContain("found");
    expect([run.code, run.stdout]).toEqual([0, `${GOOD.text}\n`]);
  });

  test.each([[{ exemptTools: ["read"] }], [{ toolLoops: false }]])(
    "%j leaves the calls alone",
    async (repetitionGuard) => {
      const run = await runGuarded({
        settings: { repetitionGuard },
        models: { main: [...Array(12).fill(failing), GOOD] },
      });
      expect([run.code, resultsIn(run.requests.at(-1))]).toEqual([0, 12]);
    },
  );

  test("steps that change files, poll or read on all run, whatever they print and say", async () => {
    const steps = [
      ...Array(12).fill(call("bash", { command: "echo tick >> ticks" })),
      ...Array(12).fill(call("bash", { command: "echo tick >> ticks; cat missing.txt" })),
      ...Array(12).fill(call("bash", { command: "sleep() { :; }; sleep 10; echo pending; exit 8" })),
      ...Array.from({ length: 12 }, (_, n) => call("read", { path: "rows", offset: n + 1, limit: 1 }, SPEECH)),
    ];
    const run = await runGuarded({ files: { rows: rows("row") }, models: { main: [...steps, GOOD] } });
    expect([run.code, count(run.files.ticks, "tick")]).toEqual([0, 24]);
  });

  test("a batch that stands three times in one reply runs once, later calls wait, and the model is told", async () => {
    const batch = ["a", "b"].map((job) => ({ name: "bash", args: { command: `echo ${job} >> ${job}.log` } }));
    const run = await runGuarded({
      models: {
        main: [{ tools: [...batch, ...batch, ...batch, ...call("bash", { command: "echo c > c.log" }).tools] }, GOOD],
      },
    });
    expect([run.code, run.files["a.log"], run.files["b.log"], run.files["c.log"]]).toEqual([
      0,
      "a\n",
      "b\n",
      undefined,
    ]);
    expect(lastSent(run.requests[1])).toContain("Send it again");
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
    ["new errors", (n) => call("bash", { command: `missing-${"abcdefgh"[n]}` }), 0],
    ["idle steps", (n) => call("bash", { command: n % 4 ? `echo ${n}` : `sleep 0.0${n}` }), 1],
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
