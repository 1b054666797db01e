import { isEnoughAtLimit } from "../output-limit.ts";
import type { Limits, Signal } from "../signal.ts";
import { Staleness } from "../staleness.ts";
import type { LoopChannel } from "../types.ts";

/** Fitted on the calibration corpus. Only sentences: other text is built from a few phrases by nature. */
const LIMITS: Limits = { prose: 1900, cjk: 1600 };

/** A file may be filled with stock sentences on purpose, so this is a little above the limit for one repeated sentence. */
const TOOL_LIMITS: Limits = { prose: 5500, cjk: 4500 };

/** One character outside every known phrase cancels this many inside, so one new word in two sentences is progress. */
const NEW_PENALTY = 25;

/** Weak evidence that lasts adds up: with a seventh of the penalty, a loop that gains a word now and then shows too. */
const SLOW_PENALTY = 3.5;
const SLOW_LIMITS: Readonly<Record<LoopChannel, Limits>> = {
  text: { prose: 6000, cjk: 4000, notation: 9500 },
  thinking: { prose: 9000, cjk: 6000 },
  tool: {},
};

/** Healthy prose comes nearer to these limits than to those of other signals. */
const WEIGHT_AT_LIMIT = 0.6;

/** A number in a new place is as much news as a short word, though its width is 1. */
const NEW_NUMBER_CHARS = 4;

/** About four words. */
const PHRASE_CHARS = 16;
/** Where two known phrases meet, the phrases across the joint are unknown for about this long. */
const JOINT_CHARS = 12;
/** So much more holds a new word, which is kept even in the middle of a loop. */
const NEW_WORD_CHARS = 5;
/** A phrase is known for about 5,000 characters. Over a longer span, healthy prose reuses most of its phrases. */
const MEMORY_CHARS = 4096;
const SLOT_BITS = 12;
/** A table entry holds a 15-bit fingerprint, this flag, and 16 bits of the ink read when last seen. */
const REPEATED_FLAG = 1 << 16;
const FINGERPRINT_MASK = -1 << 17;

const start = (channel: LoopChannel) => ({
  name: "reworded" as const,
  onset: 0,
  staleness: new Staleness(channel === "tool" ? TOOL_LIMITS : LIMITS),
  slow: new Staleness(SLOW_LIMITS[channel]),
  phrases: new Int32Array(1 << SLOT_BITS),
  hash: 0,
  inkRead: 0,
  sinceKnown: 0,
  sinceOverused: PHRASE_CHARS,
});

/** Sentences assembled wholly from recent phrases: the same thought shuffled, or with synonyms swapped. */
export const reworded: Signal<ReturnType<typeof start>> = {
  start,
  loopsAtLimit: (_state, stream, pressure) => isEnoughAtLimit(stream, pressure * WEIGHT_AT_LIMIT),
  forgive({ staleness, slow }) {
    staleness.forgive();
    slow.forgive();
  },

  measure(state, stream) {
    const { tokens } = stream;
    const { count } = tokens;
    const { exact, widths } = stream.terms;
    const { phrases, staleness, slow } = state;
    const gapToKeep = staleness.isIdle ? 1 : NEW_WORD_CHARS;
    let { hash, inkRead, sinceKnown, sinceOverused } = state;
    let repeated = 0;
    let fresh = 0;
    let lastKept = -1;
    for (let i = 0; i < count; i++) {
      const width = widths[i] as number;
      inkRead += width;
      // Shifting by twice its width drops a token out of the hash 16 characters later.
      hash = ((hash << (2 * width)) + (Math.imul(exact[i] as number, 0x9e3779b1) >>> 8)) | 0;
      const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      const slot = mixed >>> (32 - SLOT_BITS);
      const fingerprint = (mixed << SLOT_BITS) & FINGERPRINT_MASK;
      const entry = phrases[slot] as number;
      const isKnown = (entry & FINGERPRINT_MASK) === fingerprint && ((inkRead - entry) & 0xffff) <= MEMORY_CHARS;
      phrases[slot] = fingerprint | (isKnown ? REPEATED_FLAG : 0) | (inkRead & 0xffff);
      sinceKnown = isKnown ? 0 : sinceKnown + width;
      // As in stale text, a second use of a phrase is not new but is no evidence either.
      sinceOverused = isKnown && (entry & REPEATED_FLAG) !== 0 ? 0 : sinceOverused + width;
      repeated += width & ((sinceOverused - PHRASE_CHARS) >> 31);
      const uncovered = sinceKnown - JOINT_CHARS;
      fresh += Math.max(0, Math.min(width, uncovered));
      if (!isKnown && tokens.isNumber(i)) fresh += NEW_NUMBER_CHARS;
      if (uncovered >= gapToKeep) lastKept = i;
    }
    state.hash = hash;
    state.inkRead = inkRead & 0xffff;
    state.sinceKnown = Math.min(sinceKnown, MEMORY_CHARS);
    state.sinceOverused = Math.min(sinceOverused, MEMORY_CHARS);
    if (lastKept >= 0) staleness.keepUpTo(stream, lastKept, 0);
    if (slow.isIdle) slow.onset = staleness.onset;
    // A strict template is not a rewording. The signals for cycles and counts judge it, by their own limits.
    const evidence = stream.counted.isRunning ? 0 : repeated;
    const fastPressure = staleness.add(stream, evidence, fresh * NEW_PENALTY);
    const slowPressure = slow.add(stream, evidence, fresh * SLOW_PENALTY);
    state.onset = (slowPressure > fastPressure ? slow : staleness).onset;
    return Math.max(fastPressure, slowPressure);
  },
};
