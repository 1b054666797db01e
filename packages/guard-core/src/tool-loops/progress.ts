import { type CompletedToolCall, type Intent, intentOf, type ToolCall } from "./call.ts";
import { createLineMemory, type Reading } from "./lines.ts";
import { idlenessOf, LEASH, type Outcome } from "./outcomes.ts";
import { createPacing, MIN_WAIT_SECONDS } from "./pacing.ts";

/** Calls remembered, and so the longest cycle that can be seen. */
const MAX_CALLS = 512;
/** A shorter result may be a wordy receipt. */
const MIN_PAGE_LINES = 6;
/** Past this many compactions with nothing new, rereading is going round in circles. */
const MAX_BARREN_COMPACTIONS = 3;

export interface Progress {
  outcome: Outcome;
  /** How many times in a row this call has run in vain. */
  repeats: number;
  leash: number;
  /** A new call got a new result, failed or not. A call that differs only in its numbers is not new. */
  progressed: boolean;
}

type PastCall = { intent: Intent; reading: Reading; failed: boolean; repeats: number; ranAt: number };

/** The leash for an idle call, by what it may have done that its result does not show. */
function leashOf(call: CompletedToolCall, intent: Intent, { renumbered }: Reading, isRepeat: boolean): number {
  if (intent.inserts && !call.isError) return LEASH.likely;
  if (call.refused || intent.doesNothing || intent.kind === "edit") return LEASH.proven;
  if (intent.kind === "look") return isRepeat && renumbered && !call.isError ? LEASH.unseen : LEASH.proven;
  const failedAtOnce = call.isError && !intent.isChain && (call.seconds ?? 0) < MIN_WAIT_SECONDS;
  // Errors that each name their own subject may come from going through a list.
  return failedAtOnce && (isRepeat || !renumbered) ? LEASH.likely : LEASH.unseen;
}

