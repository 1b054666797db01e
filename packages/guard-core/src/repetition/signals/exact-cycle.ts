import { HISTORY_CHARS } from "../history.ts";
import { isBuiltOfRows, isEnoughAtLimit, MIN_COPIES_AT_LIMIT } from "../output-limit.ts";
import { type Evidence, type Limits, limitFor, MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/**
 * The length of the periodic stretch, first copy included. Healthy answers quote periodic text of up to about
 * 1,300 characters, and placeholder reasoning runs to about 1,800.
 */
const LIMITS: Limits = {
  prose: 1500,
  cjk: 600,
  listing: 1500,
  notation: 1500,
  code: 1600,
  data: 3200,
  symbols: 2000,
  placeholder: 4500,
};

/** Reasoning stumbles over a list of names more often than an answer does, and recovers. */
const THINKING_LIMITS: Limits = { ...LIMITS, listing: 1700 };

/**
 * A cut write loses more than a cut answer, and files hold filler on purpose. The limit for data is a judgement:
 * it leaves room for a 100 by 100 grid of zeros, and anything larger is better made by a script.
 */
const TOOL_LIMITS: Limits = {
  prose: 5000,
  cjk: 4000,
  listing: 6000,
  notation: 6000,
  code: 6000,
  data: 32_000,
  symbols: 5000,
  placeholder: 6000,
};

const LIMITS_OF = { thinking: THINKING_LIMITS, text: LIMITS, tool: TOOL_LIMITS };

/** Healthy messages in the calibration corpus go round a long unit up to four times and then conclude. */
const MIN_COPIES = 4.3;
const MIN_TOOL_COPIES = 5;
/** Correct puzzle answers in the calibration corpus have up to 58 equal rows. */
const MIN_DATA_ROWS = 80;
const MAX_DATA_CHARS = 8000;
/** Data that repeats for longer than this on one line is no grid. */
const MAX_ROW_CHARS = 600;

/** The tracker finds a period some way into the second copy. This walks back to where that copy began. */
function findOnset({ history, cycle: { period, run } }: Stream): number {
  const earliest = Math.max(0, history.length - HISTORY_CHARS) + period;
  let onset = history.length - run;
  while (onset > earliest && history.codeAt(onset - 1) === history.codeAt(onset - 1 - period)) onset--;
  return history.boundaryFrom(onset);
}

/** The same characters again and again, with any period up to about 16,000. */
export const exactCycle: Signal<Evidence & { onsetKnown: boolean }> = {
  start: () => ({ name: "exact-cycle", onset: 0, onsetKnown: false }),

  measure(state, stream) {
    const { history, blockStart, cycle } = stream;
    if (cycle.run < history.length - blockStart) state.onsetKnown = false;
    if (cycle.run < MIN_EVIDENCE_CHARS) return 0;
    if (!state.onsetKnown) state.onset = findOnset(stream);
    state.onsetKnown = true;

    const rows = stream.kind() === "data" ? Math.min(MIN_DATA_ROWS * cycle.period, MAX_DATA_CHARS) : 0;
    const copies = (stream.channel === "tool" ? MIN_TOOL_COPIES : MIN_COPIES) * cycle.period;
    const limit = Math.max(limitFor(LIMITS_OF[stream.channel], stream), copies, rows);
    // The first copy is on neither side, so that one copy is no evidence at any sensitivity.
    return (history.length - state.onset) / (limit - cycle.period);
  },

  loopsAtLimit({ onset }, stream, pressure) {
    const { history, cycle, channel } = stream;
    if (pressure === 0 || history.length - onset < 1.5 * cycle.period) return false;
    if (isEnoughAtLimit(stream, pressure)) return true;
    if (channel === "tool" || cycle.run < MIN_COPIES_AT_LIMIT * cycle.period || stream.kind() === "placeholder")
      return false;
    return !isBuiltOfRows(stream) || (cycle.run > MAX_ROW_CHARS && !history.tail(MAX_ROW_CHARS).includes("\n"));
  },
};
