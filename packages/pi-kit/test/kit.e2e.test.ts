import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runPi } from "../testing/index.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", `${name}.ts`);

test("a fault inside a guard is reported once and breaks nothing", async () => {
  const write = {
    text: "A reply of several deltas. ".repeat(4),
    tools: [{ name: "write", args: { path: "a", content: "A" } }],
  };
  const run = await runPi({ extensions: [fixture("faulty-guard")], models: { main: [write, { text: "Done." }] } });
  expect([run.code, run.stdout, run.files]).toEqual([0, "Done.\n", { a: "A" }]);
  expect(run.stderr.trim().split("\n")).toEqual([
    "faulty failed in message_update and stood aside: Error: sync fault",
    "faulty failed in tool_call and stood aside: Error: async fault",
  ]);
});

// If one of these fails after a Pi update, users are on the fallback: see docs/adr/0002-how-a-stream-is-cut.md.
describe.concurrent("Pi's contract: a wrapped provider closes one response and the run goes on", () => {
  test.each([
    ["a models.json model", []],
    ["an extension's provider", ["/use plugin"]],
    ["a virtual model", ["/use router"]],
    ["a model after a reload", ["/restart"]],
  ])("for %s", async (_name, commands) => {
    const run = await runPi({
      mode: "rpc",
      extensions: [fixture("cutter")],
      models: { main: () => ({ text: "Hello", finish: "hang" }) },
      async drive({ ask }) {
        for (const message of ["go", ...commands, "go"]) await ask(message);
      },
    });
    expect(run.stderr).toBe("cut by stream\nwasCut true, run aborted false\n".repeat(2));
    expect(run.requests.map(({ disconnected }) => disconnected)).toEqual([true, true]);
    expect(run.events.filter(({ type }) => type === "extension_error")).toEqual([]);
  });
});
