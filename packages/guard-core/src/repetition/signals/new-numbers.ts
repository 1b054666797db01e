import { isEnoughAtLimit } from "../output-limit.ts";
import { type Limits, limitFor, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";
import type { Template } from "../template.ts";
import { computes, isLeftAlone, NEVER, rejects, shortItemCap } from "../template-rules.ts";

/** The longest search by hand that succeeds in the calibration corpus, a runaway aside, has 2,600 characters. */
const SEARCH_LIMITS: Limits = { prose: 3200, cjk: 2000, listing: 3200, notation: 2800 };
/** Steps that reject nothing may be a trace that computes something. This leaves room for about a hundred. */
const TRACE_LIMITS: Limits = { prose: 5500, cjk: 3000, listing: 5500, notation: 5500, code: 6500 };
/** Whole sentences come round for each new number, which makes them as good as a plain count. */
const WORDY_LIMITS: Limits = { ...TRACE_LIMITS, prose: 3000 };
const MIN_WORDY_CHARS_PER_NOVEL = 100;
const MIN_WORDY_ROUNDS = 8;
/** Reasoning is the place to try candidates one by one. */
const THINKING_SCALE = 2;

/** Long steps reach the limit in a few tries, which is no sign of a runaway. */
const MIN_ROUNDS = 12;
const MIN_RUN_CHARS = 480;
/** With fewer new numbers the steps only move a few values about, as the moves of a puzzle do. */
const MIN_NOVEL_PER_ROUND = 0.4;
/** A simulation prints its state each round: this many old numbers, and several for each new one. */
const MIN_STATE_NUMBERS = 12;
const MIN_OLD_PER_NOVEL = 3;
/** Fewer suffice in steps that are little but numbers. */
const MIN_TABLE_NUMBERS = 7;
const MAX_TABLE_CHARS_PER_NUMBER = 20;
/** A character between two runs cancels this many inside them, so only a hiccup is bridged. */
const GAP_PENALTY = 8;
const MIN_GAP_CHARS = 64;

/**
 * One template with new numbers each time: "Try n = 41. That is not a square."
 * With a rejection in each step it is a search that goes nowhere; without, a count that has no end.
 */
export class NewNumbers implements Signal {
  name: "failing-search" | "counting" = "counting";
  onset = 0;
  private runOnset = -1;
  private runEnd = 0;
  private runPressure = 0;
  private limitChars = NEVER;
  /** Pressure from the runs just before this one. */
  private carried = 0;
  private numbersBefore = 0;
  private novelBefore = 0;
  private computes = false;
  private isSearch: boolean | undefined;

  measure(stream: Stream): number {
    const { numeric, counted, terms } = stream;
    if (this.runOnset !== numeric.onset) {
      this.runOnset = numeric.onset;
      this.numbersBefore = terms.numbers.count;
      this.novelBefore = terms.numbers.novel;
      this.isSearch = undefined;
      this.carried += this.runPressure;
    }
    this.runPressure = 0;
    if (numeric.runChars < MIN_RUN_CHARS || numeric.repeats < 2) return 0;
    if (this.isSearch === undefined) {
      this.isSearch = rejects(stream, numeric);
      this.computes = computes(stream, numeric);
      const gapChars = Math.max(MIN_GAP_CHARS, numeric.onset - this.runEnd);
      this.carried = Math.max(0, this.carried - (GAP_PENALTY * gapChars) / this.limitChars);
      if (this.carried === 0) this.onset = numeric.onset;
    }
    const novel = terms.numbers.novel - this.novelBefore;
    if (isLeftAlone(stream, numeric) || this.isWork(novel, terms.numbers.count - this.numbersBefore, numeric)) return 0;
    const isWordy = numeric.runChars > MIN_WORDY_CHARS_PER_NOVEL * novel;
    const limitChars = limitFor(this.isSearch ? SEARCH_LIMITS : isWordy ? WORDY_LIMITS : TRACE_LIMITS, stream);
    if (limitChars === NEVER) return 0;

    this.name = this.isSearch && counted.runChars < numeric.runChars / 2 ? "failing-search" : "counting";
    this.limitChars = limitChars * (stream.channel === "thinking" ? THINKING_SCALE : 1);
    this.runEnd = stream.history.length;
    const cap = Math.min(
      numeric.repeats / (isWordy && !this.isSearch ? MIN_WORDY_ROUNDS : MIN_ROUNDS),
      shortItemCap(stream, numeric, novel),
    );
    this.runPressure = Math.min(numeric.runChars / this.limitChars, cap);
    return this.carried + this.runPressure;
  }

  loopsAtLimit(stream: Stream, pressure: number): boolean {
    // Steps of several paragraphs go round too seldom in a short reply to build pressure.
    const { slotted, history } = stream;
    const isMostOfText =
      slotted.repeats >= 2 && slotted.swaps < slotted.repeats && slotted.runChars > history.length / 2;
    if (!isMostOfText || slotted.roundChars < MIN_RUN_CHARS || stream.kind() !== "prose")
      return isEnoughAtLimit(stream, pressure);
    this.onset = slotted.onset;
    return true;
  }

  forgive(): void {
    this.carried = this.runPressure = 0;
  }

  private isWork(novel: number, numbers: number, { repeats: rounds, runChars }: Template): boolean {
    const old = numbers - novel;
    const isTable = !this.isSearch && runChars < MAX_TABLE_CHARS_PER_NUMBER * numbers;
    const isSimulation =
      old > (isTable ? MIN_TABLE_NUMBERS : MIN_STATE_NUMBERS) * rounds && old > MIN_OLD_PER_NOVEL * novel;
    const isRecords = !this.computes && runChars <= MIN_WORDY_CHARS_PER_NOVEL * novel;
    return isSimulation || (!this.isSearch && (isRecords || novel < MIN_NOVEL_PER_ROUND * rounds));
  }
}
