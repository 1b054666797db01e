import { runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import { type Core, loadCore, percentile, rounded } from "./measure.ts";

const SUBMITS = 1000;
const PI_RUNS = 5;

/** A word of letters alone, so that it counts as prose rather than as an identifier. */
const wordFor = (n: number) => `z${[...n.toString(10)].map((digit) => "bcdfghjkmp"[Number(digit)]).join("o")}`;
const sentence = (n: number) =>
  `The ${wordFor(n)} handler never closes its ${wordFor(n * 7 + 3)} after a failed retry.`;

const NOTES: Record<string, (n: number) => string> = {
  filler: () => "I have reviewed the latest turn and see no issues, so carry on.",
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
  const filled = isFull ? core.ADVICE_GATE_DEFAULTS.maxHistory : 0;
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

const WORKLOADS = {
  "one short answer": { steps: 0, answer: "Done." },
  "1 MB answer": {
    steps: 0,
    answer: Array.from({ length: 16_000 }, (_, n) => sentence(n))
      .join("\n")
      .slice(0, 1_000_000),
  },
  "200 tool calls": { steps: 200, answer: "Done." },
};

/** The watcher answers at once, so the difference is the guard's own work and its requests, not a model's thinking. */
async function benchPi(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, { steps, answer }] of Object.entries(WORKLOADS)) {
    const runWith = (extensions: string[]) =>
      runPi({
        extensions,
        files: { "data.txt": Array.from({ length: 40 }, (_, n) => sentence(n)).join("\n") },
        settings: { advisorGuard: { model: "mock/watcher" }, compaction: { enabled: false } },
        models: {
          main: (_request, n) =>
            n < steps ? { tools: [{ name: "read", args: { path: "data.txt" } }] } : { text: answer, chunk: 64 },
          watcher: (_request, n) => ({
            tools: [{ name: "advise", args: { note: sentence(n), severity: "nit" } }],
            chunk: 64,
          }),
        },
      });
    const [bare, guarded] = [[] as number[], [] as number[]];
    let watched: string[] = [];
    for (let round = 0; round < PI_RUNS; round++) {
      bare.push((await runWith([])).ms);
      const { ms, requests } = await runWith([sourceOf("advisor-guard")]);
      guarded.push(ms);
      watched = requests.filter(({ model }) => model === "watcher").map(({ body }) => JSON.stringify(body.messages));
    }
    rows[name] = {
      "Pi alone": rounded(percentile(bare, 0)),
      "with the watcher": rounded(percentile(guarded, 0)),
      "watcher requests": watched.length,
      "largest request, chars": Math.max(...watched.map((text) => text.length)),
    };
  }
  console.log(`Advice through Pi in print mode, loaded from source: best of ${PI_RUNS} runs, wall ms`);
  console.table(rows);
}

export default async function run(): Promise<void> {
  await benchGate();
  await benchPi();
}
