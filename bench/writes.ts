import { join } from "node:path";
import { type ModelRequest, type PiOptions, type Reply, runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import { Bench } from "tinybench";
import { MODELS, realFiles, runTrials } from "../packages/guard-core/test/writes/trials.ts";
import { readHeredoc } from "../packages/write-coach/src/heredoc.ts";
import {
  generatedChars,
  LIMIT_CHARS,
  limited,
  obedientWriter,
  sampleFile,
} from "../packages/write-coach/test/scripted-writer.ts";
import { type Core, loadCore } from "./measure.ts";
import { compare } from "./pi-cost.ts";
import { withProbe } from "./pi-probe.ts";

type Script = (request: ModelRequest, n: number) => Reply;

const PATH = "big.js";
const SECTION_LINES = 190;
/** Bare Pi has no cap on resending, so the script gives up. */
const RESENDS = 20;

function coreTasks(core: Core, content: string): Record<string, () => unknown> {
  const middle = content.indexOf("export function", content.length / 2);
  const [head, tail] = [content.slice(0, middle), content.slice(middle)];
  const elide = (text: string) => `${text}// ... rest unchanged ...\n`;
  const rename = (text: string) => text.replaceAll("name", "title");
  const rewrite = (text: string) => () => core.inspectWrite({ path: PATH, before: content, content: text });
  const json = JSON.stringify({ path: PATH, content }).slice(0, -10);
  const file = { key: PATH, path: PATH };
  const halfDone = core.reduceDrafts(core.NO_DRAFTS, { type: "part", file, text: head, end: "cut" }).state;
  const parts = content.match(/(?:.*\n){1,200}/g) ?? [];
  return {
    "inspect: new file": () => core.inspectWrite({ path: PATH, content }),
    "inspect: one line added": rewrite(`${head}tick();\n${tail}`),
    "inspect: renamed throughout": rewrite(rename(content)),
    "inspect: half elided": rewrite(elide(head)),
    "inspect: renamed and half elided": rewrite(elide(rename(head))),
    "inspect: cut in half": rewrite(head.slice(0, -20)),
    "inspect: a fragment": rewrite(tail.slice(-tail.length / 4).replace(/^.*?(?=export)/s, "")),
    "read a here-document": () => readHeredoc(`cat > ${PATH} <<'EOF'\n${content}\nEOF`),
    "read a cut call": () => core.readCutCall(json),
    "place a write that starts over": () => core.reduceDrafts(halfDone, { type: "call", file, change: { content } }),
    "join 200-line parts": () =>
      parts.reduce(
        (state, text) => core.reduceDrafts(state, { type: "part", file, text, end: "open" }).state,
        core.NO_DRAFTS,
      ),
  };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function benchCore(): Promise<void> {
  const core = await loadCore();
  const rows: Record<string, Record<string, number>> = {};
  for (const content of [sampleFile(200, "\n"), sampleFile(241_000, "\n")]) {
    const bench = new Bench({
      now: cpuMs,
      time: 200,
      iterations: 7,
      warmupIterations: 2,
      warmupTime: 50,
      throws: true,
    });
    for (const [name, task] of Object.entries(coreTasks(core, content))) bench.add(name, task);
    for (const { name, result } of await bench.run()) {
      if (result.state !== "completed") continue;
      rows[name] = { ...rows[name], [`${content.length} chars`]: Number(result.latency.p50.toPrecision(3)) };
    }
  }
  console.log("Writes through guard-core: median ms of CPU");
  console.table(rows);
}

/** Tries the whole file, and when that fails sends it again as a first section and one edit for each of the others. */
function sectionWriter(file: string, limit: number): Script {
  const lines = file.split("\n");
  const sections = Math.ceil(lines.length / SECTION_LINES);
  const marker = "/*NEXT*/";
  return (_request, n) => {
    if (n === 0) return limited("write", { path: PATH, content: file }, limit);
    if (n > sections || JSON.stringify({ path: PATH, content: file }).length <= limit) return { text: "Done." };
    const text =
      lines.slice((n - 1) * SECTION_LINES, n * SECTION_LINES).join("\n") + (n < sections ? `\n${marker}` : "");
    if (n === 1) return limited("write", { path: PATH, content: text }, limit);
    return limited("edit", { path: PATH, edits: [{ oldText: marker, newText: text }] }, limit);
  };
}

async function benchPi(title: string, limit: number): Promise<void> {
  const file = sampleFile(3000, "\n");
  const whole = { path: PATH, content: file };
  const wholeChars = JSON.stringify(whole).length;
  const tries = wholeChars > limit ? RESENDS : 1;
  const extensions = [sourceOf("write-coach")];
  const setups: [string, Script, PiOptions][] = [
    [
      "bare Pi, whole file each time",
      (_request, n) => (n < tries ? limited("write", whole, limit) : { text: "Done." }),
      {},
    ],
    ["bare Pi, then in sections", sectionWriter(file, limit), {}],
    ["write-coach", obedientWriter(PATH, file, { limit }), { extensions }],
  ];
  const rows: Record<string, object> = {};
  for (const api of ["openai", "anthropic"] as const) {
    for (const [name, script, options] of setups) {
      const { files, requests, ms } = await runPi({ ...options, models: { claude: { api, script } } });
      rows[`${api}: ${name}`] = {
        identical: files[PATH] === file,
        requests: requests.length,
        "generated / one call": Number((generatedChars(requests) / wholeChars).toFixed(3)),
        ms: Math.round(ms),
      };
    }
  }
  console.log(`A 3,000-line file through Pi, ${title} (the model is scripted)`);
  console.table(rows);
}

function benchSeams(): void {
  const files = realFiles(2000);
  const models = Object.keys(MODELS) as (keyof typeof MODELS)[];
  console.log(`Cut writes of ${files.length} real files, continued by scripted models`);
  console.table(Object.fromEntries(models.map((model) => [model, runTrials(model, files, 10_000, 2027)])));
}

/** Each run but the first rewrites the file of the run before, with a change at its start and its end. */
async function benchCost(title: string, lines: number): Promise<void> {
  const file = sampleFile(lines, "\n");
  let requests = 0;
  const script = (): Reply => {
    const content = `// ${++requests}\n${file}\n// ${requests}\n`;
    const write = { tools: [{ name: "write", args: { path: PATH, content } }], chunk: 4096, usage: { output: 1 } };
    return requests % 2 ? write : { text: "Done." };
  };
  await withProbe(script, async (probe) => {
    const extensions = (setup: string) =>
      setup === "bare Pi" ? [] : [join(sourceOf("write-coach"), "../../index.ts")];
    const run: typeof probe.run = (setup) => probe.run("bare Pi", { extensions: extensions(setup) });
    await compare(`${title}, write-coach alone`, { ...probe, run }, ["bare Pi", "a clone or git URL"], 7);
  });
}

export default async function run(): Promise<void> {
  await benchCore();
  benchSeams();
  await benchCost("A 4 KB write", 200);
  await benchCost("A 10 MB write", 435_000);
  await benchPi("2,000-token output limit", LIMIT_CHARS);
  await benchPi("no output limit", Number.POSITIVE_INFINITY);
}
