import { Context } from "./context.ts";
import { History, WARM_UP_CHARS } from "./history.ts";
import { isEnoughAtLimit } from "./output-limit.ts";
import type { Evidence, Signal } from "./signal.ts";
import { counting } from "./signals/counting.ts";
import { decay } from "./signals/decay.ts";
import { exactCycle } from "./signals/exact-cycle.ts";
import { newNumbers } from "./signals/new-numbers.ts";
import { reworded } from "./signals/reworded.ts";
import { staleText } from "./signals/stale-text.ts";
import { swappedWords } from "./signals/swapped-words.ts";
import { Stream } from "./stream.ts";
import { type Stretch, stretchOf } from "./stretch.ts";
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

/** The pressure that makes a loop. Limits are calibrated for `normal`; docs/benchmarks.md measures all three. */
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

const OK: LoopVerdict = Object.freeze({ level: "ok" });

const TOOL_SIGNALS: readonly Signal[] = [exactCycle, reworded, counting, swappedWords, decay];
/** Numbered fixtures, lookup tables and lock files are what the last two look for, and are legitimate files. */
const SIGNALS: readonly Signal[] = [...TOOL_SIGNALS, newNumbers, staleText];

/** A signal with its state, and its latest share of the pressure that makes a loop. */
type Gauge = { signal: Signal; state: Evidence; share: number };

const createGauges = (channel: LoopChannel): Gauge[] =>
  (channel === "tool" ? TOOL_SIGNALS : SIGNALS).map((signal) => ({ signal, state: signal.start(channel), share: 0 }));

class BlockDetector implements LoopDetector {
  private readonly options: LoopDetectorOptions;
  private readonly loopPressure: number;
  private readonly history = new History();
  private stream: Stream | undefined;
  private gauges: readonly Gauge[] = [];
  private context: Context | undefined;
  private nextBlockEnd = WARM_UP_CHARS;
  private verdict: LoopVerdict = OK;

  constructor(options: LoopDetectorOptions, sensitivity: LoopSensitivity) {
    this.options = options;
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

  reachedLimit(): LoopFinding | undefined {
    if (this.verdict.level === "loop") return this.verdict;
    // A text too short for the first block is read now, by signals of its own so that more may still be pushed.
    const stream = this.stream ?? new Stream(this.history, this.options.channel);
    if (!this.stream) stream.nextBlock();
    for (const { signal, state, share: lastShare } of this.stream ? this.gauges : createGauges(stream.channel)) {
      const share = this.stream ? lastShare : signal.measure(state, stream) / this.loopPressure;
      if (!(signal.loopsAtLimit?.(state, stream, share) ?? isEnoughAtLimit(stream, share))) continue;
      const stretch = stretchOf(state, stream);
      if (!this.contextOf().excuses(stretch)) return this.finding("loop", stretch);
    }
    return undefined;
  }

  private judgeBlock(): void {
    if (this.stream === undefined) {
      this.history.grow();
      this.stream = new Stream(this.history, this.options.channel);
      this.gauges = createGauges(this.options.channel);
    }
    const { stream } = this;
    stream.nextBlock();
    this.nextBlockEnd += BLOCK_CHARS;

    let strongest: Evidence | undefined;
    let share = 0;
    for (const gauge of this.gauges) {
      const { signal, state } = gauge;
      gauge.share = signal.measure(state, stream) / this.loopPressure;
      if (gauge.share >= SUSPECT_FROM && this.contextOf().excuses(stretchOf(state, stream))) signal.forgive?.(state);
      else if (gauge.share > share) {
        strongest = state;
        share = gauge.share;
      }
    }
    if (strongest === undefined || share < SUSPECT_UNTIL) this.verdict = OK;
    else if (share >= 1) {
      this.verdict = this.finding("loop", stretchOf(strongest, stream));
    } else if (share >= SUSPECT_FROM && this.verdict === OK) {
      this.verdict = this.finding("suspect", stretchOf(strongest, stream));
    }
  }

  private contextOf(): Context {
    this.context ??= new Context(this.options, this.history);
    return this.context;
  }

  private finding(level: LoopFinding["level"], stretch: Stretch): LoopFinding {
    const at = this.history.length;
    const onset = Math.min(stretch.onset, at);
    const unitChars = stretch.unitChars();
    const repeats = unitChars === 0 ? 0 : Math.max(2, Math.round((at - onset) / unitChars) + 1);
    const sample = this.history.tail(SAMPLE_CHARS).replace(CUT_SENTENCE, "").replace(CUT_SURROGATES, "").toWellFormed();
    return { level, signal: stretch.signal, onset, at, sample, repeats };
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
 * @throws TypeError if an option is not one of its documented values.
 */
export function createLoopDetector(options: LoopDetectorOptions): LoopDetector {
  assertOneOf("channel", options?.channel, CHANNELS);
  const { sensitivity = "normal", request = "", earlierCuts = [] } = options;
  assertOneOf("sensitivity", sensitivity, SENSITIVITIES);
  if (typeof request !== "string")
    throw new TypeError(`createLoopDetector: request must be a string, got ${typeof request}`);
  if (!Array.isArray(earlierCuts)) throw new TypeError("createLoopDetector: earlierCuts must be an array of findings");
  return new BlockDetector({ ...options }, sensitivity);
}
