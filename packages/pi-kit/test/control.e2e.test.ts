import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { createSandbox, pinnedCli, runPi, runTui, startServer } from "../testing/index.ts";

const plain = join(import.meta.dirname, "fixtures/plain-guard.ts");
const copy = `export { default } from ${JSON.stringify(plain)};`;
const models = { main: () => ({ text: "Hello." }) };
const notices = (run) => run.events.filter(({ method }) => method === "notify").map(({ message }) => message);
const say = (messages, options) =>
  runPi({
    mode: "rpc",
    extensions: [plain],
    async drive({ send, ask }) {
      for (const message of messages) await (message === "go" ? ask(message) : send({ type: "prompt", message }));
    },
    ...options,
  });

describe.concurrent("a guard installed twice", () => {
  test("works once, also after a reload and in a new session", async () => {
    const run = await runPi({
      mode: "rpc",
      extensions: [plain],
      agentFiles: { "extensions/second.ts": copy, "extensions/third.ts": copy },
      async drive({ send }) {
        for (const message of ["/plain off", "/plain reload", "/plain status"]) await send({ type: "prompt", message });
        await send({ type: "new_session" });
        await send({ type: "prompt", message: "/plain status" });
      },
    });
    expect(notices(run).slice(0, 5)).toEqual([
      "started on 2",
      "plain-guard is off.",
      "started off 2",
      "status off 2",
      "started on 2",
    ]);
    expect([notices(run).at(-1), run.stderr, run.requests]).toEqual(["status on 2", "", []]);
  });

  test("works when Pi drops the copy that it loaded first", async () => {
    const run = await say(["/plain status", "go"], {
      models,
      extensions: [],
      settings: { packages: ["../project/users"], defaultProjectTrust: "always" },
      files: {
        "users/extensions/first.ts": copy,
        ".pi/settings.json": { packages: [{ source: "../users", extensions: [] }], plain: { retries: 7 } },
        ".pi/extensions/second.ts": copy,
      },
    });
    expect(notices(run)).toEqual(["started on 7", "status on 7"]);
    expect(run.requests[0].body.tools.map((tool) => tool.function.name)).toContain("plain");
  });
});

describe.concurrent("switching and setting", () => {
  test.each([
    [["--plain-guard", "off"], "on", true, "started off 2\n"],
    [[], "0", true, "started off 2\n"],
    [["--plain-guard=on"], "", false, "started on 2\n"],
    [[], "nope", true, 'PI_PLAIN_GUARD takes on or off, so "nope" is ignored.\nstarted on 2\n'],
  ])("flag %j, variable %j, enabled %j", async (flag, variable, enabled, stderr) => {
    const options = { env: { PI_PLAIN_GUARD: variable }, settings: { plain: { enabled } } };
    const run = await runPi({ ...options, models, extensions: [plain], prompt: "-p", args: [...flag, "hello"] });
    expect([run.stderr, run.stdout]).toEqual([stderr, "Hello.\n"]);
  });

  test("a flag that took the prompt for its value fails the run, and says so", async () => {
    const run = await runPi({ models, extensions: [plain], prompt: "-p", args: ["--plain-guard", "hello"] });
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('takes on or off, so "hello" is ignored')]);
  });

  test("a command outlasts the flag and a reload, a flag beats a resumed command, and settings resume", async () => {
    const server = await startServer(models);
    const reuse = { server, sandbox: createSandbox(server) };
    try {
      const args = ["--plain-guard", "off"];
      const first = await say(["go", "/plain on", "/plain set retries 5", "/plain reload"], { reuse, args });
      expect(notices(first).at(-1)).toBe("started on 5");
      expect(notices(await say([], { reuse, args: ["-c", ...args] }))).toEqual(["started off 5"]);
      expect(notices(await say([], { reuse, args: ["-c"] }))).toEqual(["started on 5"]);
    } finally {
      await server.close();
      reuse.sandbox.remove();
    }
  });

  test("set takes numbers, choices and switches, and refuses the rest", async () => {
    const answers = {
      "retries 0": "retries is 0 for this session.",
      "retries 11": "retries must be <= 10. It stays 0.",
      "retries many": "retries must be integer. It stays 0.",
      "retries default": "retries is 4 for this session.",
      "LEVEL=High": "level is high for this session.",
      "level mid": 'level must be one of "low", "high". It stays high.',
      "parts b, a": "parts is b,a for this session.",
      "strict on": "strict is on for this session.",
      "model x": "Cannot set model here. Choose from: retries, level, parts, strict, spare.",
      "spare Mock/B": "spare is Mock/B for this session.",
      "spare none": "spare is none for this session.",
      "": "retries: 4\nlevel: high\nparts: b,a\nstrict: on\nspare: none",
    };
    const commands = Object.keys(answers).map((words) => `/plain set ${words}`);
    const run = await say([...commands, "/plain reload", "/plain set"], { settings: { plain: { retries: 4 } } });
    expect(notices(run).slice(1)).toEqual([...Object.values(answers), "started on 4", answers[""]]);
  });

  test("a bare command toggles and names the status, the footer shows it, and a removed setting warns once", async () => {
    const run = await say(["/plain", "/plain reload"], { settings: { plain: { speed: 1 } } });
    expect(notices(run)).toEqual([
      "Setting plain.speed no longer exists, and is ignored. Use level.",
      "started on 2",
      "plain-guard is off. To see its state without switching it: /plain status",
      "started off 2",
    ]);
    expect(run.events.findLast(({ method }) => method === "setStatus").statusText).toBe("plain-guard:off");
  });

  test("settings and the variable hold in an SDK session that was never bound", async () => {
    const server = await startServer(models);
    const settings = { plain: { retries: 7 }, extensions: [plain] };
    const { cwd, env, remove } = createSandbox(server, { settings, env: { PI_PLAIN_GUARD: "off" } });
    const program = `const pi = await import(${JSON.stringify(join(pinnedCli, "../../index.js"))});
      const { session } = await pi.createAgentSession();
      await session.prompt("go");
      await session.prompt("again");`;
    const run = promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], { cwd, env });
    expect((await run.finally(server.close).finally(remove)).stderr).toBe("started off 7\n");
  });

  test("a complete subcommand runs on the first Enter, after its list was open", () =>
    runTui({ extensions: [plain] }, async ({ type, press, waitFor }) => {
      await waitFor("started on 2");
      for (const [start, listed, rest, answer] of [
        ["/plain o", "Turn it off", "ff", "plain-guard is off."],
        ["/plain set level h", "→ high", "igh", "level is high"],
      ]) {
        type(start);
        await waitFor(listed);
        type(rest);
        await waitFor(new RegExp(`${start}${rest}(?![^]*${listed})`));
        press("Enter");
        await waitFor(answer);
      }
    }));
});
