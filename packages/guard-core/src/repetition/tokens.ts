import { type History, WARM_UP_CHARS } from "./history.ts";

const BLANK = 0;
const LETTER = 1;
/** It begins a word even in the middle of a name, so that `keepDash` has two. */
const CAPITAL = 2;
const NUMBER = 3;
/** Punctuation, an emoji, or one character of a script that is written without spaces. */
const SIGN = 4;

const ASCII_KINDS = Uint8Array.from({ length: 0x80 }, (_, code) => {
  if (code <= 0x20) return BLANK;
  if (code >= 0x30 && code <= 0x39) return NUMBER;
  if (code >= 0x41 && code <= 0x5a) return CAPITAL;
  return code >= 0x61 && code <= 0x7a ? LETTER : SIGN;
});

const pair = (kind: number, next: number) => 1 << (5 * kind + next);
/** A bit for each pair of kinds that continues a token. */
const GOES_ON = pair(LETTER, LETTER) | pair(CAPITAL, LETTER) | pair(CAPITAL, CAPITAL) | pair(NUMBER, NUMBER);

/** From Latin-1 to Sinhala, and the accented letters of Vietnamese and Greek. */
const wideKind = (code: number) => ((code >= 0xc0 && code < 0xe00) || code >> 9 === 0xf ? LETTER : SIGN);

const WORD_BASE = 0x01000193;
/** For each kind, what a token's value is multiplied by before a character is added. */
const BASES = Int32Array.of(0, WORD_BASE, WORD_BASE, 10, 0);

/** The value that a word has as a token. */
export const valueOfWord = (word: string): number =>
  [...word].reduce((value, letter) => (Math.imul(value, WORD_BASE) + letter.charCodeAt(0) - 0x30) | 0, 0);

/** A block completes at most one token for each character. One more is still being read. */
export const MAX_TOKENS = WARM_UP_CHARS + 1;

/** The latest block of a stream as words, numbers and signs, which are a quarter as many as its characters. */
export class Tokens {
  /** Tokens that the latest block completed. */
  count = 0;
  /** The value of a number, modulo 2³², or a hash of any other token. */
  readonly values = new Int32Array(MAX_TOKENS);
  /** The kind of a token's last character in 3 bits, under 10 of its end in the block, under its length. */
  readonly shapes = new Int32Array(MAX_TOKENS);
  /** The stream index of the latest letter of an alphabet from Cyrillic to Georgian. Greek is too common in sums. */
  foreignLetterAt = -1;

  private kind = BLANK;
  private value = 0;
  private length = 0;

  /** How far into the latest block a token ends. */
  endOf(token: number): number {
    return ((this.shapes[token] as number) >> 3) & 0x3ff;
  }

  lengthOf(token: number): number {
    return (this.shapes[token] as number) >>> 13;
  }

  isNumber(token: number): boolean {
    return ((this.shapes[token] as number) & 7) === NUMBER;
  }

  /** Reads the block from `start` to the end of the history. */
  read({ codes, length: end }: History, start: number): void {
    const { values, shapes } = this;
    // Blocks divide the ring, so none wraps round it.
    const first = start & (codes.length - 1);
    const chars = (end - start) | 0;
    let kind = this.kind | 0;
    let value = this.value | 0;
    let length = this.length | 0;
    let count = 0;
    // Arithmetic stands in for branches, which would be mispredicted at every word.
    for (let offset = 0; offset < chars; offset++) {
      const code = codes[(first + offset) | 0] as number;
      let next: number;
      if (code < 0x80) next = ASCII_KINDS[code] as number;
      else {
        next = wideKind(code);
        if (code >= 0x400 && code < 0x1100) this.foreignLetterAt = start + offset;
      }
      values[count] = value;
      shapes[count] = (length << 13) | (offset << 3) | kind;
      const goesOn = (GOES_ON >> (Math.imul(5, kind) + next)) & 1;
      count = (count + ((goesOn ^ 1) & ((0 - kind) >>> 31))) | 0;
      const keep = (0 - goesOn) | 0;
      value = (Math.imul(value & keep, BASES[next] as number) + code - 0x30) | 0;
      length = ((length & keep) + 1) | 0;
      kind = next;
    }
    this.count = count;
    this.kind = kind;
    this.value = value;
    this.length = length;
  }
}
