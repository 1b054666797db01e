import { type Limits, limitFor, type Signal } from "../signal.ts";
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
export class SwappedWords implements Signal {
  readonly name = "template";
  onset = -1;
  private limitChars: number | undefined;

  measure(stream: Stream): number {
    const { slotted } = stream;
    if (this.onset !== slotted.onset) this.limitChars = undefined;
    this.onset = slotted.onset;
    if (slotted.runChars < MIN_RUN_CHARS) return 0;
    const { runChars, swaps, repeats } = slotted;
    if (swaps < MIN_SWAPS_PER_ROUND * repeats || swaps > MAX_SWAPS_PER_ROUND * repeats) return 0;
    this.limitChars ??= limitCharsFor(stream);
    return Math.min(runChars / this.limitChars, repeats / MIN_ROUNDS, shortItemCap(stream, slotted, swaps));
  }

  loopsAtLimit({ slotted, history, channel }: Stream, pressure: number): boolean {
    const { repeats, swaps, runChars } = slotted;
    if (pressure < MIN_PRESSURE_AT_LIMIT || channel === "tool" || swaps > MAX_SWAPS_AT_LIMIT * repeats) return false;
    return repeats >= MIN_ROUNDS_AT_LIMIT && runChars > history.length / 2;
  }
}
