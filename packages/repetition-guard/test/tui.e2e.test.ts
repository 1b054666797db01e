import { runTui, until } from "@pi-guards/pi-kit/testing";
import { expect, test } from "vitest";
import { count, fixture, GOOD, GUARD, held, LOOP, lastSent, sent, UNIT } from "./support.ts";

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
    expect(screen).toMatch(
      /Loop cut · retry 1 of 3.*repeated one passage \d+ times.*\/runaway undo.*Use <= in parseRange/s,
    );
    expect(screen).toContain("half-typed draft");
    expect(screen).not.toMatch(/aborted|Model: mock/);
    expect(count(screen, "bounds")).toBeLessThan(6);
    await waitFor(/characters of repeats.*pi-guards: 1 loop cut/s);
    expect(sent(requests[1])).toContain("use tabs");
    expect(lastSent(requests[2])).toContain("then add a test");
    press("C-o");
    expect(count(await waitFor("Model: mock/main"), "bounds")).toBeGreaterThan(20);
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
    expect(requests[1].body.presence_penalty).toBeUndefined();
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

const MEANT = { text: `${UNIT.repeat(80)}THE END`, chunk: 400 };

test("/runaway undo asks again and leaves that one reply alone", async () => {
  const models = { main: [MEANT, { text: "Second try.", finish: "hang" }, MEANT, MEANT, GOOD, GOOD, MEANT] };
  await runTui({ extensions: [GUARD], models }, async ({ submit, press, waitFor, requests }) => {
    await submit("Write the refrain");
    await waitFor("Second try.");
    await submit("/runaway undo");
    await until(() => requests[2]?.sentChars === MEANT.text.length);
    expect(requests[2].body).toEqual(requests[0].body);

    await submit("Once more");
    await waitFor(GOOD.text);
    expect(sent(requests[3])).toContain("THE END");
    await submit("Thanks");
    await until(() => requests[5]?.sentChars === GOOD.text.length);
    // Going back now would forget that message.
    await submit("/runaway undo");
    await waitFor("Ask the model for that text again?");
    expect(requests).toHaveLength(6);
    press("Enter");
    await until(() => requests[6]);
    expect(sent(requests[6])).toMatch(/Thanks.*cut off by mistake/);
  });
});

test("Esc at the end of the ladder stops, and hands queued input back", async () => {
  const first = held(MEANT);
  const options = {
    extensions: [GUARD],
    settings: { repetitionGuard: { retries: 0 } },
    models: { main: () => first.reply },
  };
  await runTui(options, async ({ submit, type, press, waitFor, requests }) => {
    await submit("First");
    await until(() => requests.length > 0);
    type("then add a test");
    press("M-Enter");
    await waitFor("Follow-up: then add a test");
    first.release();
    expect(await waitFor("no retries are left")).not.toContain("aborted");
    press("Escape");
    const screen = await waitFor(/run stopped.*pi-guards: 1 loop cut.*then add a test/s);
    expect([requests.length, screen.includes("Follow-up:")]).toEqual([1, false]);
  });
});

test("out of retries, the TUI offers another model, letting it run, or stopping", async () => {
  const settings = { repetitionGuard: { retries: 0 } };
  const models = { main: () => MEANT, spare: [GOOD] };
  await runTui({ extensions: [GUARD], settings, models, rows: 70 }, async ({ submit, press, waitFor, requests }) => {
    const choose = async (prompt, ...keys) => {
      await submit(prompt);
      await waitFor(/no retries are left\..*Try another model.*let it run.*Stop/s);
      press(...keys);
    };
    await choose("First", "Enter");
    await waitFor("mock/spare");
    press("Enter");
    await waitFor(GOOD.text);
    await choose("Second", "Down", "Enter");
    await waitFor(/left alone.*THE\s+END/s);
    await choose("Third", "Down", "Down", "Enter");
    expect(await waitFor("run stopped")).not.toContain("/bug");
    expect(requests.map(({ model }) => model)).toEqual(["main", "spare", "main", "main", "main"]);
  });
});
