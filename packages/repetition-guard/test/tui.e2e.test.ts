import { runTui, until } from "@pi-guards/pi-kit/testing";
import { expect, test } from "vitest";
import { fixture, GOOD, GUARD, held, LOOP, lastSent, sent } from "./support.ts";

test("the TUI shows a card, and keeps queued input and the editor's draft", async () => {
  const first = held(LOOP);
  const models = { main: (_request, n) => [first.reply, GOOD, { text: "Second answer." }][n] };
  await runTui({ extensions: [GUARD], models }, async ({ submit, type, press, waitFor, requests }) => {
    await waitFor("guard:on");
    await submit("Find the bug");
    await until(() => requests.length > 0);
    await submit("use tabs");
    await waitFor("Steering: use tabs");
    type("then add a test");
    press("M-Enter");
    await waitFor("Follow-up: then add a test");
    type("half-typed draft");
    await waitFor("half-typed draft");
    first.release();

    const screen = await waitFor("Second answer.");
    expect(screen).toMatch(/Loop cut · retry 1 of 2.*in the answer, characters.*Repeated: .*Use <= in parseRange/s);
    expect(screen).toContain("half-typed draft");
    expect(screen).not.toMatch(/aborted|Model: mock/);
    expect(sent(requests[1])).toContain("use tabs");
    expect(lastSent(requests[2])).toContain("then add a test");
    press("C-o");
    await waitFor("Model: mock/main");
  });
});

test.each([
  ["before", [fixture("slow-turn"), GUARD]],
  ["after", [GUARD, fixture("slow-turn")]],
])("in the fallback, Esc %s the reply is trimmed causes no retry", async (_when, guards) => {
  const options = { extensions: [fixture("frozen-provider"), ...guards], models: { main: [LOOP, GOOD, GOOD] } };
  await runTui(options, async ({ submit, press, waitFor, requests }) => {
    await submit("Find the bug");
    await waitFor("busy");
    press("Escape");
    await waitFor("settled");
    await submit("Something else");
    await waitFor(GOOD.text);
    expect(lastSent(requests[1])).toContain("Something else");
    expect(sent(requests[1])).not.toContain("was cut off");
  });
});

test("the TUI names a bad setting, completes subcommands and keeps the switch over a reload", async () => {
  const settings = { repetitionGuard: { retries: -1 } };
  await runTui({ extensions: [GUARD], settings }, async ({ submit, type, press, waitFor }) => {
    await waitFor("repetitionGuard.retries is -1");
    type("/runaway s");
    await waitFor(/status.*scan/s);
    press("C-u");
    await submit("/runaway off");
    await waitFor("guard:off");
    await submit("/reload");
    await waitFor("Reloaded");
    await submit("/runaway status");
    expect(await waitFor("Sensitivity")).toMatch(/is off\. Sensitivity.*guard:off/s);
  });
});
