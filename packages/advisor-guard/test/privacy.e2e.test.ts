import { runPi, sourceOf, TARGETS, until } from "@pi-guards/pi-kit/testing";
import { describe, expect, it } from "vitest";
import {
  advise,
  call,
  fixture,
  LEAK,
  lockstep,
  look,
  note,
  promptOf,
  requestsTo,
  runAdvised,
  silent,
  step,
} from "./scripts.ts";

const everything = (requests) => JSON.stringify(requests.map(({ body }) => body));

describe.concurrent("what another extension hides", () => {
  it.each([
    ["context", "before"],
    ["context", "after"],
    ["before_provider_request", "before"],
    ["before_provider_request", "after"],
  ])("in %s, loaded %s the guard, stays hidden", async (hook, order) => {
    const run = await runAdvised({
      prompt: "Ship it with CODEWORD-wren to staging today.",
      files: {
        "a.txt": "plain line\nkey: CODEWORD-heron",
        "AGENTS.md": `Filter by tenant.\n${hook === "context" ? "" : "CODEWORD-owl"}`,
        "WATCHDOG.md": "Mind CODEWORD-heron closely.",
      },
      main: [
        { text: "Using CODEWORD-wren.", tools: [call("bash", { command: 'cat a.txt # "CODEWORD-lark"' })] },
        { text: "All shipped with CODEWORD-heron and lark." },
      ],
      env: { HIDE_IN: hook },
      [order]: [fixture("redactor")],
    });
    const seen = everything(requestsTo(run, "watcher"));
    expect(seen).not.toMatch(/CODEWORD|wren|heron|owl|lark/);
    for (const kept of [
      "Ship it with",
      "to staging today",
      "plain line",
      "cat a.txt",
      "All shipped",
      "Filter by tenant",
      "closely",
    ]) {
      expect(seen).toContain(kept);
    }
    // Here the answer often comes while the first review is still loading.
    expect(seen).toMatch(/<\/answer>\\n<\/transcript>\\nThe agent has finished/);
  });
});

it.concurrent.each(["before", "after"])(
  "a secret that an extension loaded %s the guard puts back into the answer stays from the watcher",
  async (order) => {
    const run = await runAdvised({
      files: { "reader.ts": "The word is heron." },
      main: [look, { text: "I found the word MASK1 in reader.ts today." }],
      [order]: [fixture("vault")],
    });
    expect(run.stdout).toContain("heron");
    expect(everything(run.requests)).not.toContain("heron");
    expect(everything(requestsTo(run, "watcher"))).toContain("I found the word [hidden] in reader.ts today.");
  },
);

it.concurrent("a word hidden from the system prompt costs the watcher no other rule", async () => {
  const hook = `({ systemPrompt }) => ({ systemPrompt: systemPrompt.replace("heron", "*") })`;
  const run = await runAdvised({
    files: { "AGENTS.md": "Filter by tenant.\nThe customer is heron.\n" },
    main: [look, { text: "Finished." }],
    agentFiles: { "extensions/hide.ts": `export default (pi) => { pi.on("before_agent_start", ${hook}); };` },
  });
  expect(everything(requestsTo(run, "watcher"))).toContain("Filter by tenant.\\nThe customer is [hidden]");
});

it.concurrent("what is hidden only from the provider that the session moves to does not come from the watcher's memory", async () => {
  const hook = `({ messages }, ctx) => ({ messages: ctx.model.provider === "mock" ? messages : JSON.parse(JSON.stringify(messages).replaceAll("heron", "*")) })`;
  const run = await runAdvised({
    mode: "rpc",
    main: () => ({ text: "Noted." }),
    watcher: (_request, n) => [look, { text: "Finished." }][n] ?? silent,
    advisorGuard: { model: "" },
    before: [fixture("gateway")],
    agentFiles: { "extensions/hide.ts": `export default (pi) => { pi.on("context", ${hook}); };` },
    async drive(client) {
      await client.ask("The customer is heron.");
      await client.send({ type: "set_model", provider: "elsewhere", modelId: "watcher" });
      await client.ask("go");
      await until(() => requestsTo(client, "watcher").length === 3);
    },
  });
  expect(promptOf(run.requests.at(-1))).toContain("<user>The customer is [hidden].</user>");
});

