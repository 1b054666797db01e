import type { LoopChannel, LoopSensitivity } from "@pi-guards/guard-core";
import { readCorpus } from "./corpus.ts";
import { type Core, loadCore, median } from "./measure.ts";

/** One line of a corpus file. docs/benchmarks.md describes the fields. */
interface Message {
  label: "loop" | "healthy";
  channel: LoopChannel;
  text: string;
  onset: number;
  softOnset?: number;
  period?: number;
}

/** What a missed loop is taken to cost, and the cap on any other. */
const MAX_WASTE_CHARS = 12_000;
/** A loop that a token limit ended sooner than this says little about a detector. */
const MIN_LOOP_CHARS = 4000;
const DELTA_CHARS = 64;
/** Healthy messages are ended at these shares of their length, as an output limit would end them. */
const TRUNCATIONS = [0.2, 0.4, 0.6, 0.8];

function parseMessage(line: string): Message {
  const message = JSON.parse(line);
  const isLabelled = message?.label === "healthy" || (message?.label === "loop" && Number.isInteger(message.onset));
  if (!isLabelled || typeof message.text !== "string" || !["thinking", "text", "tool"].includes(message.channel)) {
    throw new Error("expected text, a channel, and the label healthy, or loop with an onset");
  }
  return message;
}

/** Lets an exact loop run on, as it would have without a token limit. */
function continued(loop: Message): Message {
  const { text, onset, period } = loop;
  if (!period || text.slice(-period) !== text.slice(-2 * period, -period)) return loop;
  return { ...loop, text: text.padEnd(onset + MAX_WASTE_CHARS, text.slice(-period)) };
}

function replay(core: Core, sensitivity: LoopSensitivity, { channel, text }: Message) {
  const detector = core.createLoopDetector({ channel, sensitivity });
  let suspected = false;
  for (let at = 0; at < text.length; at += DELTA_CHARS) {
    const verdict = detector.push(text.slice(at, at + DELTA_CHARS));
    if (verdict.level === "loop") return { cutAt: verdict.at, suspected };
    suspected ||= verdict.level === "suspect";
  }
  return { cutAt: Number.POSITIVE_INFINITY, suspected };
}

/** How many truncations of a healthy message are taken for a loop that reached the output limit. */
function loopsAtLimit(core: Core, sensitivity: LoopSensitivity, { channel, text }: Message): number {
  const detector = core.createLoopDetector({ channel, sensitivity });
  const ends = TRUNCATIONS.map((share) => Math.floor(share * text.length));
  return ends.filter(
    (end, i) => detector.push(text.slice(ends[i - 1] ?? 0, end)).level !== "loop" && detector.reachedLimit(),
  ).length;
}

function score(core: Core, sensitivity: LoopSensitivity, loops: Message[], healthy: Message[]) {
  const wastes: number[] = [];
  let caught = 0;
  for (const loop of loops) {
    const { cutAt } = replay(core, sensitivity, loop);
    if (cutAt < (loop.softOnset ?? loop.onset)) continue;
    if (Number.isFinite(cutAt)) caught++;
    wastes.push(Math.min(MAX_WASTE_CHARS, Math.max(0, cutAt - loop.onset)));
  }
  wastes.sort((a, b) => a - b);
  const replays = healthy.map((message) => replay(core, sensitivity, message));
  const atLimit = healthy.reduce((sum, message) => sum + loopsAtLimit(core, sensitivity, message), 0);
  return {
    loops: loops.length,
    caught,
    "caught, %": Number(((100 * caught) / Math.max(1, loops.length)).toFixed(1)),
    early: loops.length - wastes.length,
    healthy: healthy.length,
    "false aborts": replays.filter(({ cutAt }) => Number.isFinite(cutAt)).length,
    "healthy suspects": replays.filter(({ suspected }) => suspected).length,
    "false at limit, %": Number(((100 * atLimit) / Math.max(1, TRUNCATIONS.length * healthy.length)).toFixed(2)),
    "mean waste": Math.round(wastes.reduce((sum, waste) => sum + waste, 0) / Math.max(1, wastes.length)),
    "median waste": median(wastes),
  };
}

export default async function run(corpusDir: string): Promise<void> {
  const messages = readCorpus(corpusDir, parseMessage);
  const core = await loadCore();
  const healthy = messages.filter(({ label }) => label === "healthy");
  const loops = messages
    .filter(({ label }) => label === "loop")
    .map(continued)
    .filter(({ text, onset }) => text.length - onset >= MIN_LOOP_CHARS);
  console.log(`Loop detector on ${loops.length} loops and ${healthy.length} healthy messages; waste is in characters`);
  const levels = ["low", "normal", "high"] as const;
  const rows = Object.fromEntries(levels.map((level) => [level, score(core, level, loops, healthy)]));
  console.table(rows);
}
