import { CycleTracker } from "./cycle-tracker.ts";
import type { History } from "./history.ts";
import type { Terms } from "./terms.ts";

/** Varied text matches itself by chance for less than this. */
const MIN_RUN_CHARS = 200;
const MIN_TRACED_TERMS = 16;
/** Bounds the text that a signal reads to see what a step says. */
const MAX_STEPS_CHARS = 4096;

/** A cycle in one masked view of the tokens: a template that is filled in again and again. */
export class Template extends CycleTracker {
  /** The stream index where the current run began. */
  onset = 0;
  runChars = 0;
  private isTraced = false;

  /** How many times the template has come round since its first use. */
  get repeats(): number {
    return this.period === 0 ? 0 : this.run / this.period;
  }

  get isRunning(): boolean {
    return this.runChars >= MIN_RUN_CHARS && this.repeats > 1;
  }

  get roundChars(): number {
    return this.runChars / this.repeats;
  }

  /** The last two rounds of the template, which hold one whole round wherever the block ends. */
  latestSteps(history: History): string {
    return history.tail(Math.min(MAX_STEPS_CHARS, Math.ceil(2 * this.roundChars)));
  }

  follow(terms: Terms, history: History): void {
    if (terms.added === 0) return;
    this.advance(terms.added);
    if (this.run <= terms.added) this.isTraced = false;
    if (!this.isTraced) {
      // Most runs are chance and end at once, so only one that lasts is traced back.
      this.isTraced = this.run >= MIN_TRACED_TERMS;
      if (this.isTraced) this.traceBack();
      this.onset = history.boundaryFrom(terms.startOf(this.count - Math.max(1, this.run)));
    }
    this.runChars = history.length - this.onset;
  }

  /** A period is found some way into the second round. Extends the run to where that round began. */
  private traceBack(): void {
    const { ring, period, count } = this;
    const mask = ring.length - 1;
    const longest = Math.min(count, ring.length) - period;
    for (let at = count - this.run - 1; this.run < longest && ring[at & mask] === ring[(at - period) & mask]; at--)
      this.run++;
  }
}
