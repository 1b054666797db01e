import { describe, expect, test } from "vitest";
import { fixture, GOOD, GUARD, lastSent, recordsOf, runGuarded } from "./support.ts";

const call = (name, args, text = "") => ({ text, tools: [{ name, args }] });
const failing = call("bash", { command: "echo ran >> runs; cat missing.txt" });
const actionsOf = (run) => recordsOf(run, "intervention").map(({ action }) => action);
const SPEECH = "I have looked into the failure and I am now going to fix the configuration loader.";

describe.concurrent("loops across turns", () => {
  test.each(["print", "json"])("an endless failing call is noted, blocked, then stopped in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: () => failing } });
    expect(actionsOf(run)).toEqual(["note", "block", "block", "stop"]);
    expect(recordsOf(run, "suspect")).toHaveLength(1);
    expect(lastSent(run.requests[5])).toMatch(/No such file.*keeps failing/);
    expect(lastSent(run.requests[6])).toContain("Not run");
    expect(run.files.runs).toBe("ran\n".repeat(5));
    expect([run.code, run.requests.length]).toEqual([1, 8]);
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
    [
      "slightly different arguments",
      (_request, n) => call("bash", { command: `cat missing.txt --number${" ".repeat(n)}` }),
    ],
  ])("an endless call with %s ends too", async (_name, script) => {
    const run = await runGuarded({ models: { main: script } });
    expect(run.code).toBe(1);
    expect(actionsOf(run).at(-1)).toBe("stop");
    expect(run.requests.length).toBeLessThanOrEqual(15);
  });

  test("injected messages do not reset it", async () => {
    const run = await runGuarded({ extensions: [GUARD, fixture("interjector")], models: { main: () => failing } });
    expect([run.code, run.requests.length]).toEqual([1, 8]);
  });

  test("a user message does", async () => {
    const script = [...Array(8).fill(failing), failing, GOOD];
    const run = await runGuarded({
      mode: "rpc",
      models: { main: script },
      drive: ({ ask }) => ask("go").then(() => ask("again")),
    });
    expect(run.files.runs).toBe("ran\n".repeat(6));
  });

  test("a model that fixes the cause may run the call again", async () => {
    const script = [...Array(6).fill(failing), call("write", { path: "missing.txt", content: "found" }), failing, GOOD];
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
      expect([run.code, run.files.runs]).toEqual([0, "ran\n".repeat(12)]);
    },
  );

  test("the same message beside different calls is corrected, then stopped", async () => {
    const run = await runGuarded({ models: { main: (_request, n) => call("bash", { command: `echo ${n}` }, SPEECH) } });
    expect(actionsOf(run)).toEqual(["correct", "correct", "stop"]);
    expect(lastSent(run.requests[5])).toContain("same message");
    expect(run.code).toBe(1);
  });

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
