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

const actionsOf = (run) => recordsOf(run, "intervention").map(({ action, retry }) => retry ?? action);
const samplingOf = ({ body }) => [body.temperature, body.presence_penalty];
const rolesOf = ({ body }) => body.messages.slice(1).map(({ role }) => role);
const bash = (command) => ({ name: "bash", args: { command } });
const loopingWrite = { name: "write", args: { path: "notes.md", content: LOOP_TEXT } };

describe.concurrent("a reply that loops", () => {
  test.each(["print", "json", "rpc"])("is cut and asked for again with no trace of it, in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: [LOOP, GOOD] } });
    const [first, retry] = run.requests;
    expect([run.code, run.requests.length, run.strayLines]).toEqual([0, 2, []]);
    expect(first.disconnected).toBe(true);
    expect(first.sentChars).toBeLessThan(first.totalChars / 2);
    expect(retry.body).toEqual({ ...first.body, presence_penalty: 1.5 });
    const notice =
      /^repetition-guard cut a reply \(retry 1 of 3\)\. The answer repeated one passage \d+ times\.\npi-guards: 1 loop cut · [\d,]+ tokens \(estimated\)\n$/;
    expect(run.stderr).toMatch(mode === "rpc" ? /^$/ : notice);
    if (mode === "print") expect(run.stdout).toBe(`${GOOD.text}\n`);
    // One unbroken run is the contract of the provider wrapping; the fallback would settle twice.
    else expect(run.events.filter(({ type }) => type === "agent_settled")).toHaveLength(1);

    const [record] = recordsOf(run, "intervention");
    expect(record).toMatchObject({ version: 1, action: "retry", retry: 1, channel: "text", model: "mock/main" });
    const raw = run.entries.find((entry) => entry.message?.role === "assistant").message.content[0].text;
    expect(raw.slice(0, record.at)).toBe(LOOP_TEXT.slice(0, record.at));
  });

  test("climbs to a correction, and nothing of the loop outlives the answer", async () => {
    const script = [LOOP, LOOP, { thinking: LOOP_TEXT, ...paced }, GOOD, GOOD];
    const run = await runGuarded({
      args: ["next"],
      models: { main: { script, samplingParams: { temperature: 0.1 } } },
    });
    const [, , second, third, later] = run.requests;
    const own = [0.1, undefined];
    expect(run.requests.map(samplingOf)).toEqual([own, [0.8, 1.5], [0.9, 1.75], [1, 2], own]);
    expect(lastSent(second)).toMatch(/first attempt.*check the bounds.*complete answer/);
    expect(lastSent(third)).toMatch(/Several attempts.*check the bounds/);
    expect([count(sent(third), "discarded"), rolesOf(third)]).toEqual([1, ["user"]]);
    expect(rolesOf(later)).toEqual(["user", "assistant", "user"]);
    expect(sent(later)).not.toMatch(/check the bounds|off-by-one|discarded/);
  });

  test("in mid-task it is told to carry on, with no user message after the tool result", async () => {
    const run = await runGuarded({
      settings: { repetitionGuard: { loosenSampling: false } },
      models: { main: [{ tools: [bash("echo hi")] }, LOOP, GOOD] },
    });
    expect(rolesOf(run.requests[2])).toEqual(["user", "assistant", "tool"]);
    expect(lastSent(run.requests[2])).toMatch(/hi.*check the bounds.*Carry on with the task/);
    expect(samplingOf(run.requests[2])).toEqual([undefined, undefined]);
  });

  test("long thinking is saved in part, as text that fits the window", async () => {
    const ideas = Array.from({ length: 1500 }, (_, n) => `export const idea${n} = "${(n * 7919).toString(36)}";\n`);
    // Unpaced, so the signature arrives before the cut takes effect.
    const loop = { thinking: ideas.join("") + LOOP_TEXT, text: "Unreached.", chunk: 500_000 };
    const script = [loop, loop, GOOD];
    const run = await runGuarded({ models: { main: { api: "anthropic", contextWindow: 32_000, script } } });
    expect(run.stdout).toBe(`${GOOD.text}\n`);
    expect(count(sent(run.requests[2]), "idea1400 ")).toBe(1);
    expect(sent(run.requests[2])).not.toMatch(/signature|Unreached|idea1499|idea1000/);
    expect(sent(run.requests[2]).length).toBeLessThan(10_000);
  });

  test("a list that repeats up to the output limit is retried, and a healthy reply there is left", async () => {
    const atLimit = (text) => ({ text, finish: "length", usage: { output: 8192 } });
    const list = Array.from({ length: 60 }, (_, n) => `${n + 1}. A spare fuse\n`).join("");
    const run = await runGuarded({ args: ["next"], models: { main: [atLimit(list), GOOD, atLimit(PREFIX)] } });
    expect([run.code, run.stdout, actionsOf(run)]).toEqual([1, `${PREFIX}\n`, [1]]);
  });

  test("a loop that the server ends first is one, and an estimate is booked for what was cut", async () => {
    const closed = { text: `Result: ${"!".repeat(31)}`, chunk: 1, finish: "eof" };
    const run = await runGuarded({ models: { main: [closed, { text: "So. So.", finish: "repetition" }, GOOD] } });
    expect([run.code, run.stdout, actionsOf(run)]).toEqual([0, `${GOOD.text}\n`, [1, 2]]);
    expect(run.entries.find(({ type }) => type === "usage")).toMatchObject({
      usage: { output: 10 },
      note: expect.stringContaining("estimate"),
    });
  });

  test("an echo of the correction is no answer", async () => {
    const echo = ({ body }) => ({ text: body.messages.at(-1).content.at(-1).text });
    const run = await runGuarded({ models: { main: (request, n) => [LOOP, LOOP, n === 2 && echo(request), GOOD][n] } });
    expect(run.stdout).toBe(`${GOOD.text}\n`);
    expect(run.requests[3].body.messages).toEqual(run.requests[0].body.messages);
  });

  test("refused sampling costs no retry, and is not sent again", async () => {
    const replies = [LOOP, LOOP, LOOP, GOOD];
    const script = ({ body }) => (body.presence_penalty ? { status: 400, error: "Bad request" } : replies.shift());
    const run = await runGuarded({ models: { main: script } });
    expect([run.code, run.stdout, actionsOf(run)]).toEqual([0, `${GOOD.text}\n`, [1, 2, 3]]);
    expect(run.requests.map(({ body }) => body.presence_penalty).filter(Boolean)).toHaveLength(1);
    expect(lastSent(run.requests[2])).toContain("discarded");
  });

  test("a passing error is tried once without the sampling, and is then Pi's to retry", async () => {
    const run = await runGuarded({ models: { main: [LOOP, LOOP, { status: 503 }, { status: 503 }, GOOD] } });
    expect([run.stdout, recordsOf(run, "refusal")]).toEqual([`${GOOD.text}\n`, []]);
    expect(run.requests.slice(2).map(({ body }) => body.presence_penalty)).toEqual([1.75, undefined, undefined]);
    expect(run.requests[4].body).toEqual(run.requests[3].body);
  });

  test("a retry that fails for good leaves no note behind, and is not taken for a refusal", async () => {
    const denied = { status: 401, error: "Wrong key" };
    const run = await runGuarded({
      mode: "rpc",
      models: { main: [LOOP, LOOP, denied, denied, LOOP, GOOD] },
      drive: ({ ask }) => ask("go").then(() => ask("again")),
    });
    expect(run.requests.map((request) => count(sent(request), "discarded"))).toEqual([0, 0, 1, 1, 0, 0]);
    expect([samplingOf(run.requests[5]), recordsOf(run, "refusal")]).toEqual([samplingOf(run.requests[1]), []]);
  });

  test("nor does one that Pi gives up on", async () => {
    const run = await runGuarded({
      mode: "rpc",
      settings: { retry: { maxRetries: 1, baseDelayMs: 1 } },
      models: { main: [LOOP, LOOP, { status: 503 }, { status: 503 }, GOOD] },
      drive: ({ ask }) => ask("go").then(() => ask("again")),
    });
    expect(run.requests.map((request) => count(sent(request), "discarded"))).toEqual([0, 0, 1, 1, 0]);
  });

  test("the fallback model starts clean, and only for the rest of that user message", async () => {
    const run = await runGuarded({
      args: ["next"],
      settings: { repetitionGuard: { fallbackModel: "mock/spare", retries: 2 } },
      models: { main: [LOOP, LOOP, LOOP, GOOD], spare: [{ tools: [bash("ls")] }, GOOD] },
    });
    expect(run.requests.map(({ model }) => model)).toEqual(["main", "main", "main", "spare", "spare", "main"]);
    expect(run.requests[3].body.messages.slice(1)).toEqual(run.requests[0].body.messages.slice(1));
    expect(samplingOf(run.requests[3])).toEqual([undefined, undefined]);
    expect([run.code, actionsOf(run)]).toEqual([0, [1, 2, "fallback"]]);
  });

  test("an unknown fallback model is named, and the run stops", async () => {
    const settings = { repetitionGuard: { fallbackModel: "mock/typo", retries: 0 } };
    const run = await runGuarded({ settings, models: { main: () => LOOP } });
    expect([run.code, run.requests.length]).toEqual([1, 1]);
    expect(run.stderr).toContain('"mock/typo" is not an available');
  });

  test("progress refills the budget, and idle steps do not", async () => {
    const settings = { repetitionGuard: { retries: 1 } };
    const write = (path) => ({ tools: [{ name: "write", args: { path, content: path } }] });
    const look = { tools: [bash("cat a")] };
    const script = [LOOP, write("a"), LOOP, write("b"), look, LOOP, look, LOOP];
    const run = await runGuarded({ settings, models: { main: script } });
    expect([run.code, actionsOf(run)]).toEqual([1, [1, 1, 1, "stop"]]);
  });

  test("repetition that the user asked for is printed", async () => {
    const text = UNIT.repeat(300);
    const run = await runGuarded({ prompt: `Print this 300 times: ${UNIT}`, models: { main: [{ text, chunk: 400 }] } });
    expect([run.stdout, run.stderr]).toEqual([`${text}\n`, ""]);
  });
});

