import { type Json, runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import { Bench } from "tinybench";
import { judgeToolHistory } from "../packages/guard-core/src/tool-loops/history.ts";
import { DOUBT, freshProse } from "../packages/guard-core/test/fixtures/streams.ts";
import { loadCore, median, rounded } from "./measure.ts";

const extensions = [sourceOf("repetition-guard")];

async function benchCore(): Promise<void> {
  const core = await loadCore();
  const bench = new Bench({ time: 300, iterations: 5, throws: true });
  for (const [size, chars] of Object.entries({ "100 B": 100, "50 KB": 5e4, "5 MB": 5e6 })) {
    const [prose, digits] = [freshProse(chars).replaceAll(". ", ".\n"), "12:3 4.5 ".repeat(chars / 9)];
    for (const [kind, result] of Object.entries({ prose, digits })) {
      bench.add(`record a call, ${size} of ${kind}`, () =>
        core.createToolLoopDetector().record({ name: "read", args: { path: "a" }, result }),
      );
    }
    bench.add(`record a failure, ${size} of prose`, () =>
      core.createToolLoopDetector().record({ name: "bash", args: { command: "make" }, result: prose, isError: true }),
    );
    const history = Array.from({ length: 255 }, (_, n) => ({ name: "read", args: { path: `f${n}` }, result: prose }));
    if (chars < 1e6) bench.add(`judge 255 calls for a wrapper, ${size} each`, () => judgeToolHistory(history));
    bench.add(`guardStream, ${size} in 16-character deltas`, async () => {
      async function* deltas() {
        for (let at = 0; at < prose.length; at += 16) yield prose.slice(at, at + 16);
      }
      for await (const _delta of core.guardStream(deltas()));
    });
  }
  const tasks = await bench.run();
  console.log("Tool loops and the stream helper through guard-core: median ms");
  console.table(
    Object.fromEntries(tasks.map(({ name, result }) => [name, "latency" in result && rounded(result.latency.p50)])),
  );
}

function savedSession(replyChars: number, seed: number): string {
  const entry = (text: string, id: number): Json => ({
    type: "message",
    id: `${seed}-${id}`,
    message: { role: "assistant", provider: "mock", model: "main", content: [{ type: "text", text }] },
  });
  const texts = [...Array.from({ length: 49 }, (_, n) => freshProse(replyChars, seed + n)), DOUBT.repeat(100)];
  return texts.map((text, id) => JSON.stringify(entry(text, id))).join("\n");
}

async function benchPi(): Promise<void> {
  const folder = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.jsonl`, savedSession(2000, n)]));
  const recovery = (chars: number) => ({
    models: { main: [{ text: freshProse(chars) + DOUBT.repeat(5000), chunk: 64 }, { text: "Done." }] },
  });
  const workloads = {
    "a short healthy answer": { models: { main: [{ text: "Done." }] } },
    "cut and retry after 100 B": recovery(100),
    "cut and retry after 1 MB": { ...recovery(1e6), settings: { compaction: { enabled: false } } },
    "stop an endless failing call": {
      models: { main: () => ({ tools: [{ name: "read", args: { path: "missing" } }] }) },
    },
    "stop an endless command": {
      models: { main: () => ({ tools: [{ name: "bash", args: { command: "cat missing" } }] }) },
    },
    "scan 1 session, 0.1 MB": { prompt: "/runaway scan .", files: folder(1) },
    "scan 500 sessions, 56 MB": { prompt: "/runaway scan .", files: folder(500) },
  };
  const rows: Record<string, number> = {};
  for (const [name, options] of Object.entries(workloads)) {
    const times: number[] = [];
    for (let round = 0; round < 3; round++) times.push((await runPi({ extensions, ...options })).ms);
    rows[name] = Math.round(median(times));
  }
  console.log("repetition-guard through Pi in print mode, from source: median wall ms, start-up included");
  console.table(rows);
}

export default async function run(): Promise<void> {
  await benchCore();
  await benchPi();
}
