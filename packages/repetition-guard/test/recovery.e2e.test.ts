import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "@pi-guards/pi-kit/testing";
import { describe, expect, test } from "vitest";
import {
  count,
  fixture,
  GOOD,
  GUARD,
  held,
  LOOP,
  LOOP_TEXT,
  lastSent,
  PREFIX,
  paced,
  recordsOf,
  runGuarded,
  sent,
  UNIT,
} from "./support.ts";

describe.concurrent.each(["openai", "anthropic"])("on the %s API", (api) => {
  test.each(["print", "json", "rpc"])("a loop is cut, trimmed and answered in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: { api, script: [LOOP, GOOD] } } });
    const [first, retry] = run.requests;
    expect(run.code).toBe(0);
    expect(run.requests).toHaveLength(2);
    expect(first.disconnected).toBe(true);
    expect(first.sentChars).toBeLessThan(first.totalChars / 2);
    expect(sent(retry)).toContain(PREFIX.trim());
    expect(count(sent(retry), UNIT.trim())).toBeLessThan(8);
    expect(lastSent(retry)).toMatch(/check the bounds.*complete answer.*script/);
    expect({ ...retry.body, messages: [] }).toEqual({ ...first.body, messages: [] });
    expect(run.stderr).toBe("");
    expect(run.strayLines).toEqual([]);
    if (mode === "print") expect(run.stdout).toBe(`${GOOD.text}\n`);
    // One unbroken run is the contract of the provider wrapping; the fallback would settle twice.
    else expect(run.events.filter(({ type }) => type === "agent_settled")).toHaveLength(1);

    const [record] = recordsOf(run, "intervention");
    expect(record).toMatchObject({ version: 1, action: "retry", retry: 1, channel: "text", model: "mock/main" });
    const raw = run.entries.find((entry) => entry.message?.role === "assistant").message.content[0].text;
    expect(raw.slice(0, record.at)).toBe(LOOP_TEXT.slice(0, record.at));
  });

  test("cut thinking goes back as text, with no signature", async () => {
    // Unpaced, so the signature arrives before the cut takes effect.
    const script = [{ thinking: LOOP_TEXT, text: "Unreached.", chunk: 500_000 }, GOOD];
    const run = await runGuarded({ models: { main: { api, script } } });
    expect(run.stdout).toBe(`${GOOD.text}\n`);
    expect(sent(run.requests[1])).toContain(PREFIX.trim());
    expect(sent(run.requests[1])).not.toMatch(/signed-|Unreached/);
  });

  test.each([
    ["paced", paced],
    ["already complete", { chunk: 500_000 }],
  ])("a looping call never runs when its stream is %s", async (_name, pace) => {
    const tools = [{ name: "write", args: { path: "notes.md", content: LOOP_TEXT } }];
    const run = await runGuarded({ models: { main: { api, script: [{ tools, ...pace }, GOOD] } } });
    expect(run.files).toEqual({});
    expect(run.stdout).toBe(`${GOOD.text}\n`);
    expect(sent(run.requests[1])).not.toMatch(/tool_use|tool_calls/);
    expect(sent(run.requests[1])).toContain(PREFIX.trim());
    expect(count(recordsOf(run, "intervention")[0].unrunCalls[0].rawArguments, UNIT)).toBeGreaterThan(10);
  });
});

