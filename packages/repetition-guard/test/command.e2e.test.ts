import { describe, expect, test } from "vitest";
import { count, GOOD, LOOP, LOOP_TEXT, noticesOf, runGuarded } from "./support.ts";

const WHOLE_LOOP = { text: LOOP_TEXT, chunk: 20_000 };
const askAll =
  (...messages) =>
  async ({ ask }) => {
    for (const message of messages) await ask(message);
  };

describe.concurrent("/runaway", () => {
  test("switches the guard, and the footer follows", async () => {
    const run = await runGuarded({
      mode: "rpc",
      models: { main: [WHOLE_LOOP, LOOP, GOOD] },
      drive: askAll("/runaway off", "go", "/runaway", "go", "/runaway banana", "/runaway status", "/runaway log"),
    });
    const footers = run.events.filter(({ method }) => method === "setStatus").map(({ statusText }) => statusText);
    expect(footers).toEqual(["guard:on", "repetition-guard:off", "guard:on"]);
    expect(run.requests.map(({ disconnected }) => disconnected)).toEqual([false, true, false]);
    const [usage, status, log] = noticesOf(run).slice(2);
    expect(usage).toBe("Usage: /runaway on | off | status | log | undo | scan [path] | set [name] [value]");
    expect(status).toMatch(/is on.*Retries left: 2 of 3.*Interventions: 1/s);
    expect(log).toMatch(/retry 1 of 3: The answer repeated.*check the bounds/);
  });

  test("is not offered to the model", async () => {
    const run = await runGuarded({ models: { main: [GOOD] } });
    expect(JSON.stringify(run.requests[0].body)).not.toMatch(/runaway|repetition/);
  });
});

describe.concurrent("settings", () => {
  test.each([[{ enabled: false }], [{ channels: ["thinking"] }], [{ excludedModels: ["MOCK/ma"] }]])(
    "%j leaves a looping answer alone",
    async (repetitionGuard) => {
      const run = await runGuarded({ settings: { repetitionGuard }, models: { main: [WHOLE_LOOP] } });
      expect([run.stdout, run.stderr]).toEqual([`${LOOP_TEXT}\n`, ""]);
    },
  );

  test("with no retries the first loop stops the run", async () => {
    const run = await runGuarded({ settings: { repetitionGuard: { retries: 0 } }, models: { main: () => LOOP } });
    expect([run.code, run.requests.length]).toEqual([1, 1]);
  });

  test.each(["print", "json", "rpc"])("bad ones are named once and fall back, in %s mode", async (mode) => {
    const run = await runGuarded({
      mode,
      settings: { repetitionGuard: { retries: "many", sensitivty: "low" } },
      models: { main: [LOOP, LOOP, GOOD] },
      drive: (client) => client.send({ type: "new_session" }).then(() => client.ask("go")),
    });
    const told = mode === "rpc" ? noticesOf(run).join("\n") : run.stderr;
    expect(count(told, "repetitionGuard.retries")).toBe(1);
    expect(count(told, "repetitionGuard.sensitivty is ignored. Did you mean sensitivity?")).toBe(1);
    expect([run.code, run.requests.length, run.strayLines]).toEqual([0, 3, []]);
  });
});