/** Remembers recent calls and results, and says what each new one added. */
export function createProgressTracker(exemptTools: readonly string[] = []) {
  const calls = new Map<number, PastCall>();
  const memory = createLineMemory();
  const pacing = createPacing();
  // Counted in calls: the last change, and the last call that may have made one.
  let [now, changedAt, triedAt] = [0, 0, 0];
  let barrenCompactions = 0;
  let failedPlaces: number | undefined;
  let lastWords: string[] = [];

  const callsLike = ({ shape }: Intent) => [...calls.values()].filter(({ intent }) => intent.shape === shape);

  function outcomeOfFailure({ kind, places }: Intent, reading: Reading, past?: PastCall): Outcome {
    if (kind === "edit" && past?.failed) return "same-failure";
    if (kind === "edit") return places === failedPlaces ? "failed-edit" : "failed-question";
    if (reading.fresh > 0) return "new-failure";
    if (past?.failed && past.ranAt < triedAt) return "check";
    if (past?.reading.key === reading.key) return "same-failure";
    if (reading.isBare) return "check";
    return places === failedPlaces ? "failed-variant" : "failed-question";
  }

  function outcomeOfKnownLines(intent: Intent, { lines, renumbered, isBare, isCopy }: Reading): Outcome {
    const { words, offset, places } = intent;
    const grows = lastWords.length > 1 && lastWords.every((word) => words.has(word));
    const pages = callsLike(intent).filter((page) => page.intent.places === places && intent.kind !== "other");
    // A later page of a log, or another shard of a test suite, may well read like the last.
    const overlaps = pages.some((page) => offset + 1 < page.intent.offset + page.reading.lines);
    if (grows || (overlaps && lines >= MIN_PAGE_LINES && !(words.size && renumbered))) return "reworded";
    if (isBare) return "news";
    return pages.length > 0 || isCopy || lines >= MIN_PAGE_LINES ? "known-answer" : "check";
  }

  function outcomeOfSuccess(intent: Intent, reading: Reading, past?: PastCall): Outcome {
    const { lines, fresh, renumbered, counts } = reading;
    if (intent.kind === "edit") return past ? "repeated-edit" : "change";
    // A footer such as "40 more lines" does not make a known page new.
    if (fresh > 0 || (past ? renumbered > 0 && counts.advanced : renumbered * 4 > lines)) return "news";
    if (reading.recalled > 0 && barrenCompactions <= MAX_BARREN_COMPACTIONS) return "check";
    if (!past) return outcomeOfKnownLines(intent, reading);
    if (past.ranAt < changedAt) return "check";
    const isNoise = renumbered > 0 && (renumbered < lines || counts.steady);
    return past.reading.key === reading.key || isNoise ? "repeat" : "wandering";
  }

  function outcomeOf(call: CompletedToolCall, intent: Intent, reading: Reading, past?: PastCall): Outcome {
    if (exemptTools.includes(call.name)) return "change";
    if (intent.doesNothing) return "do-nothing";
    if (!past && !call.refused && (intent.editsInShell || (intent.carriesText && !call.isError))) return "change";
    if (call.isError) return outcomeOfFailure(intent, reading, past);
    return outcomeOfSuccess(intent, reading, past?.failed ? undefined : past);
  }

  function noteChange({ places }: Intent): void {
    changedAt = triedAt = now;
    // A change elsewhere does not cure an edit that keeps failing.
    for (const other of calls.values())
      if (!(other.failed && other.intent.kind === "edit") || other.intent.places === places) other.repeats = 0;
  }

  return {
    record(call: CompletedToolCall): Progress {
      now++;
      const intent = intentOf(call);
      const [past, failed] = [calls.get(intent.key), Boolean(call.isError)];
      const reading = memory.read(call, past?.reading);
      let outcome = outcomeOf(call, intent, reading, past);
      const moved = outcome === "change" || outcome === "news";
      const progressed = (moved || !reading.isCopy) && !intent.doesNothing && callsLike(intent).length === 0;
      if (moved) pacing.restart();
      const pace = pacing.record(intent, call.seconds);
      const polls = past ? pace === "waited" || pace === "paid" : pace === "waited" && !moved;
      if (polls && intent.kind !== "edit" && !intent.doesNothing) outcome = "poll";

      if (moved) barrenCompactions = 0;
      if (failed) failedPlaces = intent.places;
      if (outcome === "change") noteChange(intent);
      if (!past && !failed && intent.kind !== "look" && !intent.doesNothing) triedAt = now;

      const shortest = idlenessOf(outcome)?.leash ?? LEASH.none;
      const leash = pace === "slow" ? LEASH.none : Math.max(shortest, leashOf(call, intent, reading, Boolean(past)));
      const isInVain = shortest < LEASH.none && past?.failed === failed && !outcome.startsWith("failed-");
      const repeats = isInVain ? past.repeats + 1 : 0;
      lastWords = [...intent.words];
      intent.words.clear();
      calls.delete(intent.key);
      calls.set(intent.key, { intent, reading, failed, repeats, ranAt: now });
      if (calls.size > MAX_CALLS) calls.delete(calls.keys().next().value as number);
      return { outcome, repeats, leash, progressed };
    },

    /** `futile`: its last run added nothing. `fair`: it is a poll, exempt, or asked for. */
    prospectOf(call: ToolCall, askedRuns: number): "futile" | "fair" | "open" {
      const intent = intentOf(call);
      const repeats = calls.get(intent.key)?.repeats;
      if (exemptTools.includes(call.name) || (repeats && repeats < askedRuns)) return "fair";
      if (intent.doesNothing) return "futile";
      if (intent.kind !== "edit" && pacing.allows(intent)) return "fair";
      return repeats ? "futile" : "open";
    },

    /** Returns whether what the compaction removed counts as new again. */
    noteCompaction(): boolean {
      memory.noteCompaction();
      return ++barrenCompactions <= MAX_BARREN_COMPACTIONS;
    },
  };
}