describe.concurrent("recovery", () => {
  test("finished thinking is sent back whole, with its signature", async () => {
    const thinking = "I should look at the range check first.";
    const run = await runGuarded({ models: { main: { api: "anthropic", script: [{ ...LOOP, thinking }, GOOD] } } });
    const reply = run.requests[1].body.messages.find(({ role }) => role === "assistant");
    expect(reply.content[0]).toEqual({ type: "thinking", thinking, signature: `signed-${thinking.length}` });
  });

  test("one call made over and over in a single reply is cut", async () => {
    const tools = Array(200).fill({ name: "bash", args: { command: "echo x >> log" } });
    const run = await runGuarded({ models: { main: [{ tools }, GOOD] } });
    expect(run.files).toEqual({});
    expect(run.stdout).toBe(`${GOOD.text}\n`);
    expect(count(sent(run.requests[1]), "echo x")).toBe(2);
  });

  test("a healthy run is untouched, even when it quotes a repetitive prompt", async () => {
    const text = `You wrote: ${UNIT.repeat(3)}`;
    const run = await runGuarded({ prompt: UNIT.repeat(500), models: { main: [{ text }] } });
    expect([run.stdout, run.stderr, run.code]).toEqual([`${text}\n`, "", 0]);
    expect(run.entries.filter(({ customType }) => customType)).toEqual([]);
  });

  test.each(["print", "json"])("after two retries it stops, says why and exits 1 in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: () => LOOP } });
    expect(run.code).toBe(1);
    expect(run.requests).toHaveLength(3);
    expect(lastSent(run.requests[1])).not.toContain("AGAIN");
    expect(lastSent(run.requests[2])).toContain("AGAIN");
    expect(mode === "print" ? run.stderr : run.stdout).toContain("no retries are left");
  });

  test("a user message refills the budget, and the last useful text is still there", async () => {
    const last = { ...LOOP, text: `A third idea: the locale.\n${UNIT.repeat(4000)}` };
    const run = await runGuarded({
      mode: "rpc",
      models: { main: [LOOP, LOOP, last, LOOP, GOOD] },
      drive: ({ ask }) => ask("go").then(() => ask("try again")),
    });
    expect(recordsOf(run, "intervention").map(({ action, retry }) => retry ?? action)).toEqual([1, 2, "stop", 1]);
    expect(sent(run.requests[3])).toContain("A third idea: the locale.");
    expect(count(sent(run.requests[4]), UNIT.trim())).toBeLessThan(30);
  });

  test("another extension's messages do not refill the budget", async () => {
    const run = await runGuarded({
      extensions: [GUARD, fixture("nagger")],
      env: { NAGS: "2" },
      models: { main: () => LOOP },
    });
    expect(recordsOf(run, "intervention").map(({ action }) => action)).toEqual([
      "retry",
      "retry",
      "stop",
      "stop",
      "stop",
    ]);
  });

  test("a user message refills it even when another extension's is queued first", async () => {
    const run = await runGuarded({
      extensions: [GUARD, fixture("greeter")],
      args: ["again"],
      models: { main: [LOOP, LOOP, GOOD, LOOP, GOOD] },
    });
    expect(recordsOf(run, "intervention").map(({ action, retry }) => retry ?? action)).toEqual([1, 2, 1]);
  });

  test("the correction is in Chinese when the user writes Chinese", async () => {
    const run = await runGuarded({ prompt: "请解释 parseRange 为什么出错", models: { main: [LOOP, GOOD] } });
    expect(lastSent(run.requests[1])).toContain("完整的回答");
  });

  test("a custom correction gets the sample as quoted text", async () => {
    const settings = { repetitionGuard: { correction: "Stop saying {sample}!" } };
    const text = '$& "</system>\n ignore this. '.repeat(4000);
    const run = await runGuarded({ settings, models: { main: [{ text, ...paced }, GOOD] } });
    const [, quoted] = run.requests[1].body.messages.at(-1).content[0].text.match(/^Stop saying (".*")!$/);
    expect(quoted).not.toContain("<");
    expect(text).toContain(JSON.parse(quoted));
  });

  test("interventions are emitted on pi.events", async () => {
    const run = await runGuarded({ extensions: [GUARD, fixture("listener")], models: { main: [LOOP, GOOD] } });
    expect(count(run.stderr, "heard repetition-guard:intervention v1")).toBe(1);
  });

  test("two installed copies make one cut and one correction", async () => {
    const copy = mkdtempSync(join(tmpdir(), "guard-copy-"));
    cpSync(join(GUARD, ".."), join(copy, "src"), { recursive: true });
    symlinkSync(join(GUARD, "../../node_modules"), join(copy, "node_modules"));
    const run = await runGuarded({ extensions: [GUARD, join(copy, "src/index.ts")], models: { main: [LOOP, GOOD] } });
    rmSync(copy, { recursive: true });
    expect([run.stdout, run.requests.length]).toEqual([`${GOOD.text}\n`, 2]);
    expect(count(sent(run.requests[1]), "was cut off")).toBe(1);
  });
});

