import { TARGETS } from "@pi-guards/pi-kit/testing";
import { expect, test } from "vitest";
import { GOOD, LOOP_TEXT, PREFIX, runGuarded } from "./support.ts";

const thinking = "A finished thought.";
const write = (path, content) => ({ name: "write", args: { path, content } });

test.concurrent.each(TARGETS)("%s accepts every rung, and no text or whole call is lost", async (target) => {
  const loop = { thinking, text: LOOP_TEXT, chunk: 400, delayMs: 1 };
  const main = [
    loop,
    loop,
    { thinking, tools: [write("a", "1"), write("loop", LOOP_TEXT)], chunk: 2000, delayMs: 1 },
    { thinking, text: "Now the other file:" },
    { thinking, tools: [write("b", "2")] },
    { thinking },
    { thinking, ...GOOD },
    GOOD,
  ];
  const run = await runGuarded({ target, args: ["next"], models: { main } });
  expect(run.requests.flatMap(({ faults }) => faults)).toEqual([]);
  expect([run.code, run.stdout, run.files]).toEqual([0, `${GOOD.text}\n`, { a: "1", b: "2" }]);
  expect(run.requests).toHaveLength(main.length);
  expect(JSON.stringify(run.requests.map(({ body }) => body))).not.toContain(PREFIX.trim());
  const [cutReply] = run.entries.filter(({ message }) => message?.role === "assistant");
  expect(JSON.stringify(cutReply)).toContain(PREFIX.trim());
  const penalized = run.requests.some(({ body }) => /penalty/i.test(JSON.stringify(body)));
  expect(penalized).toBe(["mistral", "openrouter", "deepseek", "opencode", "local"].includes(target));
});
