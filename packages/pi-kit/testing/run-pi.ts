import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join, resolve } from "node:path";
import { createSandbox, parseLine, type Sandbox, type SandboxOptions } from "./sandbox.ts";
import type { Json, ModelRequest } from "./script.ts";
import { type Models, type ScriptedServer, type ServerOptions, startServer } from "./server.ts";
import { until } from "./until.ts";

const root = join(import.meta.dirname, "../../..");

/** The pinned Pi. Set PI_GUARDS_CLI to another Pi's cli.js to run the same tests on it. */
export const pinnedCli =
  process.env.PI_GUARDS_CLI ?? join(root, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");

/** One of our extensions as its source stands now. Under Vitest that is a fresh bundle, unless PI_GUARDS_BUILD is empty. */
export function sourceOf(name: string): string {
  const build = process.env.PI_GUARDS_BUILD;
  return build ? join(build, "packages", name, "index.ts") : join(root, "packages", name, "src/index.ts");
}

/** A large young heap spares a short run most of its garbage collection. Benchmarks keep Node's default. */
const NODE_FLAGS = process.env.VITEST ? ["--min-semi-space-size=64"] : [];

export interface PiOptions extends SandboxOptions, ServerOptions {
  /** Starts a server and a sandbox for this run alone. */
  models?: Models;
  /** Or reuses these, which the caller closes: for several runs in one place. */
  reuse?: { server: ScriptedServer; sandbox: Sandbox };
  extensions?: string[];
  mode?: "print" | "json" | "rpc";
  prompt?: string;
  args?: string[];
  cli?: string;
  timeoutMs?: number;
  /** RPC only. By default it sends the prompt and waits until Pi is idle. */
  drive?: (client: RpcClient) => Promise<unknown>;
}

export interface PiRun {
  stdout: string;
  stderr: string;
  code: number | null;
  ms: number;
  /** The records on stdout in JSON and RPC modes, and the lines there that are not JSON. */
  events: Json[];
  strayLines: string[];
  requests: ModelRequest[];
  /** The working directory and the saved session entries afterwards. */
  files: Record<string, string>;
  entries: Json[];
}

export type RpcClient = ReturnType<typeof createRpcClient>;

function createRpcClient(child: ChildProcessWithoutNullStreams, events: Json[], requests: ModelRequest[], cwd: string) {
  let lastId = 0;
  /** Resolves with the first record, past or future, that has this type or passes this test. */
  const waitFor = (test: string | ((record: Json) => unknown)): Promise<Json> =>
    until(
      () => {
        const record = events.find(typeof test === "string" ? ({ type }) => type === test : test);
        if (!record && (child.exitCode ?? child.signalCode) !== null) throw new Error(`pi exited before ${test}`);
        return record;
      },
      () => String(test),
    );
  /** Sends a command and resolves with its response. */
  const send = (command: object) => {
    const id = `test-${++lastId}`;
    child.stdin.write(`${JSON.stringify({ ...command, id })}\n`);
    return waitFor((record) => record.type === "response" && record.id === id);
  };
  /** Resolves once Pi has stayed idle for a while; `agent_settled` alone can be followed by another run. */
  const idle = async (quietMs = 150) => {
    let busyAt = Date.now();
    await until(async () => {
      const { data: state } = await send({ type: "get_state" });
      if (state.isStreaming || state.isCompacting) busyAt = Date.now();
      return Date.now() - busyAt >= quietMs;
    });
  };
  /** Sends a prompt or command and waits until Pi is idle. */
  const ask = (message: string) => send({ type: "prompt", message }).then(() => idle());
  /** Writes a record that gets no response, such as the answer to a dialog. */
  const reply = (record: object) => void child.stdin.write(`${JSON.stringify(record)}\n`);
  return { send, reply, waitFor, idle, ask, events, requests, cwd };
}

/** Provides the server and sandbox for a run, and cleans up those it created. */
export async function withPi<T>(
  options: PiOptions,
  use: (server: ScriptedServer, sandbox: Sandbox, argv: string[]) => Promise<T>,
): Promise<T> {
  const { reuse, models = { main: [] }, cli = pinnedCli, extensions = [], args = [] } = options;
  const server = reuse?.server ?? (await startServer(models, options));
  const sandbox = reuse?.sandbox ?? createSandbox(server, options);
  try {
    return await use(server, sandbox, [cli, ...extensions.flatMap((path) => ["-e", resolve(path)]), ...args]);
  } finally {
    if (!reuse) {
      await server.close();
      sandbox.remove();
    }
  }
}

/** Runs the real `pi` binary once against a scripted model. Throws if it does not end in time. */
export function runPi(options: PiOptions): Promise<PiRun> {
  const { mode = "print", prompt = "go", timeoutMs = 90_000, drive = ({ ask }) => ask(prompt) } = options;
  const modeArgs = { print: ["-p", prompt], json: ["--mode", "json", prompt], rpc: ["--mode", "rpc"] }[mode];
  return withPi(options, async ({ requests }, sandbox, [cli = "", ...args]) => {
    const run = { stdout: "", stderr: "", events: [] as Json[], strayLines: [] as string[], requests };
    const startedAt = performance.now();
    const { cwd, env } = sandbox;
    const child = spawn(process.execPath, [...NODE_FLAGS, cli, ...modeArgs, ...args], {
      cwd,
      env,
      timeout: timeoutMs,
      killSignal: 9,
    });
    const closed = new Promise<number | null>((done) => child.on("close", done));
    child.stdin.on("error", () => {}); // Pi may exit first
    child.stderr.setEncoding("utf8").on("data", (text) => {
      run.stderr += text;
    });
    let partialLine = "";
    child.stdout.setEncoding("utf8").on("data", (text) => {
      run.stdout += text;
      if (mode === "print") return;
      const lines = (partialLine + text).split("\n");
      partialLine = lines.pop() ?? "";
      for (const line of lines) {
        const records = parseLine(line);
        if (records.length > 0) run.events.push(...records);
        else run.strayLines.push(line);
      }
    });
    try {
      if (mode === "rpc") await drive(createRpcClient(child, run.events, requests, cwd));
      child.stdin.end();
      const code = await closed;
      if (child.killed) throw new Error(`pi was still running after ${timeoutMs} ms`);
      const ms = performance.now() - startedAt;
      return { ...run, code, ms, files: sandbox.readFiles(), entries: sandbox.readEntries() };
    } catch (error) {
      child.kill(9);
      await closed;
      throw new Error(`${error}\npi's stderr:\n${run.stderr}`, { cause: error });
    }
  });
}