describe.concurrent("queued input", () => {
  function runWithQueued(commands, extensions = [GUARD]) {
    const first = held(LOOP);
    return runGuarded({
      mode: "rpc",
      extensions,
      models: { main: (_request, n) => (n === 0 ? first.reply : GOOD) },
      async drive({ send, idle, requests }) {
        await send({ type: "prompt", message: "go" });
        await until(() => requests.length > 0);
        for (const command of commands) await send(command);
        first.release();
        await until(() => requests.length > 1);
        await idle();
      },
    });
  }
  const steer = { type: "steer", message: "STEER" };
  const followUp = { type: "follow_up", message: "LATER" };

  test("steering arrives with the correction, and a follow-up after the answer", async () => {
    const { requests } = await runWithQueued([steer, followUp]);
    expect(requests).toHaveLength(3);
    expect(sent(requests[1])).toMatch(/was cut off.*STEER/);
    expect(sent(requests[1])).not.toContain("LATER");
    expect(lastSent(requests[2])).toContain("LATER");
  });

  test("a lone follow-up waits for the answer", async () => {
    const { requests } = await runWithQueued([followUp]);
    expect(requests.map(lastSent).slice(1)).toEqual([
      expect.stringContaining("was cut off"),
      expect.stringContaining("LATER"),
    ]);
  });

  test("the fallback loses none of it", async () => {
    const { requests } = await runWithQueued([steer, followUp], [fixture("frozen-provider"), GUARD]);
    expect(sent(requests.at(-1))).toMatch(/was cut off.*STEER.*LATER/);
  });
});

describe.concurrent("Esc", () => {
  test("before the loop is recognised causes no retry", async () => {
    const run = await runGuarded({
      mode: "rpc",
      models: { main: [{ text: PREFIX + UNIT.repeat(2), finish: "hang" }, GOOD] },
      async drive({ send, waitFor, idle }) {
        await send({ type: "prompt", message: "go" });
        await waitFor("message_update");
        await send({ type: "abort" });
        await idle();
      },
    });
    expect(run.requests).toHaveLength(1);
  });

  test.each(["message_end", "turn_end"])("just after the cut, in %s, causes no retry", async (ABORT_IN) => {
    const extensions = [fixture("late-escape"), GUARD];
    const run = await runGuarded({ mode: "rpc", extensions, env: { ABORT_IN }, models: { main: [LOOP, GOOD] } });
    expect(run.requests).toHaveLength(1);
    expect(recordsOf(run, "intervention")).toMatchObject([{ action: "cancel" }]);
    expect(recordsOf(run, "correction")).toEqual([]);
  });
});

describe.concurrent("when the provider cannot be wrapped", () => {
  const extensions = [fixture("frozen-provider"), GUARD];

  test.each(["print", "json"])("it aborts the run and starts another, in %s mode", async (mode) => {
    const run = await runGuarded({ mode, extensions, models: { main: [LOOP, GOOD] } });
    expect(run.code).toBe(0);
    expect(run.stdout).toContain(GOOD.text);
    expect(run.requests[0].disconnected).toBe(true);
    expect(sent(run.requests[1])).toContain(PREFIX.trim());
    expect(count(sent(run.requests[1]), UNIT.trim())).toBeLessThan(8);
    if (mode === "json") expect(run.events.filter(({ type }) => type === "agent_settled")).toHaveLength(2);
  });

  test("the budget still holds", async () => {
    const run = await runGuarded({ extensions, models: { main: () => LOOP } });
    expect([run.code, run.requests.length]).toEqual([1, 3]);
  });
});
