import { type Limits, limitFor, MIN_EVIDENCE_CHARS } from "./signal.ts";
import type { Stream } from "./stream.ts";

/**
 * Limits double by this point of a message. Long healthy reasoning restates more of itself simply because there
 * is more to restate; the calibration corpus has such messages of 200,000 characters.
 */
const LIMIT_DOUBLES_AT_CHARS = 150_000;

/** Pressure that builds with repeated wording and drains with new wording (a one-sided cumulative sum). */
export class Staleness {
  onset = 0;
  private settled = 0;
  /** Evidence not yet turned into pressure, which takes a classification of the text. */
  private pendingChars = 0;
  private readonly limits: Limits;
  private limitChars = Number.POSITIVE_INFINITY;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  get pressure(): number {
    return this.settled + this.pendingChars / this.limitChars;
  }

  get isIdle(): boolean {
    return this.settled === 0 && this.pendingChars === 0;
  }

  /** Weighs the latest block: the ink that counts as repeated against the penalty for what was new. */
  add(stream: Stream, repeatedInk: number, penaltyInk: number): number {
    const { history, terms, blockStart } = stream;
    const netInk = (stream.isTrace() ? 0 : repeatedInk) - penaltyInk;
    if (netInk === 0) return this.pressure;
    this.pendingChars += (netInk * (history.length - blockStart)) / terms.ink;
    if (this.pendingChars < 0) this.settle();
    else if (this.pendingChars >= MIN_EVIDENCE_CHARS) {
      const limitChars = limitFor(this.limits, stream) * (1 + history.length / LIMIT_DOUBLES_AT_CHARS);
      // Text of a kind that may repeat freely builds nothing. The old limit stays, so that pressure can drain.
      if (limitChars === Number.POSITIVE_INFINITY) this.pendingChars = 0;
      else this.limitChars = limitChars;
      this.settle();
    }
    return this.pressure;
  }

  /** Records that the text is worth keeping up to `lagChars` before the end of a token of the latest block. */
  keepUpTo({ history, tokens, blockStart }: Stream, token: number, lagChars: number): void {
    const index = blockStart + tokens.endOf(token) - lagChars;
    if (index > this.onset) this.onset = history.boundaryFrom(index);
  }

  forgive(): void {
    this.settled = 0;
    this.pendingChars = 0;
  }

  private settle(): void {
    this.settled = Math.max(0, this.pressure);
    this.pendingChars = 0;
  }
}
