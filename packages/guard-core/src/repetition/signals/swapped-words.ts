import { type Limits, limitFor, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";
import { toolLimitFor } from "../template-rules.ts";

/** Judgements. A report on each of many files has this shape too, so it takes many rounds and much text. */
const LIMITS: Limits = { prose: 7000, cjk: 3500, listing: 8000, notation: 8000, code: 9000 };
const MIN_ROUNDS = 80;
/** At the output limit, these suffice if they fill most of the text and have one swap each. */
const MAX_SWAPS_AT_LIMIT = 1.2;
const MIN_ROUNDS_AT_LIMIT = 25;
const MIN_RUN_CHARS = 1024;

/** With fewer swaps it is a template for other signals; with more, or in shorter rounds, the words are the content. */
const MIN_SWAPS_PER_ROUND = 0.3;
const MAX_SWAPS_PER_ROUND = 2.2;
const MIN_CHARS_PER_SWAP = 28;

/** One template with a word or two swapped in each round, such as a new name or a Roman numeral. */
export class SwappedWords implements Signal {
  readonly name = "template";
  onset = -1;
  private toolLimit: number | undefined;

  measure(stream: Stream): number {
    const { slotted } = stream;
    if (this.onset !== slotted.onset) this.toolLimit = undefined;
    this.onset = slotted.onset;
    if (slotted.runChars < MIN_RUN_CHARS) return 0;
    const { runChars, swaps, repeats } = slotted;
    if (swaps < MIN_SWAPS_PER_ROUND * repeats || swaps > MAX_SWAPS_PER_ROUND * repeats) return 0;
    if (runChars < MIN_CHARS_PER_SWAP * swaps) return 0;
    if (stream.channel === "tool") this.toolLimit ??= toolLimitFor(stream, slotted);
    return Math.min(runChars / (this.toolLimit ?? limitFor(LIMITS, stream)), repeats / MIN_ROUNDS);
  }

  loopsAtLimit({ slotted, history, channel }: Stream, pressure: number): boolean {
    const { repeats, swaps, runChars } = slotted;
    if (pressure === 0 || channel === "tool" || swaps > MAX_SWAPS_AT_LIMIT * repeats) return false;
    return repeats >= MIN_ROUNDS_AT_LIMIT && runChars > history.length / 2;
  }
}
