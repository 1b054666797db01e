import type { History } from "./history.ts";
import { CARDINALS, ORDINALS } from "./number-words.ts";
import { Numbers } from "./numbers.ts";
import { MAX_TOKENS, type Tokens, valueOfWord } from "./tokens.ts";

/** Stands in for a masked number. */
const MASKED = 0;
/** A longer word counts as this long, so that it fits a rolling hash. */
const MAX_WIDTH = 15;
/** The longest numbered template in the calibration corpus has 8,011 characters, about 2,500 terms. */
const RING_TERMS = 4096;
/** As in "hundred-and-". */
const MAX_HELD = 4;
const SPELLED_BITS = 11;

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const FULL_STOP = 0x2e;
const AFTER_LIST_MARKER = [...".)、．"].map((sign) => sign.charCodeAt(0));
const MAX_INDENT = 8;
const [DOT, HYPHEN, AND] = [".", "-", "and"].map(valueOfWord) as [number, number, number];

/** One character of Chinese, Japanese or Korean says as much as two letters. */
const FIRST_CJK = valueOfWord("\u3000");
const CJK_VALUES = 0xd800 - 0x3000;

const slotOf = (value: number, bits: number) => Math.imul(value, 0x9e3779b1) >>> (32 - bits);

/** The code before a token, or a line feed if only indentation lies between them. */
function codeBefore(history: History, start: number): number {
  let at = start;
  while (at > 0 && start - at < MAX_INDENT && history.codeAt(at - 1) === SPACE) at--;
  return at === 0 || history.codeAt(at - 1) === LINE_FEED ? LINE_FEED : history.codeAt(start - 1);
}

/** The values of number words, each in its slot or the next. */
function tableOfNumberWords(): Int32Array {
  const table = new Int32Array((1 << SPELLED_BITS) + 1);
  for (const word of [...CARDINALS, ...ORDINALS]) {
    for (const value of new Set([word, word.replace(/^./, (letter) => letter.toUpperCase())].map(valueOfWord))) {
      const slot = slotOf(value, SPELLED_BITS);
      table[table[slot] === 0 ? slot : slot + 1] = value;
    }
  }
  return table;
}
const NUMBER_WORDS = tableOfNumberWords();

/**
 * The tokens with their numbers masked, so that a template reads the same in each round.
 * A term is a token, or all the tokens of one number: "2.5", "twenty-one", "二十一".
 */
export class Terms {
  /** For each token of the latest block, its value. The numbers of a list's items are masked. */
  readonly exact = new Int32Array(MAX_TOKENS);
  /** For each token of the latest block, how much it says: its length, or 1 for a number. */
  readonly widths = new Uint8Array(MAX_TOKENS);
  /** The sum of the widths. */
  ink = 0;
  /** Terms that the latest block added to the rings. */
  added = 0;
  /** Numbers in the latest block that took the same step as last time in the same place, or are spelled out. */
  counters = 0;
  /** Those of them that number the items of a list. */
  listMarkers = 0;
  /** The stream index of the latest one. */
  listMarkerAt = 0;
  readonly numbers = new Numbers();
  /** Rings of terms. */
  readonly countersMasked = new Uint16Array(RING_TERMS);
  readonly numbersMasked = new Uint16Array(RING_TERMS);

  private readonly starts = new Int32Array(RING_TERMS);
  private count = 0;
  private released = 0;
  private previous = 0;
  /** The latest terms, if they are a number and what may join it to more. A ring is read only once, so they wait. */
  private held = 0;
  private isSpelled = false;

  /** The stream index where a term that is still in the rings begins. */
  startOf(term: number): number {
    return this.starts[term & (RING_TERMS - 1)] as number;
  }

  read(tokens: Tokens, history: History, blockStart: number): void {
    const { exact, widths, countersMasked, numbersMasked, starts } = this;
    const { values, count: tokenCount } = tokens;
    let { count, previous, held, isSpelled } = this;
    let ink = 0;
    this.counters = this.listMarkers = 0;
    for (let i = 0; i < tokenCount; i++) {
      const value = values[i] as number;
      const end = blockStart + tokens.endOf(i);
      const start = end - tokens.lengthOf(i);
      let width = Math.min(end - start, MAX_WIDTH);
      let counted = slotOf(value, 16) | 1;
      let numeric = counted;
      exact[i] = value;
      if (tokens.isNumber(i)) {
        const before = codeBefore(history, start);
        const after = history.codeAt(end);
        const place = ((before === SPACE ? previous : before) << 16) | after;
        const isCounter = this.numbers.add(value, place, end);
        const isListMarker = isCounter && before === LINE_FEED && AFTER_LIST_MARKER.includes(after);
        if (isCounter) this.counters++;
        if (isListMarker) {
          this.listMarkers++;
          this.listMarkerAt = end;
        }
        exact[i] = isListMarker ? MASKED : ~value;
        counted = isCounter ? MASKED : slotOf(~value, 16) | 1;
        numeric = MASKED;
        width = 1;
        if (held === 2 && before === FULL_STOP && !isSpelled) {
          count -= 2;
          counted = slotOf(counted ^ ((countersMasked[count & (RING_TERMS - 1)] as number) << 16), 16);
        }
        held = 1;
        isSpelled = false;
      } else {
        if ((value - FIRST_CJK) >>> 0 < CJK_VALUES && width === 1) width = 2;
        const slot = slotOf(value, SPELLED_BITS);
        if (NUMBER_WORDS[slot] === value || NUMBER_WORDS[slot + 1] === value) {
          if (isSpelled && held > 0) count -= held;
          else this.counters++;
          counted = numeric = MASKED;
          held = 1;
          isSpelled = true;
        } else if (held > 0) {
          const isJoiner = isSpelled ? value === HYPHEN || value === AND : value === DOT;
          held = isJoiner && held < MAX_HELD ? held + 1 : 0;
        }
      }
      widths[i] = width;
      ink += width;
      previous = numeric;
      const index = count++ & (RING_TERMS - 1);
      countersMasked[index] = counted;
      numbersMasked[index] = numeric;
      starts[index] = start;
    }
    this.ink = ink;
    this.count = count;
    this.previous = previous;
    this.held = held;
    this.isSpelled = isSpelled;
    this.added = count - held - this.released;
    this.released += this.added;
  }
}
