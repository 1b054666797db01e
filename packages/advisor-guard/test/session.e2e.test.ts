import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { createSandbox, pinnedCli, sourceOf, startServer, until } from "@pi-guards/pi-kit/testing";
import { describe, expect, it } from "vitest";
import {
  advise,
  advisories,
  fates,
  fixture,
  LEAK,
  later,
  latestUpdate,
  lockstep,
  lookThenAnswer,
  note,
  notices,
  RACE,
  requestsTo,
  runAdvised,
  step,
  TYPO,
  told,
  uiCalls,
} from "./scripts.ts";

const options = {
  mode: "rpc",
  main: lookThenAnswer,
  before: [fixture("boundary-user")],
  settings: { compaction: { keepRecentTokens: 1 } },
};

async function succeed(client, command) {
  const response = await client.send(command);
  expect(response.error).toBeUndefined();
  return response.data;
}

const resets = {
  compaction: (client) => succeed(client, { type: "compact" }),
  "/new": (client) => succeed(client, { type: "new_session" }),
  "tree navigation": (client) => client.ask("/rewind"),
  async fork(client) {
    const { messages } = await succeed(client, { type: "get_fork_messages" });
    await succeed(client, { type: "fork", entryId: messages.at(-1).entryId });
  },
  async "session switch"(client) {
    const { sessionFile } = await succeed(client, { type: "get_state" });
    await succeed(client, { type: "switch_session", sessionPath: sessionFile });
  },
};

describe.concurrent("a reset", () => {
  it.each(Object.keys(resets))(
    "by %s discards the reply under way and lets a concern be raised again",
    async (name) => {
      const overtaken = later();
      const run = await runAdvised({
        ...options,
        watcher: [advise(note(LEAK)), overtaken.promise, advise(note(LEAK))],
        async drive(client) {
          await client.ask("one");
          await told(client, LEAK);
          await client.ask("two");
          await until(() => requestsTo(client, "watcher").length === 2);
          await resets[name](client);
          overtaken.resolve(advise(note(RACE, "blocker")));
          await client.ask("three");
          await until(() => notices(client).split(LEAK).length === 3);
        },
      });
      expect(notices(run) + JSON.stringify(run.entries)).not.toContain(RACE);
      expect(latestUpdate(requestsTo(run, "watcher")[2])).not.toContain(LEAK);
      expect([run.code, run.stderr]).toEqual([0, ""]);
    },
  );

  it("by another extension's compaction, mid-run, shows the held notes", async () => {
    const run = await runAdvised({
      main: [step(0), { text: "COMPACT", ...step(1) }, step(2), { text: "Finished." }],
      watcher: [advise(note(LEAK), note(TYPO, "nit")), advise(note(LEAK))],
      after: [lockstep, fixture("boundary-user")],
    });
    expect(advisories(run).map(({ details }) => details.note)).toEqual([LEAK, LEAK]);
    expect(fates(run)).toContain(`shown reset: ${TYPO}`);
    expect(run.stderr).toContain(TYPO);
  });

  it("is not caused by a reload", async () => {
    const run = await runAdvised({
      ...options,
      watcher: () => advise(note(LEAK)),
      async drive(client) {
        await client.ask("one");
        await told(client, LEAK);
        await client.ask("/restart");
        await client.ask("two");
        await client.waitFor(({ statusText }) => statusText?.includes("1 dropped · 1 for you"));
      },
    });
    expect(fates(run)).toEqual([`shown next-prompt: ${LEAK}`, `delivered prompt: ${LEAK}`, `dropped repeat: ${LEAK}`]);
  });
});

it("/advisor turns it off and on, reports, lists every note, mutes one and picks a model", async () => {
  const run = await runAdvised({
    mode: "rpc",
    models: {
      main: options.main,
      watcher: [advise(note(LEAK), note("Stop."), note("Stop."), note("Bell \u0007\u001b[2J in reader.ts"))],
      "org/second": [advise(note(LEAK, "blocker"), note("reader.ts races.")), { text: "new" }],
    },
    async drive(client) {
      const command = (words) => client.send({ type: "prompt", message: `/advisor ${words}` });
      async function pick(words, title, part) {
        const done = command(words);
        const { id, options: offered } = await client.waitFor((event) => event.title?.startsWith(title));
        client.reply({ type: "extension_ui_response", id, value: offered.find((option) => option.includes(part)) });
        await done;
      }
      for (const line of ["/advisor off", "a secret", "/advisor on", "go"]) await client.ask(line);
      await told(client, LEAK);
      for (const words of ["status", "log", "model mock/nope", "mute no such words", "bogus"]) await command(words);
      await pick("model", "Watcher model", "second");
      await pick("mute", "Mute", "leaks");
      await client.ask("again");
      await told(client, "reader.ts races.");
      await command("unmute");
    },
  });
  const said = notices(run);
  expect(requestsTo(run, "watcher").map(latestUpdate).join()).not.toContain("a secret");
  expect(uiCalls(run, "setStatus").map(({ statusText }) => statusText)).toContainEqual(
    expect.stringMatching(/advisor.*off/),
  );
  expect(said).toMatch(
    /Model: mock\/watcher\nThis session: .*\d tokens.*\nNotes: 0 delivered, 2 dropped, 2 shown to you/,
  );
  expect(said).toContain("dropped (filler) ×2 [concern] Stop.");
  expect(said).toContain('no model "mock/nope" with credentials, so nothing changed');
  for (const text of ["No note matches", "Usage: /advisor on | off | status", "1 finding is no longer muted"]) {
    expect(said).toContain(text);
  }
  expect(said).not.toContain("\u001b");
  expect(fates(run)).toContain(`dropped muted: ${LEAK}`);
  expect(JSON.stringify(requestsTo(run, "main"))).not.toContain(LEAK);
});

it("an SDK host outlives a review of a session that it has disposed of", async () => {
  const [asked, disposed] = [later(), later()];
  const server = await startServer({
    main: async (_request, n) => (n === 0 ? step(1) : asked.promise.then(() => step(2))),
    watcher: () => {
      asked.resolve();
      return disposed.promise.then(() => advise(note(LEAK)));
    },
  });
  const settings = { advisorGuard: { model: "mock/watcher" }, extensions: [sourceOf("advisor-guard")] };
  const { cwd, env, remove } = createSandbox(server, { settings });
  const program = `const pi = await import(${JSON.stringify(join(pinnedCli, "../../index.js"))});
    const { session } = await pi.createAgentSession();
    let calls = 0;
    session.subscribe(({ type }) => type === "tool_execution_start" && ++calls === 2 && session.abort());
    await session.prompt("go");
    session.dispose();
    console.log("disposed");`;
  const run = promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], { cwd, env });
  run.child.stdout.once("data", disposed.resolve);
  expect((await run.finally(server.close).finally(remove)).stdout).toBe("disposed\n");
});