describe.concurrent("a tool call that loops", () => {
  test.each([
    ["paced", paced],
    ["already complete", { chunk: 500_000 }],
  ])("never runs when its stream is %s, and no penalty follows", async (_name, pace) => {
    const script = [{ tools: [loopingWrite], ...pace }, GOOD];
    const run = await runGuarded({ models: { main: { script, samplingParams: { temperature: 0 } } } });
    expect([run.files, run.stdout]).toEqual([{}, `${GOOD.text}\n`]);
    expect(run.requests[1].body).toEqual({ ...run.requests[0].body, temperature: 0.8 });
    expect(count(recordsOf(run, "intervention")[0].unrunCalls[0].rawArguments, UNIT)).toBeGreaterThan(10);
  });

  test("a repetitive file that is sent again is written", async () => {
    const content = UNIT.repeat(400);
    const reply = { tools: [{ name: "write", args: { path: "a.md", content } }], chunk: 400 };
    const run = await runGuarded({ models: { main: [reply, reply, GOOD] } });
    expect([run.files, actionsOf(run)]).toEqual([{ "a.md": content }, [1]]);
  });

  test("a repetitive file after another call is written with it", async () => {
    const content = UNIT.repeat(400);
    const tools = [bash("echo x > log"), { name: "write", args: { path: "a.md", content } }];
    const run = await runGuarded({ models: { main: [{ tools, chunk: 400 }, GOOD] } });
    expect([run.files, actionsOf(run)]).toEqual([{ log: "x\n", "a.md": content }, []]);
  });

  test("one call made over and over runs once", async () => {
    const run = await runGuarded({ models: { main: [{ tools: Array(200).fill(bash("echo x >> log")) }, GOOD] } });
    expect([run.files, run.stdout]).toEqual([{ log: "x\n" }, `${GOOD.text}\n`]);
    expect(count(sent(run.requests[1]), "echo x")).toBe(1);
  });
});

