// Seeded random runs of real Pi with all three guards. CHAOS_SEED picks other runs.
import { join } from "node:path";
import { runPi, sourceOf, until } from "@pi-guards/pi-kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PREFIX, UNIT } from "../packages/repetition-guard/test/support.ts";
import { lastText, obedientWriter, sampleFile } from "../packages/write-coach/test/scripted-writer.ts";
import { advise, GUARDS, WATCHER_SETTINGS } from "./jobs.ts";

const SEED = Number(process.env.CHAOS_SEED ?? 2027);
const PROCESSES = 8;
const RUNS_PER_PROCESS = 26;
/** The longest honest case is an endless failing call after six other replies, with a file written on the way. */
const MAX_REQUESTS_PER_MESSAGE = 30;
/** A model that writes one file in parts again and again makes calls that succeed, and those have the long leash. */
const MAX_REQUESTS_FOR_REWRITES = 100;
/** Ends each batch, so that every one reaches the fallback model. */
const HOPELESS = { replies: [], forever: "thinkingLoop", during: [], atRequest: 1, after: "" };

const FILE = sampleFile(260);
const LOOP = PREFIX + `${UNIT}\n`.repeat(1000);
const fast = { chunk: 400 };
const write = (path, finish) => obedientWriter(path, FILE, { limit: 3000, finish });
const edit = (change) => ({ tools: [{ name: "edit", args: { path: "kept.js", edits: [change] } }], ...fast });
const REPLIES = {
  answer: () => ({ text: "Done." }),
  textLoop: () => ({ text: LOOP, ...fast }),
  thinkingLoop: () => ({ thinking: LOOP, ...fast }),
  writeLoop: () => ({
    tools: [
      { name: "ls", args: {} },
      { name: "write", args: { path: "loop.md", content: LOOP } },
    ],
    ...fast,
  }),
  cutWrite: (request, path) => write(path, "length")(request, 0),
  droppedWrite: (request, path) => write(path, "drop")(request, 0),
  wholeWrite: (_request, path) => ({ tools: [{ name: "write", args: { path, content: FILE } }], ...fast }),
  failingCall: () => ({ tools: [{ name: "read", args: { path: "missing" } }] }),
  // The same each time, which must not confirm it.
  heldWrite: () => ({
    tools: [
      {
        name: "write",
        args: { path: "kept.js", content: "fix();\n// ... rest of the file unchanged\n" },
      },
      { name: "bash", args: { command: "touch ran-after-hold" } },
    ],
  }),
  missedEdit: () => edit({ oldText: "const missing = 1;", newText: "const missing = 2;" }),
  damagingEdit: () => edit({ oldText: FILE.slice(0, 2000), newText: "// ... rest of the labels unchanged" }),
  cutEdit: () => ({
    tools: [{ ...edit({ oldText: "// 终 0", newText: FILE }).tools[0], cutAt: 90 }],
    finish: "length",
  }),
  empty: () => ({}),
  thinkingOnly: () => ({ thinking: "The next step is to write it." }),
  writtenCall: () => ({ text: '<tool_call>{"name": "bash", "arguments": {"command": "touch ran"}}</tool_call>' }),
  brokenOff: () => ({ text: "Now the file:" }),
  overloaded: () => ({ status: 503 }),
  refused: () => ({ status: 400 }),
};
const WATCHER_REPLIES = [
  () => ({ tools: [advise("Stop.", "blocker")] }),
  (n) => ({ tools: [advise(`Column price_${n} loses its index in migration_${n}.sql.`, "blocker")] }),
  () => ({ text: LOOP, ...fast }),
  (n) => ({ tools: [advise(`The index on column price_${n - 1} is lost by migration_${n - 1}.sql.`)] }),
  () => ({ status: 429 }),
  (n) => ({ tools: [advise(`Rename helper_${n}() in util_${n}.ts.`, "nit")], waitMs: 30 }),
];

const JUDGE_REPLIES = [{ text: "1: repeat" }, { text: "1: new" }, { text: "Hard to say." }, { status: 500 }];

const reply = fc.constantFrom(...Object.keys(REPLIES));
const runPlan = fc.record({
  replies: fc.array(reply, { minLength: 1, maxLength: 6 }),
  forever: fc.oneof(
    { weight: 3, arbitrary: fc.constant("answer") },
    { weight: 1, arbitrary: reply.filter((name) => name !== "wholeWrite") },
  ),
  during: fc.array(fc.constantFrom("steer", "follow_up", "steer", "follow_up", "abort"), { maxLength: 2 }),
  atRequest: fc.integer({ min: 1, max: 3 }),
  after: fc.constantFrom("", "", "", "compact", "reload", "new_session", "switch_session", "fork"),
});

const agentRequests = ({ requests }) => requests.filter(({ model }) => model === "main" || model === "spare");

function expectPairedCalls({ body }) {
  let open = [];
  for (const message of body.messages) {
    const blocks = Array.isArray(message.content) ? message.content : [];
    const results = [message.tool_call_id, ...blocks.map((block) => block.tool_use_id)].filter(Boolean);
    for (const id of results) expect(open).toContain(id);
    open = open.filter((id) => !results.includes(id));
    if (message.role === "tool") continue;
    expect(open).toEqual([]);
    open = [...(message.tool_calls ?? []), ...blocks.filter(({ type }) => type === "tool_use")].map(({ id }) => id);
  }
  expect(open).toEqual([]);
  // What Pi makes up for a call that has no result.
  expect(JSON.stringify(body.messages)).not.toContain("No result provided");
}

