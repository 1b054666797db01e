import { type Limits, limitFor, MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/** The longest search by hand that succeeds in the calibration corpus, a runaway aside, has 2,600 characters. */
const LIMITS: Limits = { prose: 3200, cjk: 2000, listing: 3200, notation: 3200 };

/** Reasoning is the place to try candidates one by one. */
const THINKING_SCALE = 2;

/** Long steps reach the limit in a few tries, which is no sign of a runaway. */
const MIN_ATTEMPTS = 12;

/** What a step that rejects its candidate says: "is not an integer", "doesn't work", "too small", "No." */
const REJECTION = /[\s({](?:not|too|wrong|incorrect|invalid|fails)\b|\bno[,.]|!=|n['’]t\b|≠|\\neq|不/i;

/**
 * One template with new numbers each time, and each time a rejection: "Try n = 41. That is not a square."
 * The rejection is what separates a search that goes nowhere from a trace that computes something.
 */
export class FailingSearch implements Signal {
  readonly name = "failing-search";
  onset = -1;
  private rejects = false;

  measure(stream: Stream): number {
    const { numeric, counted, history } = stream;
    if (numeric.runChars < MIN_EVIDENCE_CHARS || numeric.repeats < 2) return 0;
    if (this.onset !== numeric.onset) {
      this.onset = numeric.onset;
      this.rejects = REJECTION.test(numeric.latestSteps(history));
    }
    // With no new numbers it is an exact cycle or a count, and those signals judge it.
    if (!this.rejects || counted.runChars > numeric.runChars / 2) return 0;
    const limit = limitFor(LIMITS, stream) * (stream.channel === "thinking" ? THINKING_SCALE : 1);
    return Math.min(numeric.runChars / limit, numeric.repeats / MIN_ATTEMPTS);
  }
}
