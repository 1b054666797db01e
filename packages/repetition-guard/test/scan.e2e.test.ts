import { createSandbox, runPi, startServer } from "@pi-guards/pi-kit/testing";
import { describe, expect, test } from "vitest";
import { GOOD, LOOP_TEXT, runGuarded } from "./support.ts";

function session(texts, prefix = "") {
  const entries = texts.map((text, index) => ({
    type: "message",
    id: `${prefix}${index}`,
    parentId: index > 0 ? `${prefix}${index - 1}` : null,
    message: {
      role: "assistant",
      provider: "acme",
      model: "small",
      content: [{ type: "text", text }],
      stopReason: "stop",
    },
  }));
  return [{ type: "session", version: 3 }, ...entries].map((entry) => `${JSON.stringify(entry)}\n`).join("");
}
const scan = (files, argument = "saved") => runGuarded({ files, prompt: `/runaway scan ${argument}` });
const savedChars = (report) => Number(report.match(/saving ([\d,]+) characters/)[1].replaceAll(",", ""));

describe.concurrent("/runaway scan", () => {
  test("replays what an unguarded Pi saved, from the default folder", async () => {
    const failing = { tools: [{ name: "read", args: { path: "missing" } }] };
    const server = await startServer({ main: [...Array(9).fill(failing), { text: LOOP_TEXT, chunk: 20_000 }] });
    const reuse = { server, sandbox: createSandbox(server) };
    await runPi({ reuse });
    const run = await runGuarded({ reuse, prompt: "/runaway scan" });
    await server.close();
    reuse.sandbox.remove();
    expect(run.stderr).toMatch(/Scanned 1 session with 10 replies.*cut 1 reply.*1 tool loop/s);
    expect(savedChars(run.stderr)).toBeGreaterThan(LOOP_TEXT.length - 12_000);
    expect(savedChars(run.stderr)).toBeLessThan(LOOP_TEXT.length);
    expect([run.code, run.stdout, run.requests.length]).toEqual([0, "", 10]);
  });

  test("allows for compaction, and reports copies of a call", async () => {
    const call = (id) => ({ type: "toolCall", id, name: "read", arguments: { path: "a" } });
    const reply = (...content) => ({ type: "message", message: { role: "assistant", stopReason: "toolUse", content } });
    const result = { role: "toolResult", toolCallId: "1", content: [{ type: "text", text: "The text of a." }] };
    const reads = Array(4)
      .fill([reply(call("1")), { type: "message", message: result }])
      .flat();
    const saved = (entries) => entries.map((entry) => JSON.stringify(entry)).join("\n");
    const run = await scan({
      "saved/compacted.jsonl": saved([...reads, { type: "compaction" }, ...reads]),
      "saved/whole.jsonl": saved([...reads, ...reads]),
      "saved/with-copies.jsonl": saved([reply(call("1"), call("2"), call("3"))]),
    });
    expect(run.stderr).toMatch(/2 tool loops.*whole.jsonl:12.*with-copies.jsonl:1.*same calls 3 times/s);
  });

  test("counts and skips damaged lines", async () => {
    const damaged =
      '{"type":"mess\nnull\n{"type":"message"}\n{"type":"message","message":{"role":"assistant","content":[{"type":"text"}]}}\n';
    const run = await scan({ "saved/a.jsonl": damaged + session([LOOP_TEXT]) });
    expect(run.stderr).toMatch(/cut 1 reply.*Skipped 4 damaged lines, first at a.jsonl:1/s);
  });

  test("reads CRLF, a byte order mark, U+2028 and a missing final newline like a clean file", async () => {
    const clean = session(["line\u2028separator", LOOP_TEXT]);
    const saved = `\ufeff${clean.replaceAll("\n", "\r\n").trimEnd()}`;
    const runs = await Promise.all(
      [clean, saved].map((text) => scan({ "my logs/a.jsonl": text }, '"my logs/a.jsonl"')),
    );
    const [first, second] = runs.map(({ stderr }) => stderr.replace(/ in \/.*/, ""));
    expect(first).toMatch(/2 replies.*cut 1 reply/s);
    expect(first).not.toContain("damaged");
    expect(second).toBe(first);
  });

  test("shows progress on a large folder, and counts a loop copied by forks once", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 40 }, (_, n) => [`saved/${n % 3}/${n}.jsonl`, session([GOOD.text, LOOP_TEXT], `${n % 2}-`)]),
    );
    const run = await scan(files);
    expect(run.stderr).toMatch(/Scanning sessions: 20 of 40.*Scanned 40 sessions.*cut 2 replies/s);
  });

  test("names a path that does not exist, and exits 1", async () => {
    const run = await scan({}, "nowhere");
    expect(run.stderr).toMatch(/Cannot scan .*nowhere/);
    expect(run.code).toBe(1);
  });
});