async function changeSession({ send, ask }, change, sessionFiles) {
  sessionFiles.push((await send({ type: "get_state" })).data.sessionFile);
  if (change === "reload") return ask("/restart");
  if (change === "switch_session") return send({ type: change, sessionPath: sessionFiles[0] });
  if (change !== "fork") return send({ type: change });
  const { messages } = (await send({ type: "get_fork_messages" })).data;
  return send({ type: "fork", entryId: messages.at(-1).entryId });
}

test.concurrent.each(Array.from({ length: PROCESSES }, (_, n) => n))(
  "random runs, batch %d",
  async (batch) => {
    const plans = [...(await fc.sample(runPlan, { seed: SEED + batch, numRuns: RUNS_PER_PROCESS })), HOPELESS];
    const typed = [];
    const handedBack = [];
    let script = { replies: [], forever: "answer", path: "" };

    function main(request) {
      if (!request.body.tools?.length) return { text: "Summary of the work so far." };
      const told = lastText(request);
      const [draftPath, otherPath] = new Set(told.match(/file\d+\.js/g));
      // A reminder lists every open draft, and one draft's line numbers would corrupt another.
      const last = otherPath ? told.slice(0, told.indexOf(otherPath)) : told;
      if (draftPath && /Continue from line|if it is complete/.test(last) && script.replies.length !== 1) {
        return write(draftPath)({ ...request, body: { messages: [{ content: last }] } }, 1);
      }
      const name = script.replies.shift() ?? script.forever;
      // A model that rewrites a finished file for ever is a loop, but one of whole rounds; the guards bound it too.
      return REPLIES[name](request, script.path);
    }

    const run = await runPi({
      mode: "rpc",
      timeoutMs: 280_000,
      extensions: [
        ...(batch % 2 ? GUARDS : GUARDS.toReversed()).map(sourceOf),
        join(import.meta.dirname, "fixtures/reload.ts"),
      ],
      settings: {
        ...WATCHER_SETTINGS,
        writeCoach: { models: ["mock"], sizeGuard: "always" },
        repetitionGuard: { fallbackModel: "mock/spare", retries: 1 + (batch % 3) },
        compaction: { keepRecentTokens: 200 },
      },
      files: { "kept.js": FILE },
      route: ({ model, tools }) => (model === "watcher" && !tools?.length ? "judge" : undefined),
      models: {
        main: { api: batch % 4 < 2 ? "openai" : "anthropic", script: main },
        spare: main,
        judge: (_request, n) => JUDGE_REPLIES[n % JUDGE_REPLIES.length],
        watcher: (_request, n) => WATCHER_REPLIES[n % WATCHER_REPLIES.length](n),
      },
      async drive(client) {
        const { send, idle } = client;
        const sessionFiles = [];
        const say = (fields) => {
          typed.push(`message-${typed.length}.`);
          return send({ type: "prompt", message: typed.at(-1), ...fields });
        };
        for (const [index, plan] of plans.entries()) {
          script = { ...plan, replies: [...plan.replies], path: `file${index}.js` };
          const before = agentRequests(client).length;
          const requestCount = () => agentRequests(client).length - before;
          const rewrites = plan.forever === "cutWrite" || plan.forever === "droppedWrite";
          const limit = (rewrites ? MAX_REQUESTS_FOR_REWRITES : MAX_REQUESTS_PER_MESSAGE) * (1 + plan.during.length);
          const isBusy = async () => (await send({ type: "get_state" })).data.isStreaming;
          await say({ streamingBehavior: "followUp" });
          await until(async () => requestCount() >= plan.atRequest || !(await isBusy()));
          for (const action of plan.during) {
            if (action !== "abort") await say({ streamingBehavior: action === "steer" ? "steer" : "followUp" });
            else {
              await send({ type: "abort" });
              // As the TUI does on Esc, take back what was still queued.
              const { steering, followUp } = (await send({ type: "clear_queue" })).data;
              handedBack.push(...steering, ...followUp);
            }
          }
          await until(async () => requestCount() > limit || !(await isBusy()));
          expect(requestCount(), JSON.stringify(plan)).toBeLessThanOrEqual(limit);
          await idle(40);
          expect((await send({ type: "get_state" })).data.model.id, JSON.stringify(plan)).toBe("main");
          if (plan.after) await changeSession(client, plan.after, sessionFiles);
        }
      },
    });

    const saved = JSON.stringify(run.entries.filter(({ message }) => message?.role === "user"));
    expect(typed.filter((text) => !saved.includes(text) && !handedBack.includes(text))).toEqual([]);
    for (const request of run.requests) expectPairedCalls(request);
    expect(Object.keys(run.files).filter((path) => run.files[path] !== FILE)).toEqual([]);
    expect(run.events.filter(({ type, message }) => type === "extension_error" || /stood aside/.test(message))).toEqual(
      [],
    );
    expect([run.code, run.stderr, run.strayLines]).toEqual([0, "", []]);
    // The batch must have exercised every guard.
    expect(Object.keys(run.files).length).toBeGreaterThan(1);
    expect(new Set(run.requests.map(({ model }) => model))).toEqual(new Set(["main", "spare", "watcher", "judge"]));
    expect(run.entries.some(({ data }) => data?.scope === "stall")).toBe(true);
    for (const guard of GUARDS) expect(run.entries.some(({ customType }) => customType?.startsWith(guard))).toBe(true);
  },
  300_000,
);
