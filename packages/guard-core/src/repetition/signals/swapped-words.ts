import { type Evidence, type Limits, limitFor, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";
import { shortItemCap, toolLimitFor } from "../template-rules.ts";

/** Judgements. A report on each of many files has this shape too, so it takes many rounds and much text. */
const LIMITS: Limits = { prose: 7000, cjk: 3500, listing: 8000, notation: 8000, code: 9000 };
/** The rows of a table are meant to be alike. */
const TABLE_LIMIT_CHARS = 30_000;
const MIN_ROUNDS = 80;
/** At the output limit, these suffice if they fill most of the text and have one swap each. */
const MAX_SWAPS_AT_LIMIT = 1.2;
const MIN_PRESSURE_AT_LIMIT = 0.2;
const MIN_ROUNDS_AT_LIMIT = 25;
const MIN_RUN_CHARS = 1024;

/** With fewer swaps it is a template for other signals; with more, the words are the content. */
const MIN_SWAPS_PER_ROUND = 0.3;
const MAX_SWAPS_PER_ROUND = 2.2;

function limitCharsFor(stream: Stream): number {
  const { slotted, history, channel } = stream;
  if (channel === "tool") return toolLimitFor(stream, slotted, slotted.swaps);
  return /\|\r?\n/.test(slotted.latestSteps(history)) ? TABLE_LIMIT_CHARS : limitFor(LIMITS, stream);
}

/** One template with a word or two swapped in each round, such as a new name or a Roman numeral. */
export const swappedWords: Signal<Evidence & { limitChars: number | undefined }> = {
  start: () => ({ name: "template", onset: -1, limitChars: undefined }),

  measure(state, stream) {
    const { slotted } = stream;
    if (state.onset !== slotted.onset) state.limitChars = undefined;
    state.onset = slotted.onset;
    if (slotted.runChars < MIN_RUN_CHARS) return 0;
    const { runChars, swaps, repeats } = slotted;
    if (swaps < MIN_SWAPS_PER_ROUND * repeats || swaps > MAX_SWAPS_PER_ROUND * repeats) return 0;
    state.limitChars ??= limitCharsFor(stream);
    return Math.min(runChars / state.limitChars, repeats / MIN_ROUNDS, shortItemCap(stream, slotted, swaps));
  },

  loopsAtLimit(_state, { slotted, history, channel }, pressure) {
    const { repeats, swaps, runChars } = slotted;
    if (pressure < MIN_PRESSURE_AT_LIMIT || channel === "tool" || swaps > MAX_SWAPS_AT_LIMIT * repeats) return false;
    return repeats >= MIN_ROUNDS_AT_LIMIT && runChars > history.length / 2;
  },
};
