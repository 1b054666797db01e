import { type History, WARM_UP_CHARS } from "./history.ts";

/** Stands in for a masked number. It is a digit, so no other token has this value. */
export const MASKED = 0x30;

/** Longer digit strings are split, which keeps values exact and lets a flood of digits produce tokens. */
const MAX_NUMBER = 1e8;
const COUNTER_SLOT_BITS = 8;

/**
 * The latest block of a stream as 16-bit tokens: whitespace is dropped, a number is one token, and so is every
 * other code unit. Each view holds the same tokens with more of the numbers masked.
 */
export class Tokens {
  /** Tokens in the latest block. */
  count = 0;
  readonly exact = new Uint16Array(WARM_UP_CHARS + 1);
  /** Masks a number that is one more than the last number between the same two characters: `7.` after `6.`. */
  readonly countersMasked = new Uint16Array(WARM_UP_CHARS + 1);
  readonly numbersMasked = new Uint16Array(WARM_UP_CHARS + 1);
  /** The stream index at which each token was complete. */
  readonly positions = new Float64Array(WARM_UP_CHARS + 1);

  private readonly nextCounter = new Int32Array(1 << COUNTER_SLOT_BITS);
  /** The number being read, which may span blocks; -1 outside one. */
  private number = -1;
  private codeBeforeNumber = 0;

  /** Replaces the block with the text from `from` to the end of the history. */
  read(history: History, from: number): void {
    this.count = 0;
    for (let at = from; at < history.length; at++) {
      const code = history.codeAt(at);
      const isDigit = code >= 0x30 && code <= 0x39;
      if (this.number >= (isDigit ? MAX_NUMBER : 0)) this.endNumber(code, at);
      if (isDigit) this.number = Math.max(0, this.number) * 10 + code - 0x30;
      else {
        this.codeBeforeNumber = code;
        if (code > 0x20) this.add(code, code, code, at);
      }
    }
  }

  private endNumber(codeAfter: number, at: number): void {
    const { number } = this;
    const slot = Math.imul((this.codeBeforeNumber << 16) | codeAfter, 0x9e3779b1) >>> (32 - COUNTER_SLOT_BITS);
    // 0 followed by 1 is more often a bit than a count.
    const isCounter = number > 1 && this.nextCounter[slot] === number;
    this.nextCounter[slot] = number + 1;
    const token = 0x8000 | (number % 0x7fff);
    this.add(token, isCounter ? MASKED : token, MASKED, at);
    this.number = -1;
  }

  private add(exact: number, counterMasked: number, numberMasked: number, at: number): void {
    const index = this.count++;
    this.exact[index] = exact;
    this.countersMasked[index] = counterMasked;
    this.numbersMasked[index] = numberMasked;
    this.positions[index] = at;
  }
}
