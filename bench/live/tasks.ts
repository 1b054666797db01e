// Does the work get done? Real Pi with its own prompt and tools, and then the task's check.
import {
  createSandbox,
  type ModelRequest,
  pinnedCli,
  type Reply,
  sourceOf,
  startServer,
} from "@pi-guards/pi-kit/testing";
import { readCases, runCases } from "./cases.ts";
import { runConfined, SHELL } from "./confine.ts";
import { fail, type LiveModel } from "./model.ts";

/** `check` is a shell command, run in the project afterwards with Pi's answer in $ANSWER. */
type Task = { prompt: string; files?: Record<string, string>; check: string };

const MAX_REQUESTS = 20;
const GUARDS = ["repetition-guard", "write-coach"].flatMap((name) => ["-e", sourceOf(name)]);
const SETTINGS = { retry: { enabled: false }, httpIdleTimeoutMs: 0, shellPath: SHELL };

async function runTask(task: Task, model: LiveModel, ask: (body: object) => Promise<Reply>, args: string[]) {
  const replies: Reply[] = [];
  async function script({ body }: ModelRequest, n: number) {
    if (n >= MAX_REQUESTS) return undefined;
    const reply = await ask(body);
    if (n === 0 && reply.status) fail(`The server refused a request with tools: ${reply.error}`);
    replies.push(reply);
    return { ...reply, delayMs: 2 };
  }
  const server = await startServer({ live: { script, ...model.spec } });
  const sandbox = createSandbox(server, { files: task.files ?? {}, settings: SETTINGS });
  try {
    const trial = await runConfined(sandbox, [SHELL, "-c", "true"]);
    if (!trial.ok) fail(`Tasks need Linux with bubblewrap, to confine the model's commands: ${trial.stderr}`);
    const { stdout, stderr } = await runConfined(sandbox, [process.execPath, pinnedCli, ...args, "-p", task.prompt]);
    if (replies.length === 0) fail(`Pi sent no request: ${stderr}`);
    const { ok } = await runConfined(sandbox, [SHELL, "-c", task.check], { ANSWER: stdout });
    return { solved: ok, requests: replies.length, answer: stdout, stderr, replies };
  } finally {
    await server.close();
    sandbox.remove();
  }
}

export async function compareTasks(model: LiveModel, path: string, save?: string): Promise<void> {
  const tasks: Task[] = readCases(path, ["prompt", "check"]);
  console.log(`\n${model.name}: ${tasks.length} tasks, at most ${MAX_REQUESTS} requests each`);
  async function compare(task: Task) {
    const asker = model.pair();
    const bare = await runTask(task, model, asker(), []);
    return { prompt: task.prompt, bare, guarded: await runTask(task, model, asker(), GUARDS) };
  }
  const results = await runCases(tasks, compare, save);
  const rowOf = (side: "bare" | "guarded") => ({
    solved: results.filter((result) => result[side].solved).length,
    requests: results.reduce((sum, result) => sum + result[side].requests, 0),
  });
  console.table({ "bare Pi": rowOf("bare"), "repetition-guard and write-coach": rowOf("guarded") });
  const lost = results.filter(({ bare, guarded }) => bare.solved && !guarded.solved);
  console.log(`Tasks that only bare Pi solved: ${lost.length}`);
}
