import { isEnoughAtLimit } from "../output-limit.ts";
import { type Limits, MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import { Staleness } from "../staleness.ts";
import type { Stream } from "../stream.ts";
import type { LoopChannel } from "../types.ts";

/** Fitted on the calibration corpus. Listings and code are restated on purpose more often than sentences are. */
const LIMITS: Limits = {
  prose: 1200,
  cjk: 1000,
  listing: 2100,
  notation: 750,
  code: 8000,
  data: 10_000,
  symbols: 2500,
};

/** Healthy reasoning lists its facts again and redrafts its code; answers seldom do. */
const THINKING_LIMITS: Limits = { ...LIMITS, prose: 2000, listing: 14_000, notation: 4000, code: 12_000 };

/** Whatever the limit, the periodic text that a healthy answer quotes, up to 1,300 characters, is spared. */
const MIN_SPAN_CHARS = 1500;
/** So are three drafts, or three more exact copies, up to this length: healthy messages do both and then conclude. */
const MAX_SPARED_COPIES_CHARS = 3800;

/** One new character cancels this many stale ones, so text that is a tenth new builds no pressure. */
const NEW_PENALTY = 9;
/** A second copy may be a quotation or a final draft, so on its own it builds no more pressure than this. */
const SECOND_COPY_MAX_PRESSURE = 0.56;
const SECOND_COPY_WEIGHT = 0.55;
/** Later copies weigh 1. */
const THIRD_COPY_WEIGHT = 0.7;

/** Long numbered lists, such as references, name some items again and still end. */
const NUMBERED_WEIGHT = 0.75;

const SHINGLE_CHARS = 32;
const SLOT_BITS = 14;
/** A table entry is a fingerprint with a saturating count in its low bits. */
const COUNT_MASK = 3;
/** So many characters of misses mean a new sentence, which is kept even in the middle of a loop. */
const NEW_SENTENCE_MISSES = 2 * SHINGLE_CHARS;

const start = (channel: LoopChannel) => ({
  name: "stale-text" as const,
  onset: 0,
  staleness: new Staleness(channel === "thinking" ? THINKING_LIMITS : LIMITS),
  shingles: new Uint16Array(1 << SLOT_BITS),
  hash: 0,
  misses: 0,
  /** How much of the evidence comes from a fourth or later copy. */
  laterInk: 0,
});

/** Passages that have appeared before, in any order: shingle novelty. */
export const staleText: Signal<ReturnType<typeof start>> = {
  start,
  forgive: ({ staleness }) => staleness.forgive(),
  // A final draft may be cut off too.
  loopsAtLimit: ({ laterInk }, stream, pressure) => laterInk >= MIN_EVIDENCE_CHARS && isEnoughAtLimit(stream, pressure),

  measure(state, stream) {
    const { count } = stream.tokens;
    const { exact, widths } = stream.terms;
    const { shingles, staleness } = state;
    const missesToKeep = staleness.isIdle ? SHINGLE_CHARS / 4 : NEW_SENTENCE_MISSES;
    let { hash, misses } = state;
    let second = 0;
    let third = 0;
    let later = 0;
    let fresh = 0;
    let lastKept = -1;
    for (let i = 0; i < count; i++) {
      const width = widths[i] as number;
      // Shifting by its width drops a token out of the hash 32 characters later.
      hash = ((hash << width) + (Math.imul(exact[i] as number, 0x9e3779b1) >>> 8)) | 0;
      const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      const slot = mixed >>> (32 - SLOT_BITS);
      const fingerprint = mixed & 0xffff & ~COUNT_MASK;
      const entry = shingles[slot] as number;
      const seen = (entry & ~COUNT_MASK) === fingerprint ? entry & COUNT_MASK : 0;
      shingles[slot] = fingerprint | Math.min(COUNT_MASK, seen + 1);
      if (seen > 0) {
        misses = 0;
        if (seen === 1) second += width;
        else if (seen === 2) third += width;
        else later += width;
      } else {
        // A lone miss means that the table forgot, since a new token spoils a shingle's length of them.
        if (misses > 0) fresh += width;
        misses += width;
        if (misses >= missesToKeep && misses > width) lastKept = i;
      }
    }
    state.hash = hash;
    state.misses = misses;
    // Misses go on for most of a shingle after the new text has ended.
    if (lastKept >= 0) staleness.keepUpTo(stream, lastKept, SHINGLE_CHARS / 2);
    state.onset = staleness.onset;
    const secondCopyWeight = staleness.pressure < SECOND_COPY_MAX_PRESSURE ? SECOND_COPY_WEIGHT : 0;
    const repeated = second * secondCopyWeight + third * THIRD_COPY_WEIGHT + later;
    if (isNumberedCycle(stream)) return 0;
    const pressure = staleness.add(stream, repeated, fresh * NEW_PENALTY);
    state.laterInk = pressure === 0 ? 0 : state.laterInk + later;
    const spanChars = state.laterInk < MIN_EVIDENCE_CHARS ? MAX_SPARED_COPIES_CHARS : minSpanChars(stream);
    const weight = stream.terms.listMarkerAt > staleness.onset ? NUMBERED_WEIGHT : 1;
    return Math.min(weight * pressure, (stream.history.length - staleness.onset) / spanChars);
  },
};

/** A list that goes round its items in order is a count, which has limits of its own. */
function isNumberedCycle({ counted, cycle, terms }: Stream): boolean {
  return counted.repeats > 1 && terms.listMarkerAt > counted.onset && cycle.run < counted.runChars / 2;
}

function minSpanChars({ cycle: { run, period } }: Stream): number {
  return run > period ? Math.max(MIN_SPAN_CHARS, Math.min(3 * period, MAX_SPARED_COPIES_CHARS)) : MIN_SPAN_CHARS;
}