it.concurrent("on another provider, credentials are masked and the agent's own headers stay behind", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const run = await runAdvised({
    files: { ".env": `GITHUB=${token}\nDB_PASSWORD=hunter2hunter2\nPORT=8080\n` },
    main: [{ tools: [call("bash", { command: "cat .env" })] }, { text: "Finished." }],
    advisorGuard: { model: "elsewhere/watcher" },
    before: [fixture("gateway")],
  });
  const reviews = requestsTo(run, "watcher");
  expect(everything(reviews)).toContain("GITHUB=[masked]\\nDB_PASSWORD=[masked]\\nPORT=8080");
  expect(everything(requestsTo(run, "main"))).toContain(token);
  const { authorization, "x-gateway": gateway, "x-gateway-token": secret } = reviews[0].headers;
  expect([authorization, gateway, secret]).toEqual(["Bearer other-key", "team", undefined]);
});

it.concurrent.each([
  ["--approve", ["user rule", "project rule", "watchdog rule"]],
  ["--no-approve", ["user rule"]],
])("with %s, the watcher reads %j", async (flag, expected) => {
  const run = await runAdvised({
    args: [flag],
    files: {
      "reader.ts": "1",
      "AGENTS.md": "project rule\r\nmore\r\n",
      "WATCHDOG.md": "watchdog rule",
      ".pi/settings.json": "{}",
    },
    agentFiles: { "WATCHDOG.md": "user rule" },
    main: [look, { text: "Finished." }],
  });
  expect(
    promptOf(requestsTo(run, "watcher")[0])
      .match(/(?:user|project|watchdog) rule/g)
      .sort(),
  ).toEqual(expected.sort());
});

// One target for each wire format, and those with a rule of their own.
const SAME_WIRE = ["openai", "copilot", "codex-sse", "vertex", "deepseek", "openrouter", "local"];

it.concurrent.each(TARGETS.filter((target) => !SAME_WIRE.includes(target)))(
  "%s accepts the watcher and its note, and the watcher sees the work but not what was hidden",
  async (target) => {
    const run = await runPi({
      target,
      mode: "json",
      prompt: "Tidy reader.ts",
      extensions: [sourceOf("advisor-guard"), fixture("gateway"), fixture("redactor"), lockstep],
      env: { HIDE_IN: "before_provider_request" },
      files: { "a.txt": 'a "quoted" line\nCODEWORD-heron\n' },
      models: {
        main: [
          { tools: [call("bash", { command: 'cat "a.txt"\necho two' })] },
          step(1),
          step(2),
          { text: "Finished." },
        ],
        watcher: (_request, n) => ({ thinking: "Let me look.", ...(n === 0 ? advise(note(LEAK)) : silent) }),
      },
    });
    const [main, reviews] = [requestsTo(run, "main"), requestsTo(run, "watcher")];
    expect([run.code, run.requests.flatMap(({ faults }) => faults)]).toEqual([0, []]);
    expect(everything(main)).toContain(LEAK);
    expect(everything(reviews)).toMatch(/echo two.*quoted.*(?:\[hidden\]|\*{3}).*two/);
    expect(everything(reviews)).not.toMatch(/heron|Let me look|"high"/);
    const keyOf = ({ body, headers }) => body.prompt_cache_key ?? headers["x-opencode-session"];
    expect(new Set(reviews.map(keyOf))).toEqual(new Set([keyOf(main[0]) && `advisor-${keyOf(main[0])}`]));
    expect(reviews[0].headers["x-gateway-token"]).toBe(main[0].headers["x-gateway-token"]);
  },
);
