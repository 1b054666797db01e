import { CycleTracker } from "./cycle-tracker.ts";
import type { History } from "./history.ts";
import type { Tokens } from "./tokens.ts";

/** Varied text matches itself by chance for less than this. */
const MIN_RUN_CHARS = 200;
/** Bounds the text that a signal reads to see what a step says. */
const MAX_STEPS_CHARS = 4096;

/** A cycle in one masked view of the tokens: a template that is filled in again and again. */
export class Template extends CycleTracker {
  /** The stream index where the current run began. */
  onset = 0;
  runChars = 0;

  /** How many times the template has come round since its first use. */
  get repeats(): number {
    return this.period === 0 ? 0 : this.run / this.period;
  }

  get isRunning(): boolean {
    return this.runChars >= MIN_RUN_CHARS && this.repeats > 1;
  }

  /** The last two rounds of the template, which hold one whole round wherever the block ends. */
  latestSteps(history: History): string {
    return history.tail(Math.min(MAX_STEPS_CHARS, Math.ceil((2 * this.runChars) / this.repeats)));
  }

  follow({ count, offsets }: Tokens, history: History, blockStart: number): void {
    if (count === 0) return;
    this.advance(count);
    if (this.run <= count) {
      this.onset = history.boundaryFrom(blockStart + (offsets[count - Math.max(1, this.run)] as number));
    }
    this.runChars = history.length - this.onset;
  }
}
