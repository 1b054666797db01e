import { type History, WARM_UP_CHARS } from "./history.ts";

/** Stands in for a masked number. It is a digit, so no other token has this value. */
const MASKED = 0x30;
/** Numbers are folded into Unicode's private use area, modulo a prime. */
export const FIRST_NUMBER_TOKEN = 0xe000;
export const NUMBER_TOKENS = 6397;
/** Only the last digits of a longer number are kept. They are enough to see it change or count. */
const NUMBER_MODULUS = 1e8;
/** Numbers that share a slot hide each other's counting. With 8 bits, "6L" hid the numbers of a list. */
const COUNTER_SLOT_BITS = 12;
/** The characters on either side of the number of a list item: `7.` or `7)` at the start of a line. */
const LIST_DOT = 0x0a_002e;
const LIST_BRACKET = 0x0a_0029;
/** The longest numbered template in the calibration corpus has 8,011 characters, about 6,800 tokens. */
const RING_TOKENS = 8192;

/**
 * A stream as 16-bit tokens: whitespace is dropped, a number is one token, and so is every other code unit.
 * Each view holds the same tokens with more of the numbers masked.
 */
export class Tokens {
  /** Tokens in the latest block. */
  count = 0;
  /** Counters in the latest block. */
  counters = 0;
  /** Those of them that number the items of a list. */
  listMarkers = 0;
  /** The latest block. */
  readonly exact = new Uint16Array(WARM_UP_CHARS + 1);
  /** For each token of the latest block, how far into the block it was complete. */
  readonly offsets = new Uint16Array(WARM_UP_CHARS + 1);
  /** A ring. A counter is one more than the last number between the same two characters: `7.` after `6.`. */
  readonly countersMasked = new Uint16Array(RING_TOKENS);
  /** A ring. */
  readonly numbersMasked = new Uint16Array(RING_TOKENS);

  /** Tokens before the latest block, modulo the ring. */
  private ringStart = 0;
  private readonly nextCounter = new Int32Array(1 << COUNTER_SLOT_BITS);
  /** The number being read, which may span blocks; -1 outside one. */
  private number = -1;
  private codeBeforeNumber = 0;

  /** Reads the block from `start` to the end of the history. */
  read({ codes, length }: History, start: number): void {
    const { exact, offsets, countersMasked, numbersMasked } = this;
    const mask = codes.length - 1;
    const ringStart = (this.ringStart + this.count) & (RING_TOKENS - 1);
    let { number, codeBeforeNumber } = this;
    let count = 0;
    this.counters = 0;
    this.listMarkers = 0;
    for (let at = start; at < length; at++) {
      const code = codes[at & mask] as number;
      if ((code - 0x30) >>> 0 <= 9) {
        number = (Math.max(0, number) * 10 + code - 0x30) % NUMBER_MODULUS;
        continue;
      }
      if (number >= 0) {
        const token = FIRST_NUMBER_TOKEN + (number % NUMBER_TOKENS);
        const index = (ringStart + count) & (RING_TOKENS - 1);
        countersMasked[index] = this.trackCounter(number, (codeBeforeNumber << 16) | code) ? MASKED : token;
        numbersMasked[index] = MASKED;
        exact[count] = token;
        offsets[count++] = at - start;
        number = -1;
      }
      codeBeforeNumber = code;
      const index = (ringStart + count) & (RING_TOKENS - 1);
      countersMasked[index] = code;
      numbersMasked[index] = code;
      exact[count] = code;
      offsets[count] = at - start;
      // Whitespace is written too, and then overwritten: a branch on it would be mispredicted at every word.
      count += (0x20 - code) >>> 31;
    }
    this.count = count;
    this.ringStart = ringStart;
    this.number = number;
    this.codeBeforeNumber = codeBeforeNumber;
  }

  /** Records a number, and says whether it is a counter. */
  private trackCounter(number: number, neighbours: number): boolean {
    const slot = Math.imul(neighbours, 0x9e3779b1) >>> (32 - COUNTER_SLOT_BITS);
    // 0 followed by 1 is more often a bit than a count.
    const isCounter = number > 1 && this.nextCounter[slot] === number;
    if (isCounter) {
      this.counters++;
      if (neighbours === LIST_DOT || neighbours === LIST_BRACKET) this.listMarkers++;
    }
    this.nextCounter[slot] = number + 1;
    return isCounter;
  }
}
