import { type Limits, limitFor } from "./signal.ts";
import type { Stream } from "./stream.ts";

/**
 * Limits double by this point of a message. Long healthy reasoning restates more of itself simply because there
 * is more to restate; the calibration corpus has such messages of 200,000 characters.
 */
const LIMIT_DOUBLES_AT_CHARS = 120_000;

/** Pressure that builds with repeated wording and drains with new wording (a one-sided cumulative sum). */
export class Staleness {
  pressure = 0;
  onset = 0;
  private readonly limits: Limits;
  private readonly scale: number;
  private limitChars = Number.POSITIVE_INFINITY;

  /** Every limit is multiplied by `scale`. */
  constructor(limits: Limits, scale: number) {
    this.limits = limits;
    this.scale = scale;
  }

  /** Weighs the latest block: the tokens that count as repeated against the penalty for those that were new. */
  add(stream: Stream, repeatedTokens: number, penaltyTokens: number): number {
    const { history, tokens, blockStart } = stream;
    const netTokens = (stream.isTrace() ? 0 : repeatedTokens) - penaltyTokens;
    if (netTokens === 0) return this.pressure;
    if (netTokens > 0) {
      const limitChars = limitFor(this.limits, stream) * this.scale * (1 + history.length / LIMIT_DOUBLES_AT_CHARS);
      // Text of a kind that may repeat freely builds nothing, and keeps the old limit so that pressure can drain.
      if (limitChars === Number.POSITIVE_INFINITY) return this.pressure;
      this.limitChars = limitChars;
    }
    const netChars = (netTokens * (history.length - blockStart)) / tokens.count;
    this.pressure = Math.max(0, this.pressure + netChars / this.limitChars);
    return this.pressure;
  }

  /** Records that the text before `index` is worth keeping. */
  keepUpTo(stream: Stream, index: number): void {
    this.onset = Math.max(this.onset, stream.history.boundaryFrom(Math.max(0, index)));
  }
}
