import { createHistory } from "./history.ts";
import { withDefaults } from "./limits.ts";
import { createNoteReader } from "./reader.ts";
import { ADVICE_SEVERITIES, type Advice, type AdviceDecision, severityRank } from "./types.ts";

/** The gate's default limits. */
export const ADVICE_GATE_DEFAULTS = {
  /** An agent acts on one note; a list of them becomes a new task. */
  notesPerUpdate: 1,
  /** More than a watcher delivers in one user turn. */
  maxHeld: 32,
  /** Over ten times the worst flood on record, 309 calls. */
  maxHistory: 4096,
  /** About 300 words. */
  maxNoteChars: 2000,
} as const;

export interface AdviceGateOptions<T extends Advice = Advice> {
  /** Notes that `endUpdate` returns at most. Default 1. */
  notesPerUpdate?: number;
  /** Notes that may wait for a slot. Default 32. */
  maxHeld?: number;
  /** Notes remembered for finding repeats, first in, first out. Default 4,096. */
  maxHistory?: number;
  /** A longer note is cut to this length, ending in "…". Default 2,000. */
  maxNoteChars?: number;
  /** More phrases to drop as filler, in any language. Case and punctuation are ignored. */
  extraFiller?: readonly string[];
  /** Called with every decision as it is made. Never show these to the advisor. */
  onDecision?: (decision: AdviceDecision<T>) => void;
}

export interface AdviceGate<T extends Advice = Advice> {
  /** Starts an update: one round of notes that compete for the same slots. */
  beginUpdate(): void;
  /** Judges one note. Throws a `TypeError`, changing nothing, if it is not text with a known severity. */
  submit(advice: T): AdviceDecision<T>;
  /** Returns the notes to deliver: the most severe, and among equals this update's before held ones. */
  endUpdate(): T[];
  /** Gives up on the held notes and returns them, most severe first. They still count as said. */
  flush(): T[];
  /** Forgets everything, so that old concerns can be raised again. Returns the notes that were still held. */
  reset(): T[];
}

interface Accepted<T> {
  advice: T;
  /** Whether the advisor said it, or said it again, in the current update. */
  isFresh: boolean;
  wasHeld: boolean;
}

function truncate<T extends Advice>(advice: T, maxChars: number): T {
  if (advice.note.length <= maxChars) return advice;
  // Copying by code point frees the huge original, which a slice would keep alive.
  const kept = [...advice.note.slice(0, maxChars - 1)].join("").replace(/\p{Surrogate}$/u, "");
  return { ...advice, note: `${kept}…` };
}

/** Creates a gate that passes an advisor's real notes and drops its filler, repeats and rewordings. */
export function createAdviceGate<T extends Advice = Advice>(options: AdviceGateOptions<T> = {}): AdviceGate<T> {
  const limits = withDefaults(ADVICE_GATE_DEFAULTS, options, { maxHeld: 0 });
  const history = createHistory<Accepted<T>>(limits.maxHistory);
  let read: ReturnType<typeof createNoteReader> | undefined;
  let waiting: Accepted<T>[] = [];

  const rankOf = ({ advice }: { advice: Advice }) => severityRank(advice.severity);
  const sortWaiting = () => waiting.sort((a, b) => rankOf(b) - rankOf(a) || Number(b.isFresh) - Number(a.isFresh));

  function decide(decision: AdviceDecision<T>): AdviceDecision<T> {
    options.onDecision?.(decision);
    return decision;
  }

  function giveUp(keep: number, reason: "queue-full" | "flushed" | "reset"): T[] {
    return sortWaiting()
      .splice(keep)
      .map((note) => {
        // The advisor may raise it again when there is room.
        if (reason === "queue-full") history.forget(note);
        return decide({ advice: note.advice, outcome: "undelivered", reason }).advice;
      });
  }

  function submit(given: T): AdviceDecision<T> {
    if (typeof given?.note !== "string" || !ADVICE_SEVERITIES.includes(given.severity)) {
      throw new TypeError(`Advice needs a text note and a severity of ${ADVICE_SEVERITIES.join(", ")}`);
    }
    const advice = truncate(given, limits.maxNoteChars);
    read ??= createNoteReader(options.extraFiller ?? []);
    const reading = read(advice.note);
    if (typeof reading === "string") return decide({ advice, outcome: "dropped", reason: reading });

    const matches = history.find(reading);
    const said = matches.find(({ value }) => rankOf(value) >= rankOf({ advice }));
    if (said) {
      said.value.isFresh = true;
      return decide({ advice, outcome: "dropped", reason: said.reason, earlier: said.value.advice.note });
    }
    // Only a copy takes a waiting note's place: a rewording may have left something out.
    for (const { value, reason } of matches) {
      if (reason !== "repeat" || !waiting.includes(value)) continue;
      waiting = waiting.filter((note) => note !== value);
      decide({ advice: value.advice, outcome: "dropped", reason: "superseded", later: advice.note });
    }
    const accepted = { advice, isFresh: true, wasHeld: false };
    history.add(reading, accepted);
    waiting.push(accepted);
    const decision = decide({ advice, outcome: "accepted", reason: matches.length > 0 ? "escalated" : "new" });
    giveUp(limits.notesPerUpdate + limits.maxHeld, "queue-full");
    return decision;
  }

  return {
    beginUpdate() {
      for (const note of waiting) note.isFresh = false;
    },
    submit,
    endUpdate() {
      const delivered = sortWaiting().splice(0, limits.notesPerUpdate);
      for (const { advice, wasHeld } of delivered) {
        decide({ advice, outcome: "delivered", reason: wasHeld ? "free-slot" : "most-severe" });
      }
      for (const note of waiting) {
        if (!note.wasHeld) decide({ advice: note.advice, outcome: "held", reason: "over-budget" });
        note.wasHeld = true;
      }
      return delivered.map((note) => note.advice);
    },
    flush: () => giveUp(0, "flushed"),
    reset() {
      history.clear();
      return giveUp(0, "reset");
    },
  };
}
