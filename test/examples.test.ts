import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "@pi-guards/pi-kit/testing";
import { describe, expect, test } from "vitest";
import { count, GOOD, LOOP, PREFIX, sent, UNIT } from "../packages/repetition-guard/test/support.ts";

describe.concurrent.each(["openai.ts", "vercel-ai.ts"])("examples/%s", (example) => {
  async function run(script) {
    const server = await startServer({ main: script });
    const env = { OPENAI_BASE_URL: `${server.url}/v1`, OPENAI_API_KEY: "mock-key" };
    const argv = [join(import.meta.dirname, "../examples", example), "main", "Find the bug"];
    const result = await promisify(execFile)(process.execPath, argv, { env }).catch((error) => error);
    await server.close();
    return { ...result, requests: server.requests };
  }

  test("cuts a loop and retries with the useful text", async () => {
    // The slow answer keeps the process alive, so that only a real close can end the first stream early.
    let closedBeforeAnswer;
    let first;
    const { stdout, requests } = await run(async (request, n) => {
      first ??= request;
      if (n === 0) return LOOP;
      await new Promise((resolve) => setTimeout(resolve, 500));
      closedBeforeAnswer = first.disconnected;
      return GOOD;
    });
    expect([stdout, closedBeforeAnswer]).toEqual([`${GOOD.text}\n`, true]);
    expect(sent(requests[1])).toContain(PREFIX.trim());
    expect(count(sent(requests[1]), UNIT.trim())).toBeLessThan(8);
  });

  test("gives up after two retries", async () => {
    const { code, stderr, requests } = await run(() => LOOP);
    expect([code, requests.length]).toEqual([1, 3]);
    expect(stderr).toContain("LoopError");
  });
});
