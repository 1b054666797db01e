// Runs Pi, with the guards installed in each of the ways that users do, under probe-preload.mjs.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  createSandbox,
  type Json,
  type Models,
  type PiOptions,
  runPi,
  sourceOf,
  startServer,
} from "@pi-guards/pi-kit/testing";

const GUARDS = ["repetition-guard", "write-coach", "advisor-guard"];
const root = join(import.meta.dirname, "..");

/** Builds the working tree into `agentDir`, and returns the `packages` setting of each set-up. */
function install(agentDir: string) {
  const clone = join(agentDir, "clone");
  const empty = join(agentDir, "empty");
  execFileSync(process.execPath, [join(root, "scripts/bundle.ts"), "--out", clone]);
  cpSync(join(root, "package.json"), join(clone, "package.json"));
  mkdirSync(join(empty, "extensions"), { recursive: true });
  for (const name of GUARDS) {
    cpSync(join(root, "packages", name, "package.json"), join(clone, "packages", name, "package.json"));
    cpSync(join(clone, "packages", name), join(agentDir, "npm/node_modules/@pi-guards", name), { recursive: true });
    writeFileSync(join(empty, "extensions", `${name}.ts`), "export default () => {};");
  }
  return {
    "bare Pi": [],
    "three empty extensions": [empty],
    "a clone or git URL": [clone],
    "three npm packages": GUARDS.map((name) => `npm:@pi-guards/${name}`),
    "the source": GUARDS.map(sourceOf),
  };
}

export const START_UP: PiOptions = { mode: "rpc", drive: async () => {} };

export type Setup = keyof ReturnType<typeof install>;

export interface Probe {
  run(setup: Setup, options?: PiOptions): Promise<{ ms: number; cpuMs: number }>;
  /** What the probe has reported in the current run. */
  read(): Json[];
}

/** Provides one home folder, whose caches stay warm from run to run. */
export async function withProbe<T>(main: Models[string], use: (probe: Probe) => Promise<T>): Promise<T> {
  const server = await startServer({ main, watcher: () => ({ text: "Nothing to add." }) });
  const sandbox = createSandbox(server, {
    env: { NODE_OPTIONS: `--expose-gc --import=${new URL("probe-preload.mjs", import.meta.url)}` },
    settings: { advisorGuard: { model: "mock/watcher" }, compaction: { enabled: false } },
  });
  const probeFile = join(sandbox.home, "probe.jsonl");
  const settingsFile = join(sandbox.agentDir, "settings.json");
  const settings = JSON.parse(readFileSync(settingsFile, "utf8"));
  const read = () =>
    readFileSync(probeFile, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  try {
    const packages = install(sandbox.agentDir);
    return await use({
      read,
      async run(setup, options) {
        writeFileSync(settingsFile, JSON.stringify({ ...settings, packages: packages[setup] }));
        writeFileSync(probeFile, "");
        server.requests.length = 0;
        const { ms, code, stderr } = await runPi({ ...options, timeoutMs: 900_000, reuse: { server, sandbox } });
        if (code !== 0 || stderr.includes("stood aside")) throw new Error(`Pi failed: ${stderr}`);
        return { ms, cpuMs: read().at(-1).cpuMs };
      },
    });
  } finally {
    await server.close();
    sandbox.remove();
  }
}
