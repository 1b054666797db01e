import { History, WARM_UP_CHARS } from "./history.ts";
import type { Signal } from "./signal.ts";
import { Counting } from "./signals/counting.ts";
import { ExactCycle } from "./signals/exact-cycle.ts";
import { FailingSearch } from "./signals/failing-search.ts";
import { Flood } from "./signals/flood.ts";
import { Reworded } from "./signals/reworded.ts";
import { StaleText } from "./signals/stale-text.ts";
import { Stream } from "./stream.ts";
import type {
  LoopChannel,
  LoopDetector,
  LoopDetectorOptions,
  LoopFinding,
  LoopSensitivity,
  LoopVerdict,
} from "./types.ts";

const CHANNELS: readonly LoopChannel[] = ["thinking", "text", "tool"];
const SENSITIVITIES: readonly LoopSensitivity[] = ["low", "normal", "high"];

/** The pressure that makes a loop. Limits are calibrated for `normal`; docs/detection.md measures all three. */
const LOOP_PRESSURE: Readonly<Record<LoopSensitivity, number>> = { low: 1.75, normal: 1, high: 0.7 };
/** Shares of that pressure. The gap between them keeps a suspect from flickering. */
const SUSPECT_FROM = 0.6;
const SUSPECT_UNTIL = 0.3;

/** Signals run at fixed stream offsets, so the verdict cannot depend on how the text was split. */
const BLOCK_CHARS = 64;
const SAMPLE_CHARS = 200;
/** A sample reads better from the start of a sentence or line, if that leaves half of it. */
const CUT_SENTENCE = /^.{0,90}?(?:[.!?] |[。！？\n])/s;
const CUT_SURROGATES = /^\p{Cs}|\p{Cs}$/gu;

function createSignals(stream: Stream): Signal[] {
  const everywhere = [new ExactCycle(stream), new Reworded(stream), new Flood(), new Counting()];
  // Numbered fixtures, lookup tables and lock files are what these two look for, and are legitimate files.
  if (stream.channel === "tool") return everywhere;
  return [...everywhere, new FailingSearch(), new StaleText(stream)];
}

class BlockDetector implements LoopDetector {
  private readonly channel: LoopChannel;
  private readonly loopPressure: number;
  private readonly history = new History();
  private stream: Stream | undefined;
  private signals: readonly Signal[] = [];
  private nextBlockEnd = WARM_UP_CHARS;
  private verdict: LoopVerdict = { level: "ok" };

  constructor(channel: LoopChannel, sensitivity: LoopSensitivity) {
    this.channel = channel;
    this.loopPressure = LOOP_PRESSURE[sensitivity];
  }

  push(delta: string): LoopVerdict {
    if (typeof delta !== "string") throw new TypeError(`A delta must be a string, got ${typeof delta}`);
    const { history } = this;
    for (let from = 0; from < delta.length && this.verdict.level !== "loop"; ) {
      const to = Math.min(delta.length, from + this.nextBlockEnd - history.length);
      history.append(delta, from, to);
      from = to;
      if (history.length === this.nextBlockEnd) this.judgeBlock();
    }
    return this.verdict;
  }

  private judgeBlock(): void {
    if (this.stream === undefined) {
      this.history.grow();
      this.stream = new Stream(this.history, this.channel);
      this.signals = createSignals(this.stream);
    }
    this.stream.nextBlock();
    this.nextBlockEnd += BLOCK_CHARS;

    let strongest: Signal | undefined;
    let share = 0;
    for (const signal of this.signals) {
      const signalShare = signal.measure(this.stream) / this.loopPressure;
      if (signalShare > share) {
        strongest = signal;
        share = signalShare;
      }
    }
    const isSuspect = this.verdict.level === "suspect";
    if (strongest === undefined || share < SUSPECT_UNTIL) {
      if (isSuspect) this.verdict = { level: "ok" };
    } else if (share >= 1) this.verdict = this.finding("loop", strongest);
    else if (share >= SUSPECT_FROM && !isSuspect) this.verdict = this.finding("suspect", strongest);
  }

  private finding(level: LoopFinding["level"], { name, onset }: Signal): LoopFinding {
    const at = this.history.length;
    const sample = this.history.tail(SAMPLE_CHARS).replace(CUT_SENTENCE, "").replace(CUT_SURROGATES, "").toWellFormed();
    return { level, signal: name, onset: Math.min(onset, at), at, sample };
  }
}

function assertOneOf(option: string, value: unknown, allowed: readonly unknown[]): void {
  if (allowed.includes(value)) return;
  const got = typeof value === "string" ? `"${value}"` : typeof value;
  throw new TypeError(`createLoopDetector: ${option} must be one of ${allowed.join(", ")}, got ${got}`);
}

/**
 * Creates a detector for one streamed block. It takes constant time per character and holds bounded state.
 *
 * @throws TypeError if `channel` or `sensitivity` is not one of its documented values.
 */
export function createLoopDetector(options: LoopDetectorOptions): LoopDetector {
  assertOneOf("channel", options?.channel, CHANNELS);
  const { channel, sensitivity = "normal" } = options;
  assertOneOf("sensitivity", sensitivity, SENSITIVITIES);
  return new BlockDetector(channel, sensitivity);
}
