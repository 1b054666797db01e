import type { LoopChannel } from "@pi-guards/guard-core";
import { Bench } from "tinybench";
import { freshProse, numbered, randomInts } from "../packages/guard-core/test/fixtures/streams.ts";
import { type Core, loadCore } from "./measure.ts";

const SIZES = { "100 B": 100, "10 KB": 1e4, "100 KB": 1e5, "1 MB": 1e6, "10 MB": 1e7 };
const DELTA_CHARS = 4;
/** Just short of the run of one character that is cut in a tool call. */
const RUN_CHARS = 30_000;

function randomBytes(chars: number): string {
  const random = randomInts(1);
  return Buffer.from(Uint8Array.from({ length: chars }, () => random(256))).toString("latin1");
}

/** None of these is ever cut, so every character is really processed. */
const INPUTS: Record<string, [LoopChannel, (chars: number) => string]> = {
  prose: ["text", (chars) => freshProse(chars).replaceAll(". ", ".\n")],
  "one endless line": ["text", freshProse],
  "random bytes": ["text", randomBytes],
  Chinese: [
    "text",
    (chars) => randomBytes(chars).replace(/./gs, (byte) => String.fromCharCode(0x4e00 + byte.charCodeAt(0))),
  ],
  "a trace": ["text", (chars) => numbered(chars / 20, (n) => `The square of ${n} is ${n * n}.`)],
  "cycles that end just in time": [
    "text",
    (chars) => numbered(Math.ceil(chars / 1500), (n) => freshProse(100, n).repeat(12) + freshProse(300, n + 1e5)),
  ],
  "one repeated character (tool)": [
    "tool",
    (chars) => numbered(Math.ceil(chars / RUN_CHARS), (n) => "0".repeat(RUN_CHARS) + freshProse(100, n), ""),
  ],
  "generated code (tool)": ["tool", (chars) => numbered(chars / 20, (n) => `export const v${n} = ${n};`, "\\n")],
};

function cpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** A long task is timed by the CPU, which other programs disturb less. Reading that clock would swamp a short one. */
async function medianNs(task: () => unknown, chars: number): Promise<number> {
  const now = chars >= SIZES["1 MB"] / 10 ? cpuMs : () => performance.now();
  const bench = new Bench({ now, time: 100, iterations: 3, warmupIterations: 1, warmupTime: 30, throws: true });
  const [{ result } = { result: undefined }] = await bench.add("task", task, { async: false }).run();
  if (result?.state !== "completed") throw new Error("The benchmark did not complete");
  return result.latency.p50 * 1e6;
}

function stream(core: Core, channel: LoopChannel, text: string): void {
  const detector = core.createLoopDetector({ channel });
  for (let at = 0; at < text.length; at += DELTA_CHARS) detector.push(text.slice(at, at + DELTA_CHARS));
  if (detector.push("").level === "loop") throw new Error("The input was cut, so its time would mean nothing");
}

/** Typed arrays are all but a few hundred bytes of a detector's state. */
function tableBytes(root: object): number {
  const reached = new Set<object>([root]);
  let bytes = 0;
  for (const value of reached) {
    if (ArrayBuffer.isView(value)) bytes += value.byteLength;
    else for (const field of Object.values(value)) if (field instanceof Object) reached.add(field);
  }
  return bytes;
}

export default async function run(): Promise<void> {
  const core = await loadCore();
  const speed: Record<string, Record<string, number>> = {};
  for (const [name, [channel, generate]] of Object.entries(INPUTS)) {
    const longest = generate(SIZES["10 MB"]);
    for (const [size, chars] of Object.entries(SIZES)) {
      const text = longest.slice(0, chars);
      const ns = await medianNs(() => stream(core, channel, text), chars);
      speed[name] = { ...speed[name], [size]: Math.round(ns / chars) };
    }
  }
  console.log(`Loop detector: median ns per character, with creation and slicing into ${DELTA_CHARS}-character deltas`);
  console.table(speed);

  const cost: Record<string, object> = {};
  for (const chars of [0, 100, 1000, 1e6]) {
    const text = freshProse(1e6).slice(0, chars);
    const detector = core.createLoopDetector({ channel: "text" });
    detector.push(text);
    const ns = await medianNs(() => core.createLoopDetector({ channel: "text" }).push(text), chars);
    cost[`${chars} characters`] = {
      µs: Number((ns / 1000).toPrecision(2)),
      "state, KB": Math.round(tableBytes(detector) / 1024),
    };
  }
  console.log("Loop detector: creating one and pushing a whole message");
  console.table(cost);

  const json = JSON.stringify({ content: numbered(350_000, (n) => `export const v${n} = ${n};`) }).slice(
    0,
    SIZES["10 MB"],
  );
  const request = freshProse(SIZES["10 MB"]);
  const loop = freshProse(80).repeat(50);
  const tasks = {
    "10 MB of tool arguments, in 200-character deltas": () => {
      const watcher = core.createReplyWatcher();
      const block = { index: 0, channel: "tool", toolName: "write" } as const;
      for (let at = 0; at < json.length; at += 200) watcher.push(block, json.slice(at, at + 200));
    },
    "a loop, after a user message of 10 MB": () =>
      core.createReplyWatcher({ request }).push({ index: 0, channel: "text" }, loop),
  };
  const watcher: Record<string, object> = {};
  for (const [name, task] of Object.entries(tasks))
    watcher[name] = { ms: Number(((await medianNs(task, json.length)) / 1e6).toPrecision(2)) };
  console.log("Reply watcher");
  console.table(watcher);
}
