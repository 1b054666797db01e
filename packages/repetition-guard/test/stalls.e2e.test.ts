import { describe, expect, test } from "vitest";
import { GOOD, lastSent, recordsOf, runGuarded, sent } from "./support.ts";

const write = (path) => ({ tools: [{ name: "write", args: { path, content: path } }] });
const WRITTEN_CALL = '<tool_call>\n{"name": "bash", "arguments": {"command": "touch ran"}}\n</tool_call>';
const STALLS = {
  empty: {},
  "thinking-only": { thinking: "The next step is to write it." },
  "thinking-limit": { thinking: "The next step is", finish: "length", usage: { output: 8192 } },
  "written-call": { text: `Creating it.\n${WRITTEN_CALL}` },
  "broken-off": { text: "Now the last file:" },
};

describe.concurrent("stalls", () => {
  test.each(["openai", "anthropic"])("on %s, a task outlives each kind, and no written call runs", async (api) => {
    const script = [...Object.entries(STALLS).flatMap(([name, stall]) => [write(name), stall]), write("last"), GOOD];
    const run = await runGuarded({ models: { main: { api, script } } });
    expect([run.code, run.stdout]).toEqual([0, `${GOOD.text}\n`]);
    expect(Object.keys(run.files).sort()).toEqual([...Object.keys(STALLS), "last"].sort());
    expect(recordsOf(run, "intervention").map(({ signal }) => signal)).toEqual(Object.keys(STALLS));
    expect(lastSent(run.requests[2])).toMatch(/was empty.*Carry on with the task/);
    expect(sent(run.requests.at(-1))).toMatch(/Now the last file:.*broke off/);
    expect(sent(run.requests.at(-1))).not.toMatch(/touch ran|was empty/);
  });

  test("a model that only stalls fails the run, with the reason", async () => {
    const run = await runGuarded({ models: { main: () => STALLS["written-call"] } });
    expect([run.code, run.requests.length, run.files]).toEqual([1, 4, {}]);
    expect(run.stderr).toMatch(/wrote a tool call as text.*work undone/s);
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
});
