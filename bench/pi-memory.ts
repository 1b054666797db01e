// Whether the guards' memory grows over a long run.
import { type Json, type Reply, until } from "@pi-guards/pi-kit/testing";
import { freshProse } from "../packages/guard-core/test/fixtures/streams.ts";
import { type Probe, type Setup, START_UP, withProbe } from "./pi-probe.ts";

const STEPS = 2000;
const HEAP_AT_STEPS = [500, 1000, 1500, STEPS];

async function longRun(setup: Setup): Promise<Record<string, number>> {
  const row: Record<string, number> = {};
  let read: Probe["read"];
  async function script(request: { body: Json }, step: number): Promise<Reply> {
    request.body = undefined;
    if (HEAP_AT_STEPS.includes(step)) {
      const before = read();
      process.kill(before[0].pid, "SIGUSR2");
      const { heapMb } = await until(() => read()[before.length]);
      row[`heap at ${step}, MB`] = Number(heapMb.toFixed(1));
    }
    if (step === STEPS) return { text: "Done." };
    return {
      text: freshProse(80, step),
      tools: [{ name: "write", args: { path: `f${step}.txt`, content: freshProse(80, -step) } }],
      chunk: 64,
    };
  }
  const { cpuMs } = await withProbe({ script, contextWindow: 1e7 }, async (probe) => {
    read = probe.read;
    // A first start also loads Pi's compiler, which would count as ours.
    await probe.run(setup, START_UP);
    return probe.run(setup);
  });
  return { ...row, "CPU, s": Number((cpuMs / 1000).toFixed(1)) };
}

export default async function run(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const setup of ["bare Pi", "a clone or git URL"] as const) rows[setup] = await longRun(setup);
  console.log(`One run of ${STEPS} steps, each writing a file. Pi itself keeps the whole session in memory.`);
  console.table(rows);
}
