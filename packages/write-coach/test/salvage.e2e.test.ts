import { sourceOf, until } from "@pi-guards/pi-kit/testing";
import { describe, expect, it } from "vitest";
import { calls, coach, cutBefore, cutWrite, done, draft, edit, rows, runCoach, write } from "./helpers.ts";
import { generatedChars, lastText, obedientWriter, sampleFile } from "./scripted-writer.ts";

describe.each(["openai", "anthropic"])("salvage on the %s API", (api) => {
  it("gets 3,000 lines through a 2,000-token limit byte for byte, generating each about once", async () => {
    const file = `\ufeff${sampleFile(3000)}`;
    const run = await runCoach(obedientWriter("big.js", file), { api, model: "claude" });
    expect(run.files).toEqual({ "big.js": file });
    expect(generatedChars(run.requests)).toBeLessThan(1.1 * JSON.stringify({ path: "big.js", content: file }).length);
    expect([run.stdout, run.stderr, run.code]).toEqual([
      "Done.\n",
      expect.stringMatching(/^pi-guards: \d+ writes salvaged\n$/),
      0,
    ]);
    expect(new Set(run.results).size).toBe(run.results.length);
    const stored = JSON.stringify(run.entries.filter((entry) => entry.customType === "write-coach:draft"));
    expect(stored.length).toBeLessThan(1.2 * JSON.stringify(file).length);
  });

  it.each([
    ["a dropped connection", { finish: "drop" }],
    ["a connection closed early", { finish: "eof" }],
    ["broken JSON", { finish: "tool_calls" }],
    ["a model that repeats three lines at each seam", { repeats: 3 }],
    ["a model that sends the path last", { contentFirst: true }],
  ])("survives %s", async (_name, options) => {
    const file = rows(1, 120);
    const run = await runCoach(obedientWriter("a.txt", file, { limit: 1000, ...options }), { api });
    expect(run.files).toEqual({ "a.txt": file });
    expect(run.results.join()).not.toContain("was not added");
  });

  it.each(["length", "drop"])("runs the complete calls before a call cut by %s", async (finish) => {
    const first = { tools: [write("small.txt", "hi\n"), ...cutWrite("a.txt", 4).tools], finish };
    const run = await runCoach([first, calls(draft("a.txt", "commit", rows(4, 9))), done], { api });
    expect(run.files).toEqual({ "small.txt": "hi\n", "a.txt": rows(1, 9) });
    expect(run.results[1]).toContain("not written yet");
    expect(run.results[1]).toContain(rows(1, 3));
    expect(run.results[1]).toContain('Line 4 was cut short after "4:"');
  });
});

