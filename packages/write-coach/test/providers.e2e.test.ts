import { runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import { describe, expect, it } from "vitest";
import { calls, coach, cutWrite, done, draft, rows, write } from "./helpers.ts";

const runOn = (target, main, extensions = [coach]) => runPi({ target, extensions, models: { main } });
const ended = (ending) => ({ tools: cutWrite("a.txt", 4).tools, ...ending });
const MAX_TOKENS = ended({ finish: "length", usage: { output: 32_768 } });
const MALFORMED = ended({ finish: "MALFORMED_FUNCTION_CALL" });

it.each([
  ["local", "an error event", { streamError: { error: { message: "list index out of range", type: "ValueError" } } }],
  ["anthropic", "a full context window", { finish: "model_context_window_exceeded" }],
  ["bedrock", "a full context window", { finish: "model_context_window_exceeded" }],
  ["pi-messages", "a dropped connection", { finish: "drop" }],
  ["openai", "the output limit", { finish: "length" }],
])("%s keeps a write cut by %s", async (target, _name, ending) => {
  const run = await runOn(target, [ended(ending), calls(draft("a.txt", "commit", rows(1, 9))), done]);
  expect([run.files, run.code]).toEqual([{ "a.txt": rows(1, 9) }, 0]);
});

it("leaves alone an error event from a content filter", async () => {
  const run = await runOn("local", [ended({ streamError: { error: { message: "Blocked by content policy" } } }), done]);
  expect([run.requests.length, run.code]).toEqual([1, 1]);
});

describe("Gemini, which never sends a cut call,", () => {
  it.each([
    ["before", [sourceOf("repetition-guard"), coach]],
    ["after", [coach, sourceOf("repetition-guard")]],
  ])("is asked again once for each, with a repetition guard loaded %s the coach", async (_name, extensions) => {
    const run = await runOn("gemini", [MAX_TOKENS, MALFORMED, calls(write("a.txt", "x\n")), done], extensions);
    const last = JSON.stringify(run.requests.at(-1).body);
    expect([run.files, run.requests.length, run.code]).toEqual([{ "a.txt": "x\n" }, 4, 0]);
    expect(last.match(/never arrived/g)).toHaveLength(2);
    expect(run.entries.filter(({ type }) => type === "custom_message")).toHaveLength(2);
  });

  it("is stopped when that gets nowhere", async () => {
    const run = await runOn("vertex", () => MALFORMED);
    expect([run.requests.length, run.code]).toEqual([4, 1]);
  });

  it("is not asked again after a long answer", async () => {
    const run = await runOn("gemini", [{ text: rows(1, 50), finish: "length", chunk: 500 }, done]);
    expect(run.requests).toHaveLength(1);
  });
});
