// What the three guards together cost a Pi that is behaving well.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createSandbox,
  type Json,
  type Models,
  type PiOptions,
  type Reply,
  runPi,
  sourceOf,
  startServer,
  until,
} from "@pi-guards/pi-kit/testing";
import { freshProse } from "../packages/guard-core/test/fixtures/streams.ts";
import { median } from "./measure.ts";

const GUARDS = ["repetition-guard", "write-coach", "advisor-guard"];
const TURNS = 2000;
const HEAP_AT_TURNS = [500, 1000, 1500, TURNS];

type Setups = Record<string, string[]>;

function createSetups(folder: string): Setups {
  for (const name of GUARDS) {
    writeFileSync(join(folder, `empty-${name}.ts`), "export default () => {};");
  }
  return {
    "bare Pi": [],
    "three empty extensions": GUARDS.map((name) => join(folder, `empty-${name}.ts`)),
    "all three, built": GUARDS.map((name) => join(sourceOf(name), "../..")),
    "all three, from source": GUARDS.map(sourceOf),
  };
}

/** Provides one warm home folder, and a function that runs Pi there under the probe. */
async function withProbe<T>(
  probeFile: string,
  main: Models[string],
  use: (run: (options: PiOptions) => Promise<{ ms: number; cpuMs: number }>) => Promise<T>,
): Promise<T> {
  const server = await startServer({ main, watcher: () => ({ text: "Nothing to add." }) });
  const env = {
    PROBE_FILE: probeFile,
    NODE_OPTIONS: `--expose-gc --import=${new URL("pi-probe.mjs", import.meta.url)}`,
  };
  const settings = { advisorGuard: { model: "mock/watcher" }, compaction: { enabled: false } };
  const sandbox = createSandbox(server, { env, settings });
  try {
    return await use(async (options) => {
      writeFileSync(probeFile, "");
      server.requests.length = 0;
      const { ms, code, stderr } = await runPi({ ...options, timeoutMs: 900_000, reuse: { server, sandbox } });
      if (code !== 0) throw new Error(`Pi failed: ${stderr}`);
      return { ms, cpuMs: readProbe(probeFile).at(-1).cpuMs };
    });
  } finally {
    await server.close();
    sandbox.remove();
  }
}

const readProbe = (file: string): Json[] =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Set-ups take turns, so that a slow spell of the machine hits them all. The first round only warms caches. */
async function compare(setups: Setups, rounds: number, measure: (extensions: string[]) => Promise<number>) {
  const samples = Object.values(setups).map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, extensions] of Object.values(setups).entries()) samples[index]?.push(await measure(extensions));
  }
  const [bare = []] = samples;
  return samples.map((times) => {
    const growth = median(times.map((ms, round) => ms / (bare[round] ?? ms) - 1).slice(1));
    return `${Math.round(median(times.slice(1)))} (${growth < 0 ? "" : "+"}${(100 * growth).toFixed(1)}%)`;
  });
}

async function benchTime(setups: Setups, probeFile: string): Promise<void> {
  const columns: Record<string, string[]> = {};
  columns["start-up, wall"] = await withProbe(probeFile, [], (run) =>
    compare(setups, 31, async (extensions) => (await run({ extensions, mode: "rpc", drive: async () => {} })).ms),
  );
  for (const [size, chars] of Object.entries({ "10 KB": 1e4, "1 MB": 1e6 })) {
    const reply = { text: freshProse(chars), chunk: 4, usage: { output: 1 } };
    columns[`${size} stream, CPU`] = await withProbe(
      probeFile,
      () => reply,
      (run) => compare(setups, 15, async (extensions) => (await run({ extensions })).cpuMs),
    );
  }
  console.log("Pi with the guards: median ms, and the median growth over bare Pi in the same round");
  const rowOf = (index: number) =>
    Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, cells[index]]));
  console.table(Object.fromEntries(Object.keys(setups).map((name, index) => [name, rowOf(index)])));
}

async function longRun(extensions: string[], probeFile: string): Promise<Record<string, number>> {
  const row: Record<string, number> = {};
  async function main(request: { body: Json }, turn: number): Promise<Reply> {
    request.body = undefined;
    if (HEAP_AT_TURNS.includes(turn)) {
      const before = readProbe(probeFile);
      process.kill(before[0].pid, "SIGUSR2");
      const { heapMb } = await until(() => readProbe(probeFile)[before.length]);
      row[`heap at ${turn}, MB`] = Number(heapMb.toFixed(1));
    }
    if (turn === TURNS) return { text: "Done." };
    return {
      text: freshProse(80, turn),
      tools: [{ name: "write", args: { path: `f${turn}.txt`, content: freshProse(80, -turn) } }],
      chunk: 64,
    };
  }
  const { cpuMs } = await withProbe(probeFile, { script: main, contextWindow: 1e7 }, (run) => run({ extensions }));
  return { ...row, "CPU, s": Number((cpuMs / 1000).toFixed(1)) };
}

export default async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pi-guards-bench-"));
  const probeFile = join(folder, "probe.jsonl");
  try {
    const setups = createSetups(folder);
    await benchTime(setups, probeFile);
    const rows: Record<string, object> = {};
    for (const name of ["bare Pi", "all three, built"]) rows[name] = await longRun(setups[name] ?? [], probeFile);
    console.log(`One run of ${TURNS} turns, each writing a file. Pi itself keeps the whole session in memory.`);
    console.table(rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
