import { CycleTracker } from "./cycle-tracker.ts";
import type { History } from "./history.ts";
import type { Tokens } from "./tokens.ts";

/** A cycle in one masked view of the tokens: a template that is filled in again and again. */
export class Template extends CycleTracker {
  /** The stream index where the current run began. */
  onset = 0;
  runChars = 0;

  /** How many times the template has come round since its first use. */
  get repeats(): number {
    return this.period === 0 ? 0 : this.run / this.period;
  }

  follow(view: Uint16Array, { count, positions }: Tokens, history: History): void {
    if (count === 0) return;
    this.advance(view, 0, count);
    if (this.run <= count) {
      this.onset = history.boundaryFrom(positions[count - Math.max(1, this.run)] as number);
    }
    this.runChars = history.length - this.onset;
  }
}