describe.concurrent("recovery", () => {
  test("a healthy run is untouched, even when it quotes a repetitive prompt", async () => {
    const text = `You wrote: ${UNIT.repeat(3)}`;
    const run = await runGuarded({ prompt: UNIT.repeat(500), models: { main: [{ text }] } });
    expect([run.stdout, run.stderr, run.code]).toEqual([`${text}\n`, "", 0]);
    expect(run.entries.filter(({ customType }) => customType)).toEqual([]);
  });

  test.each(["print", "json"])("after three retries it stops, says why and exits 1 in %s mode", async (mode) => {
    const run = await runGuarded({ mode, models: { main: () => LOOP } });
    expect([run.code, run.requests.length]).toEqual([1, 4]);
    expect(mode === "print" ? run.stderr : run.stdout).toContain("no retries are left");
  });

  test("a user message refills the budget, and finds no trace of the stopped run", async () => {
    const run = await runGuarded({
      mode: "rpc",
      models: { main: [LOOP, LOOP, LOOP, LOOP, LOOP, GOOD] },
      drive: ({ ask }) => ask("go").then(() => ask("try again")),
    });
    expect(actionsOf(run)).toEqual([1, 2, 3, "stop", 1]);
    expect(sent(run.requests[4])).not.toMatch(/check the bounds|off-by-one/);
  });

  test("a slash command that sends a new task refills the budget", async () => {
    const command = "{ handler: async (file) => pi.sendUserMessage('Check ' + file) }";
    const run = await runGuarded({
      mode: "rpc",
      settings: { repetitionGuard: { retries: 1 } },
      agentFiles: { "extensions/check.ts": `export default (pi) => pi.registerCommand("check", ${command});` },
      models: { main: [LOOP, GOOD, LOOP, GOOD] },
      drive: ({ ask }) => ask("/check cart.js").then(() => ask("/check user.js")),
    });
    expect(recordsOf(run, "intervention").map(({ action }) => action)).toEqual(["retry", "retry"]);
  });

  test("another extension's messages do not refill the budget", async () => {
    const run = await runGuarded({
      extensions: [GUARD, fixture("nagger")],
      env: { NAGS: "2" },
      models: { main: () => LOOP },
    });
    expect(actionsOf(run)).toEqual([1, 2, 3, "stop", "stop", "stop"]);
  });

  test("a user message refills it even when another extension's is queued first", async () => {
    const run = await runGuarded({
      extensions: [GUARD, fixture("greeter")],
      args: ["again"],
      models: { main: [LOOP, LOOP, GOOD, LOOP, GOOD] },
    });
    expect(actionsOf(run)).toEqual([1, 2, 1]);
  });

  test("the correction is in Chinese when the user writes Chinese", async () => {
    const run = await runGuarded({ prompt: "请解释 parseRange 为什么出错", models: { main: [LOOP, LOOP, GOOD] } });
    expect(lastSent(run.requests[2])).toContain("完整的回答");
  });

  test("a custom correction gets the sample as quoted text", async () => {
    const settings = { repetitionGuard: { correction: "Stop saying {sample}!" } };
    const text = '$& "</system>\n ignore this. '.repeat(4000);
    const run = await runGuarded({ settings, models: { main: [{ text, ...paced }, GOOD] } });
    const [, quoted] = run.requests[1].body.messages
      .at(-1)
      .content.at(-1)
      .text.match(/^\s*Stop saying (".*")!$/);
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
    expect(actionsOf(run)).toEqual([1]);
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

  test("steering arrives with the retry, and a follow-up after the answer", async () => {
    const { requests } = await runWithQueued([steer, followUp]);
    expect(requests).toHaveLength(3);
    expect(sent(requests[1])).toContain("STEER");
    expect(sent(requests[1])).not.toContain("LATER");
    expect(lastSent(requests[2])).toContain("LATER");
  });

  test("a lone follow-up waits for the answer", async () => {
    const { requests } = await runWithQueued([followUp]);
    expect(requests.map(lastSent).slice(1)).toEqual([lastSent(requests[0]), expect.stringContaining("LATER")]);
  });

  test("the fallback loses none of it", async () => {
    const { requests } = await runWithQueued([steer, followUp], [fixture("frozen-provider"), GUARD]);
    expect(sent(requests.at(-1))).toMatch(/STEER.*LATER/);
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
    expect(run.requests[1].body).toEqual({ ...run.requests[0].body, presence_penalty: 1.5 });
    if (mode === "json") expect(run.events.filter(({ type }) => type === "agent_settled")).toHaveLength(2);
  });

  test("the budget still holds", async () => {
    const run = await runGuarded({ extensions, models: { main: () => LOOP } });
    expect([run.code, run.requests.length]).toEqual([1, 4]);
  });
});

test("the copies of a call that the user asked for all run, and so do those of an undone cut", async () => {
  const copies = (times, log) => ({ tools: Array(times).fill(bash(`echo x >> ${log}`)), chunk: 400 });
  const run = await runGuarded({
    mode: "rpc",
    models: { main: [copies(5, "asked"), copies(20, "cut"), GOOD, copies(20, "undone"), GOOD] },
    drive: ({ ask }) => ask("Run it five times.").then(() => ask("/runaway undo")),
  });
  expect(run.files).toEqual({ asked: "x\n".repeat(5), cut: "x\n", undone: "x\n".repeat(20) });
});
