import { describe, expect, test } from "vitest";
import { GOOD, lastSent, runGuarded } from "./support.ts";

const bash = (args) => ({ tools: [{ name: "bash", args }] });
const run = (commandTimeoutMinutes, script) =>
  runGuarded({ settings: { repetitionGuard: { commandTimeoutMinutes } }, models: { main: [...script, GOOD] } });
const SLOW = "sleep 0.6; echo fini''shed";

describe.concurrent("commands that never return", () => {
  test("one with no timeout is ended, and one with its own is not", async () => {
    const { code, requests, stderr } = await run(0.005, [
      bash({ command: "sleep 30" }),
      bash({ command: SLOW, timeout: 30 }),
    ]);
    expect(lastSent(requests[1])).toMatch(/timed out.*set `timeout`.*background/);
    expect(requests[1].body.messages.at(-2).tool_calls[0].function.arguments).toBe('{"command":"sleep 30"}');
    expect(stderr).toBe("pi-guards: 1 command timed out\n");
    expect([code, requests[2].body.messages.at(-1).content.trim()]).toEqual([0, "finished"]);
  });

  test("0 turns it off", async () => {
    expect(lastSent((await run(0, [bash({ command: SLOW })])).requests[1])).toContain("finished");
  });
});
