import { isEnoughAtLimit } from "../output-limit.ts";
import { type Evidence, type Limits, limitFor, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";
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
/** A character between two runs cancels this many inside them, so only a hiccup is bridged. */
const GAP_PENALTY = 8;
const MIN_GAP_CHARS = 64;

interface State extends Evidence {
  runOnset: number;
  runEnd: number;
  runPressure: number;
  limitChars: number;
  /** Pressure from the runs just before this one. */
  carried: number;
  /** The stream's totals when the current run began. */
  numbersBefore: number;
  novelBefore: number;
  computes: boolean;
  isSearch: boolean | undefined;
}

/** Whether the steps are a simulation, rows of data or the moves of a puzzle. */
function isWork(state: State, novel: number, { terms, numeric: { repeats: rounds, runChars } }: Stream): boolean {
  const old = terms.numbers.count - state.numbersBefore - novel;
  const isSimulation = old > MIN_STATE_NUMBERS * rounds && old > MIN_OLD_PER_NOVEL * novel;
  const isRecords = !state.computes && runChars <= MIN_WORDY_CHARS_PER_NOVEL * novel;
  return isSimulation || (!state.isSearch && (isRecords || novel < MIN_NOVEL_PER_ROUND * rounds));
}

/**
 * One template with new numbers each time: "Try n = 41. That is not a square."
 * With a rejection in each step it is a search that goes nowhere; without, a count that has no end.
 */
export const newNumbers: Signal<State> = {
  start: () => ({
    name: "counting",
    onset: 0,
    runOnset: -1,
    runEnd: 0,
    runPressure: 0,
    limitChars: NEVER,
    carried: 0,
    numbersBefore: 0,
    novelBefore: 0,
    computes: false,
    isSearch: undefined,
  }),

  measure(state, stream) {
    const { numeric, counted, terms } = stream;
    if (state.runOnset !== numeric.onset) {
      state.runOnset = numeric.onset;
      state.numbersBefore = terms.numbers.count;
      state.novelBefore = terms.numbers.novel;
      state.isSearch = undefined;
      state.carried += state.runPressure;
    }
    state.runPressure = 0;
    if (numeric.runChars < MIN_RUN_CHARS || numeric.repeats < 2) return 0;
    if (state.isSearch === undefined) {
      state.isSearch = rejects(stream, numeric);
      state.computes = computes(stream, numeric);
      const gapChars = Math.max(MIN_GAP_CHARS, numeric.onset - state.runEnd);
      state.carried = Math.max(0, state.carried - (GAP_PENALTY * gapChars) / state.limitChars);
      if (state.carried === 0) state.onset = numeric.onset;
    }
    const novel = terms.numbers.novel - state.novelBefore;
    if (isLeftAlone(stream, numeric) || isWork(state, novel, stream)) return 0;
    const { isSearch } = state;
    const isWordy = numeric.runChars > MIN_WORDY_CHARS_PER_NOVEL * novel;
    const limitChars = limitFor(isSearch ? SEARCH_LIMITS : isWordy ? WORDY_LIMITS : TRACE_LIMITS, stream);
    if (limitChars === NEVER) return 0;

    state.name = isSearch && counted.runChars < numeric.runChars / 2 ? "failing-search" : "counting";
    state.limitChars = limitChars * (stream.channel === "thinking" ? THINKING_SCALE : 1);
    state.runEnd = stream.history.length;
    state.runPressure = Math.min(
      numeric.runChars / state.limitChars,
      numeric.repeats / (isWordy && !isSearch ? MIN_WORDY_ROUNDS : MIN_ROUNDS),
      shortItemCap(stream, numeric, novel),
    );
    return state.carried + state.runPressure;
  },

  forgive(state) {
    state.carried = state.runPressure = 0;
  },

  loopsAtLimit(state, stream, pressure) {
    // Steps of several paragraphs go round too seldom in a short reply to build pressure.
    const { slotted, history } = stream;
    const isMostOfText =
      slotted.repeats >= 2 && slotted.swaps < slotted.repeats && slotted.runChars > history.length / 2;
    if (!isMostOfText || slotted.roundChars < MIN_RUN_CHARS || stream.kind() !== "prose")
      return isEnoughAtLimit(stream, pressure);
    state.onset = slotted.onset;
    return true;
  },
};
