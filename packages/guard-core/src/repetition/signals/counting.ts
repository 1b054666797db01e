import { type Limits, limitFor, MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/**
 * One runaway aside, healthy messages in the calibration corpus number a sentence for up to 3,800 characters.
 * Numbered tests and table rows are ordinary work, so code gets more room.
 */
const LIMITS: Limits = { prose: 4400, cjk: 2000, listing: 3000, notation: 3000, code: 7000 };

/** A quiz in the calibration corpus goes round the same numbered questions 3.4 times and then ends. */
const MIN_REPEATS = 4;

/** With fewer tokens to each counter, the numbers are the content: "Item 1" to "Item 500" was asked for. */
const MIN_TOKENS_PER_COUNTER = 20;

/** One template in which nothing changes but a number that rises by one. */
export class Counting implements Signal {
  readonly name = "counting";
  onset = 0;
  /** Totals over the whole blocks of the current run. */
  private counters = 0;
  private tokens = 0;

  measure(stream: Stream): number {
    const { counted, tokens } = stream;
    const isNewRun = counted.run <= tokens.count;
    this.counters = isNewRun ? 0 : this.counters + tokens.counters;
    this.tokens = isNewRun ? 0 : this.tokens + tokens.count;
    if (counted.runChars < MIN_EVIDENCE_CHARS || this.counters === 0) return 0;
    if (this.tokens < MIN_TOKENS_PER_COUNTER * this.counters) return 0;
    this.onset = counted.onset;
    return Math.min(counted.runChars / limitFor(LIMITS, stream), counted.repeats / MIN_REPEATS);
  }
}
