import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "@pi-guards/pi-kit/testing";
import { expect, test } from "vitest";
import { GOOD, LOOP, LOOP_TEXT, lastSent, paced } from "../packages/repetition-guard/test/support.ts";

function run(example, server) {
  const env = { OPENAI_BASE_URL: `${server.url}/v1`, OPENAI_API_KEY: "mock-key" };
  const argv = [join(import.meta.dirname, "../examples", example), "main", "Find the bug"];
  return promisify(execFile)(process.execPath, argv, { env }).finally(server.close);
}

const findOrder = { tools: [{ name: "findOrder", args: { id: "7" } }] };

test.concurrent.each(["openai.ts", "vercel-ai.ts"])("examples/%s prints only the answer", async (example) => {
  const server = await startServer({ main: [{ thinking: LOOP_TEXT, ...paced }, LOOP, GOOD] });
  expect((await run(example, server)).stdout).toBe(`${GOOD.text}\n`);
});

test.concurrent("examples/tools.ts answers once the model heeds the note", async () => {
  const server = await startServer({ main: (request) => (/keeps failing/.test(lastSent(request)) ? GOOD : findOrder) });
  expect((await run("tools.ts", server)).stdout).toBe(`${GOOD.text}\n`);
});

test.concurrent("examples/tools.ts stops a model that heeds no note", async () => {
  const server = await startServer({ main: () => findOrder });
  await expect(run("tools.ts", server)).rejects.toMatchObject({ code: 1, stderr: expect.stringMatching(/^Stopped/) });
  expect(server.requests).toHaveLength(22);
});
