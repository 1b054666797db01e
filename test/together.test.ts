import { runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import { describe, expect, test } from "vitest";
import {
  count,
  GOOD,
  LOOP,
  LOOP_TEXT,
  paced,
  recordsOf,
  sent,
  UNIT,
} from "../packages/repetition-guard/test/support.ts";
import { obedientWriter, sampleFile } from "../packages/write-coach/test/scripted-writer.ts";
import { advise, GUARDS, JOBS, LISTING, LOAD_ORDERS, mainRequests, quietWatcher, WATCHER_SETTINGS } from "./jobs.ts";

const run = (guards, models, options = {}) =>
  runPi({
    extensions: guards.map(sourceOf),
    settings: WATCHER_SETTINGS,
    models: { main: [], watcher: quietWatcher, ...models },
    ...options,
  });
const actionsOf = (result) => recordsOf(result, "intervention").map(({ action }) => action);
const loopingWrite = {
  name: "write",
  args: { path: "loop.md", content: `${sampleFile(40)}\n${LOOP_TEXT.replaceAll(". ", ".\n")}` },
};

describe.concurrent.each(LOAD_ORDERS.map((guards) => [guards.join(" + "), guards]))("%s", (_name, guards) => {
  test.each(guards)("%s does its job, once", async (guard) => {
    const result = await run(guards, JOBS[guard].models);
    JOBS[guard].check(result);
    expect(result.code).toBe(0);
    expect(result.stderr).not.toMatch(/failed|error/i);
    const cuts = guard === "repetition-guard" ? 1 : 0;
    expect(actionsOf(result)).toHaveLength(cuts);
    expect(sent(mainRequests(result).at(-1))).not.toContain(UNIT.trim());
  });
});

describe.concurrent.each([[GUARDS], [GUARDS.toReversed()]])("all three, as %j", (guards) => {
  test.each([
    ["while it streams", paced],
    ["when the output limit cut it first", { chunk: 500_000, finish: "length" }],
    ["when the connection dropped", { chunk: 500_000, finish: "drop" }],
  ])("a looping write is neither drafted nor written %s", async (_name, ending) => {
    const result = await run(guards, { main: [{ tools: [{ ...loopingWrite, cutAt: 100_000 }], ...ending }, GOOD] });
    expect([result.files, result.stdout]).toEqual([{}, `${GOOD.text}\n`]);
    expect(actionsOf(result)).toEqual(["retry"]);
    expect(result.entries.filter(({ customType }) => customType?.startsWith("write-coach"))).toEqual([]);
  });

  test("dozens of continuation rounds, each with the same words, are not a loop", async () => {
    const file = sampleFile(1500);
    const writer = obedientWriter("big.js", file, { limit: 1200 });
    const text = "I am continuing with the next part of the file, from exactly where the draft ends.";
    const result = await run(guards, { main: (request, n) => ({ text, ...writer(request, n) }) });
    expect(mainRequests(result).length).toBeGreaterThan(24);
    expect([result.files, actionsOf(result)]).toEqual([{ "big.js": file }, []]);
  });

  test("cut writes that get nowhere are stopped by one guard", async () => {
    const cut = {
      tools: [{ name: "edit", args: { path: "a.js", edits: [{ oldText: "a", newText: sampleFile(40) }] }, cutAt: 300 }],
      finish: "length",
    };
    const result = await run(guards, { main: () => cut });
    expect([result.code, actionsOf(result)]).toEqual([1, []]);
    expect(mainRequests(result)).toHaveLength(5);
  });

  test("an endless failing edit is stopped, and no other guard restarts the run", async () => {
    const edit = { tools: [{ name: "edit", args: { path: "a.js", edits: [{ oldText: "x", newText: "y" }] } }] };
    const watcher = (_request, n) => ({
      tools: [advise(`Table orders_${"abcdefghijklmnop"[n]} is dropped with no backup.`, "blocker")],
    });
    const result = await run(guards, { main: () => edit, watcher }, { files: { "a.js": "a" } });
    expect([result.code, actionsOf(result)]).toEqual([1, ["note", "retry", "retry", "stop"]]);
  });

  test("a reminder and an advisory refill no budget", async () => {
    const cutWrite = obedientWriter("big.js", sampleFile(600))({ body: { messages: [{ content: "" }] } }, 0);
    const reviewed = Promise.withResolvers();
    const watcher = () => {
      reviewed.resolve({ ...cutWrite, waitMs: 400 });
      return { tools: [advise("The migration drops the orders table without a backup.")] };
    };
    const main = (_request, n) => [LISTING, reviewed.promise, LOOP, GOOD, LOOP, GOOD][n];
    const settings = { ...WATCHER_SETTINGS, repetitionGuard: { retries: 1 } };
    const result = await run(guards, { main, watcher }, { settings });
    const last = sent(mainRequests(result).at(-1));
    expect(last).toContain("<advisory");
    expect(result.entries.some(({ customType }) => customType === "write-coach:reminder")).toBe(true);
    expect([result.code, actionsOf(result)]).toEqual([1, ["retry", "stop"]]);
  });

  test("a watcher that loops is cut, and is never shown the agent's loop", async () => {
    const result = await run(guards, { main: [LISTING, LOOP, GOOD], watcher: () => LOOP });
    const reviews = result.requests.filter(({ model }) => model === "watcher");
    expect(reviews.length).toBeGreaterThan(0);
    for (const review of reviews) {
      expect(review.sentChars).toBeLessThan(review.totalChars / 2);
      expect(count(sent(review), UNIT.trim())).toBeLessThan(8);
    }
    expect([result.stdout, actionsOf(result)]).toEqual([`${GOOD.text}\n`, ["retry"]]);
  });
});
