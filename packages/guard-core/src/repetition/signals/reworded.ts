import type { Limits, Signal } from "../signal.ts";
import { Staleness } from "../staleness.ts";
import type { Stream } from "../stream.ts";
import { FIRST_NUMBER_TOKEN, NUMBER_TOKENS } from "../tokens.ts";

/** Fitted on the calibration corpus. Only sentences: other text is built from a few phrases by nature. */
const LIMITS: Limits = { prose: 2200, cjk: 1600 };

/** A file may be filled with stock sentences on purpose, so this is a little above the limit for one repeated sentence. */
const TOOL_LIMITS: Limits = { prose: 5500, cjk: 4500 };

/** One token outside every known phrase cancels this many inside, so one new word in two sentences is progress. */
const NEW_TOKEN_PENALTY = 20;

/** A number in a new place is as much news as a short word, though it is one token. */
const NEW_NUMBER_TOKENS = 4;

/** About four words. */
const PHRASE_TOKENS = 16;
/** So many tokens with no known phrase hold a new word, which is kept even in the middle of a loop. */
const NEW_WORD_GAP = PHRASE_TOKENS + 4;
/** A phrase is known for about 5,000 characters. Over a longer span, healthy prose reuses most of its phrases. */
const MEMORY_TOKENS = 4096;
const SLOT_BITS = 13;
/** A table entry holds a 15-bit fingerprint, this flag, and 16 bits of the token count when last seen. */
const REPEATED_FLAG = 1 << 16;
const FINGERPRINT_MASK = -1 << 17;

/** Sentences assembled wholly from recent phrases: the same thought shuffled, or with synonyms swapped. */
export class Reworded implements Signal {
  readonly name = "reworded";
  private readonly staleness: Staleness;
  private readonly phrases = new Int32Array(1 << SLOT_BITS);
  private hash = 0;
  private tokensRead = 0;
  private sinceKnown = 0;
  private sinceOverused = PHRASE_TOKENS;

  constructor({ channel }: Stream) {
    this.staleness = new Staleness(channel === "tool" ? TOOL_LIMITS : LIMITS);
  }

  get onset(): number {
    return this.staleness.onset;
  }

  forgive(): void {
    this.staleness.forgive();
  }

  measure(stream: Stream): number {
    const { count, exact } = stream.tokens;
    const { phrases, staleness } = this;
    const gapToKeep = staleness.isIdle ? PHRASE_TOKENS : NEW_WORD_GAP;
    // Read once: a loader that rewrites imports would pay for them at every token.
    const numbersFrom = FIRST_NUMBER_TOKEN;
    const numbersTo = numbersFrom + NUMBER_TOKENS;
    let { hash, tokensRead, sinceKnown, sinceOverused } = this;
    let repeated = 0;
    let fresh = 0;
    let lastKept = -1;
    for (let i = 0; i < count; i++, tokensRead++) {
      const token = exact[i] as number;
      // Shifting by two bits drops a token out of the hash after 16 steps.
      hash = ((hash << 2) + (Math.imul(token, 0x9e3779b1) >>> 8)) | 0;
      const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      const slot = mixed >>> (32 - SLOT_BITS);
      const fingerprint = (mixed << SLOT_BITS) & FINGERPRINT_MASK;
      const entry = phrases[slot] as number;
      const isKnown = (entry & FINGERPRINT_MASK) === fingerprint && ((tokensRead - entry) & 0xffff) <= MEMORY_TOKENS;
      phrases[slot] = fingerprint | (isKnown ? REPEATED_FLAG : 0) | (tokensRead & 0xffff);
      sinceKnown = isKnown ? 0 : sinceKnown + 1;
      // As in stale text, a second use of a phrase is not new but is no evidence either.
      sinceOverused = isKnown && (entry & REPEATED_FLAG) !== 0 ? 0 : sinceOverused + 1;
      if (sinceOverused < PHRASE_TOKENS) repeated++;
      if (sinceKnown >= PHRASE_TOKENS) fresh++;
      if (!isKnown && token >= numbersFrom && token < numbersTo) fresh += NEW_NUMBER_TOKENS;
      if (sinceKnown >= gapToKeep) lastKept = i;
    }
    this.hash = hash;
    this.tokensRead = tokensRead;
    this.sinceKnown = sinceKnown;
    this.sinceOverused = sinceOverused;
    if (lastKept >= 0) staleness.keepUpTo(stream, lastKept, 0);
    // A strict template is not a rewording. The signals for cycles and counts judge it, by their own limits.
    return staleness.add(stream, stream.counted.isRunning ? 0 : repeated, fresh * NEW_TOKEN_PENALTY);
  }
}