describe("salvage", () => {
  it("gets one huge line through", async () => {
    const file = JSON.stringify(Array.from({ length: 900 }, (_, n) => `🎉${n}`));
    const run = await runCoach(obedientWriter("a.json", file, { limit: 2001 }));
    expect(run.files).toEqual({ "a.json": file });
  });

  it("never runs another tool's cut call, but keeps the write before it", async () => {
    const bash = cutBefore({ name: "bash", args: { command: "touch ran; echo more" } }, "; echo");
    const run = await runCoach([{ tools: [write("a.txt", "hi\n"), bash], finish: "drop" }, done]);
    expect(run.files).toEqual({ "a.txt": "hi\n" });
    expect(run.results[1]).toContain("did not run");
  });

  it("holds a write whose JSON was closed at the limit, and does not commit a draft that is still cut", async () => {
    const run = await runCoach([
      { tools: [write("closed.txt", rows(1, 3))], finish: "length" },
      cutWrite("a.txt", 4),
      calls(draft("closed.txt", "discard"), draft("a.txt", "commit")),
      calls(draft("a.txt", "commit", rows(4, 4))),
      done,
    ]);
    expect(run.results[3]).toContain("the rest has not come");
    expect(run.files).toEqual({ "a.txt": rows(1, 4) });
  });

  it("refuses the parts that follow a broken one in the same reply", async () => {
    const run = await runCoach([
      calls(...cutWrite("a.txt", 4).tools, draft("a.txt", "commit", rows(10, 12))),
      calls(draft("a.txt", "commit", rows(4, 12))),
      done,
    ]);
    expect(run.results[1]).toContain("Not run");
    expect(run.files).toEqual({ "a.txt": rows(1, 12) });
  });

  it("takes a write of the remainder as the rest of the draft", async () => {
    const run = await runCoach([
      cutWrite("a.txt", 6),
      calls(write("a.txt", rows(2, 9))),
      calls(draft("a.txt", "commit")),
      done,
    ]);
    expect(run.files).toEqual({ "a.txt": rows(1, 9) });
  });

  it.each([
    ["resends the whole file", cutWrite("a.txt", 4), [], 5],
    ["resends an edit", { tools: [cutBefore(edit("a.txt", "x", rows(1, 9)), "5: row")], finish: "length" }, [], 5],
    ["has no write_draft", cutWrite("a.txt", 4), ["--tools", "read,write"], 4],
  ])("stops a model that %s after three fruitless rounds", async (_name, reply, args, requests) => {
    const run = await runCoach(() => reply, { args });
    expect(run.requests).toHaveLength(requests);
    expect(run.stderr).toContain("make no progress");
    expect([run.code, run.files]).toEqual([1, {}]);
    if (args.length > 0) expect(lastText(run.requests[1])).toMatch(/^The call was cut off.*\n.*skeleton[^_]*$/);
  });

  it("stops a model that keeps sending a misplaced part", async () => {
    const run = await runCoach((_request, n) =>
      n ? calls(draft("a.txt", "commit", rows(6, 9))) : cutWrite("a.txt", 4),
    );
    expect([run.requests.length, run.code, run.files]).toEqual([7, 1, {}]);
  });

  it("leaves a drop with nothing to keep to Pi's retry", async () => {
    const run = await runCoach([{ ...cutWrite("a.txt", 1), finish: "drop" }, done]);
    expect([run.results, run.stdout]).toEqual([[], "Done.\n"]);
  });

  it("leaves a filtered reply alone", async () => {
    const run = await runCoach([{ ...cutWrite("a.txt", 4), finish: "content_filter" }, done]);
    expect([run.results, run.code, run.requests.length]).toEqual([[], 1, 1]);
  });

  it("does not continue after Esc, then or at the next request", async () => {
    const stopped = { ...cutWrite("a.txt", 7, draft("a.txt", "commit", rows(4, 9))), finish: "hang" };
    const run = await runCoach([cutWrite("a.txt", 4), stopped, done], {
      mode: "rpc",
      async drive({ send, ask, idle, requests }) {
        await send({ type: "prompt", message: "go" });
        await until(() => requests[1]?.sentChars > 0 && requests[1].sentChars === requests[1].totalChars);
        await send({ type: "abort" });
        await idle();
        expect(requests).toHaveLength(2);
        await ask("something else");
      },
    });
    expect([run.requests.length, run.results.length, run.files]).toEqual([3, 1, {}]);
  });

  it.each([
    ["before", [sourceOf("repetition-guard"), coach]],
    ["after", [coach, sourceOf("repetition-guard")]],
  ])("leaves a looping write to a repetition guard loaded %s it, and is no loop itself", async (_name, extensions) => {
    const file = sampleFile(600);
    const writer = obedientWriter("a.js", file, { limit: 1500 });
    const looping = {
      tools: [write("a.js", "I will now write the file properly.\n".repeat(3000))],
      delayMs: 1,
      chunk: 64,
    };
    const run = await runCoach((request, n) => (n === 0 ? looping : writer(request, n - 1)), { extensions });
    expect(run.requests[0].disconnected).toBe(true);
    expect(JSON.stringify(run.entries.filter((entry) => entry.customType === "write-coach:draft"))).not.toContain(
      "properly",
    );
    expect(run.files).toEqual({ "a.js": file });
  });
});
