import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "@pi-guards/pi-kit/testing";
import { expect, test } from "vitest";
import { GOOD, LOOP, LOOP_TEXT, paced } from "../packages/repetition-guard/test/support.ts";

test.concurrent.each(["openai.ts", "vercel-ai.ts"])("examples/%s prints only the answer", async (example) => {
  const server = await startServer({ main: [{ thinking: LOOP_TEXT, ...paced }, LOOP, GOOD] });
  const env = { OPENAI_BASE_URL: `${server.url}/v1`, OPENAI_API_KEY: "mock-key" };
  const argv = [join(import.meta.dirname, "../examples", example), "main", "Find the bug"];
  const { stdout } = await promisify(execFile)(process.execPath, argv, { env }).finally(server.close);
  expect(stdout).toBe(`${GOOD.text}\n`);
});
