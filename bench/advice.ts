import { join } from "node:path";
import { type PiRun, runPi } from "@pi-guards/pi-kit/testing";
import { type Core, loadCore, percentile, rounded } from "./measure.ts";

const SUBMITS = 200;
/** As many notes as each new one is compared with. */
const HISTORY = 256;
const PI_RUNS = 3;

/** A word of letters alone, so that it counts as prose rather than as an identifier. */
const wordFor = (n: number) => `z${[...n.toString(10)].map((digit) => "bcdfghjkmp"[Number(digit)]).join("o")}`;
const sentence = (n: number) =>
  `The ${wordFor(n)} handler never closes its ${wordFor(n * 7 + 3)} after a failed retry.`;

const NOTES: Record<string, (n: number) => string> = {
  filler: () => "No issues; carry on.",
  "short, distinct": sentence,
  "short, differing by a line number": (n) => `The response body is never closed at client/users.go:${n}.`,
  "short, differing by one word": (n) => `The response body of the ${wordFor(n)} is never closed after a retry.`,
  "70 words, differing by one": (n) =>
    `${Array.from({ length: 6 }, (_, at) => sentence(at)).join(" ")} See ${wordFor(n + 99)}.`,
  "2,000 Chinese characters": (n) => `${n}${"缓存没有设置过期时间，内存会一直增长导致服务崩溃。".repeat(80)}`,
  "2,000 characters that NFKC expands": (n) => `${n}${"㌖".repeat(2000)}`,
  "1 MB": (n) => `${sentence(n)} ${"It also leaks the socket when the peer goes away. ".repeat(20_000)}`,
};

function timeSubmits(core: Core, noteFor: (n: number) => string, isFull: boolean): number[] {
  const gate = core.createAdviceGate();
  const filled = isFull ? HISTORY : 0;
  const times: number[] = [];
  for (let n = 0; n < filled + SUBMITS; n++) {
    // Filler never enters the history, so real notes fill it.
    const note = n < filled && noteFor === NOTES.filler ? sentence(n) : noteFor(n);
    note.charCodeAt(0); // flattens the string outside the timing
    if (!isFull) gate.reset();
    gate.beginUpdate();
    const start = performance.now();
    gate.submit({ note, severity: "concern" });
    if (n >= filled) times.push(performance.now() - start);
    gate.endUpdate();
  }
  return times;
}

async function benchGate(): Promise<void> {
  const core = await loadCore();
  const rows = Object.entries(NOTES).map(([name, noteFor]) => {
    const [empty, full] = [timeSubmits(core, noteFor, false), timeSubmits(core, noteFor, true)];
    return [
      name,
      {
        "empty history": rounded(percentile(empty, 0.5)),
        "full history": rounded(percentile(full, 0.5)),
        "full, p95": rounded(percentile(full, 0.95)),
      },
    ];
  });
  console.log("Advice through guard-core: median ms for one submit");
  console.table(Object.fromEntries(rows));
}

const file = (n: number, lines: number) =>
  Array.from({ length: lines }, (_, at) => `export const ${wordFor(n * lines + at)} = ${at * 7919};`).join("\n");

async function benchMask(): Promise<void> {
  const { maskCredentials } = await import("../packages/advisor-guard/src/review/mask.ts");
  const rows: Record<string, object> = {};
  for (const lines of [5, 400, 30_000]) {
    const [text, times] = [file(0, lines), [] as number[]];
    for (let round = 0; round < 9; round++) {
      const start = performance.now();
      await maskCredentials(text);
      times.push(performance.now() - start);
    }
    rows[`${text.length} characters`] = { "median ms": rounded(percentile(times, 0.5)) };
  }
  console.log("Masking credentials in one text");
  console.table(rows);
}

const read = (n: number) => ({ name: "read", args: { path: `data${n % 40}.ts` } });
const write = (n: number, lines = 120) => ({ name: "write", args: { path: `out${n}.ts`, content: file(n, lines) } });
const command = (n: number) => ({ name: "bash", args: { command: `seq ${n} ${n + 200}` } });
const mixed = (n: number) => (n % 4 === 2 ? write(n) : n % 4 === 3 ? command(n) : read(n));

const WORKLOADS = {
  "a greeting": { steps: 0, callAt: read },
  "5 mixed steps": { steps: 5, callAt: mixed },
  "40 reads": { steps: 40, callAt: read },
  "40 writes": { steps: 40, callAt: write },
  "40 commands": { steps: 40, callAt: command },
  "200 mixed steps": { steps: 200, callAt: mixed },
  "one 2 MB write": { steps: 1, callAt: (n: number) => write(n, 60_000) },
};

/** The watcher answers at once, so it is asked as often as its pace allows. */
async function benchPi(): Promise<void> {
  const rows: Record<string, object> = {};
  const files = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`data${n}.ts`, file(n, 100)]));
  for (const [name, { steps, callAt }] of Object.entries(WORKLOADS)) {
    const runWith = (extensions: string[]) =>
      runPi({
        extensions,
        files,
        settings: { advisorGuard: { model: "mock/watcher" }, compaction: { enabled: false } },
        models: {
          main: {
            contextWindow: 10_000_000,
            script: (_request, n) => (n < steps ? { tools: [callAt(n)], chunk: 4000 } : { text: "Done." }),
          },
          watcher: () => ({ text: "." }),
        },
      });
    const [bare, guarded] = [[] as PiRun[], [] as PiRun[]];
    for (let round = 0; round < PI_RUNS; round++) {
      bare.push(await runWith([]));
      guarded.push(await runWith([join(import.meta.dirname, "../packages/advisor-guard")]));
    }
    const sentTo = (model: string) =>
      (guarded.at(-1)?.requests ?? []).flatMap((request) =>
        request.model === model ? JSON.stringify(request.body.messages) : [],
      );
    const best = (runs: PiRun[]) => rounded(Math.min(...runs.map(({ ms }) => ms)));
    const reviews = sentTo("watcher");
    const updates = reviews.map((text) => text.slice(text.lastIndexOf("<transcript>"))).join("");
    rows[name] = {
      "Pi alone": best(bare),
      "with the watcher": best(guarded),
      reviews: reviews.length,
      "steps seen": updates.split("<tool_call>").length - 1,
      "% of the agent's input": rounded((100 * reviews.join("").length) / sentTo("main").join("").length),
    };
  }
  console.log(`Advice through Pi in print mode: best of ${PI_RUNS} runs, wall ms`);
  console.table(rows);
}

export default async function run(): Promise<void> {
  await benchGate();
  await benchMask();
  await benchPi();
}
