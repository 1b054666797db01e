import { sourceOf } from "@pi-guards/pi-kit/testing";
import { describe, expect, it } from "vitest";
import { advise, advisories, LEAK, lockstep, note, promptOf, requestsTo, runAdvised, step } from "./scripts.ts";

const looping = { text: `The loader is at fault.\n${"Let me check the path once more. ".repeat(2000)}`, delayMs: 1 };

describe.concurrent.each(["before", "after"])("with the repetition guard loaded %s it", (order) => {
  const extensions = { [order]: [sourceOf("repetition-guard"), lockstep] };

  it("the watcher is not fed the loop that was cut", async () => {
    const run = await runAdvised({ main: [step(0), looping, { text: "Finished." }], ...extensions });
    const seen = promptOf(requestsTo(run, "watcher").at(-1));
    expect(seen).toContain("Finished.");
    expect(seen.split("check the path").length).toBeLessThanOrEqual(2);
    expect(run.stdout).toBe("Finished.\n");
  });

  it("a run that it stopped is not woken", async () => {
    const run = await runAdvised({
      main: (_request, n) => (n === 0 ? step(0) : looping),
      watcher: [advise(note(LEAK, "blocker"))],
      ...extensions,
    });
    expect([run.code, advisories(run)]).toEqual([1, []]);
    expect(run.stderr).toContain(`blocker: ${LEAK}`);
  });
});
