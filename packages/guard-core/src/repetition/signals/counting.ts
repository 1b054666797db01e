import { isBuiltOfRows, isEnoughAtLimit, MIN_COPIES_AT_LIMIT } from "../output-limit.ts";
import { type Evidence, type Limits, limitFor, MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";
import { isLeftAlone, NEVER, rejects, shortItemCap, toolLimitFor } from "../template-rules.ts";

/** Fitted on the calibration corpus. Numbered tests and table rows are ordinary work, so code gets more room. */
const LIMITS: Limits = { prose: 3100, cjk: 2000, listing: 2300, notation: 4000, code: 6500 };
/** Where only the numbers of a list change, its items are plain copies. A page of them is spared. */
const LIST_LIMITS: Limits = { prose: 2300, cjk: 1200, listing: 2300, notation: 2300, code: 5000 };
/** An item may hold a counter that is no list marker now and then, by chance. */
const MIN_LIST_SHARE = 0.9;

const MIN_REPEATS = 2.2;
/** A quiz in the calibration corpus goes round the same numbered questions 3.4 times and then ends. So may test data. */
const MIN_LIST_REPEATS = 4;
/** A text that is mostly copies has little to lose, and gets no such patience. */
const MOST_OF_TEXT = 0.65;

interface State extends Evidence {
  /** Totals over the blocks of the current run. */
  counters: number;
  listMarkers: number;
  toolLimit: number | undefined;
  isSearch: boolean | undefined;
}

const isList = ({ counters, listMarkers }: State) => listMarkers > MIN_LIST_SHARE * counters;
/** The number before a list item is not its content. */
const changesOf = (state: State) => (isList(state) ? 0 : state.counters - state.listMarkers);

function limitCharsOf(state: State, stream: Stream): number {
  if (stream.channel === "tool") {
    state.toolLimit ??= toolLimitFor(stream, stream.counted, changesOf(state));
    return state.toolLimit;
  }
  // Numbered steps that find nothing may be working through an input, where the number is the position.
  state.isSearch ??= rejects(stream, stream.counted);
  return limitFor(isList(state) && !state.isSearch ? LIST_LIMITS : LIMITS, stream);
}

/** One template in which nothing changes but counters: numbers that move in even steps, or are spelled out. */
export const counting: Signal<State> = {
  start: () => ({
    name: "counting",
    onset: -1,
    counters: 0,
    listMarkers: 0,
    toolLimit: undefined,
    isSearch: undefined,
  }),

  measure(state, stream) {
    const { counted, terms } = stream;
    if (state.onset !== counted.onset) {
      state.onset = counted.onset;
      state.counters = state.listMarkers = 0;
      state.toolLimit = state.isSearch = undefined;
    }
    state.counters += terms.counters;
    state.listMarkers += terms.listMarkers;
    if (counted.runChars < MIN_EVIDENCE_CHARS || counted.repeats < 2 || state.counters === 0) return 0;
    if (isLeftAlone(stream, counted)) return 0;
    const limitChars = limitCharsOf(state, stream);
    if (limitChars === NEVER) return 0;
    const isMostOfText = counted.runChars > MOST_OF_TEXT * stream.history.length;
    return Math.min(
      counted.runChars / limitChars,
      counted.repeats / ((isList(state) && !isMostOfText) || isBuiltOfRows(stream) ? MIN_LIST_REPEATS : MIN_REPEATS),
      shortItemCap(stream, counted, changesOf(state)),
    );
  },

  loopsAtLimit(state, stream, pressure) {
    // A numbered file that was cut off is worth saving.
    if (pressure === 0 || stream.channel === "tool") return false;
    const isCopies = isList(state) && stream.counted.repeats >= MIN_COPIES_AT_LIMIT && !isBuiltOfRows(stream);
    return isCopies || isEnoughAtLimit(stream, pressure);
  },
};
