import { type CompletedToolCall, type Intent, intentOf, type ToolCall } from "./call.ts";
import { createLineMemory, type Reading } from "./lines.ts";
import { idlenessOf, LIKELY, type Outcome, SURE, UNSURE } from "./outcomes.ts";
import { createPacing } from "./pacing.ts";

/** Calls remembered, and so the longest cycle that can be seen. */
const MAX_CALLS = 512;
/** A shorter result may be a wordy receipt. */
const MIN_PAGE_LINES = 6;
/** Past this many compactions with nothing new, rereading is going round in circles. */
const MAX_BARREN_COMPACTIONS = 3;

/** `repeats`: runs of the call in vain. `proof`: how far it shows that nothing is changing. */
export type Progress = { outcome: Outcome; repeats: number; proof: number };
type PastCall = Progress & { intent: Intent; reading: Reading; failed: boolean; ranAt: number };

/** Remembers recent calls and results, and says what each new one added. */
export function createProgressTracker(exemptTools: readonly string[] = []) {
  const calls = new Map<number, PastCall>();
  const memory = createLineMemory();
  const pacing = createPacing();
  // Counted in calls: the last sure change, possible change and sign of life.
  let [now, changedAt, actedAt, learntAt] = [0, 0, 0, 0];
  let barrenCompactions = 0;
  let failedPlaces: number | undefined;
  let lastWords: string[] = [];

  function outcomeOfFailure({ edits, places }: Intent, reading: Reading, past?: PastCall): Outcome {
    if (edits && past?.failed) return "same-failure";
    if (edits) return places === failedPlaces ? "failed-edit" : "failed-question";
    if (reading.fresh > 0) return "new-failure";
    // After something was tried, even other numbers may show that it helped.
    if (past?.failed && past.ranAt < (reading.renumbered ? actedAt : changedAt)) return "recheck";
    if (past?.reading.key === reading.key) return "same-failure";
    if (reading.isBare) return "silent-failure";
    return places === failedPlaces ? "failed-variant" : "failed-question";
  }

  function outcomeOfSuccess({ edits, words, source, offset }: Intent, reading: Reading, past?: PastCall): Outcome {
    const { lines, fresh, renumbered, counts } = reading;
    if (edits) return past ? "repeated-edit" : "change";
    // A footer such as "40 more lines" does not make a known page new.
    if (fresh > 0 || (past ? renumbered > 0 && counts.advanced : renumbered * 4 > lines)) return "news";
    if (!past) {
      const grows = lastWords.length > 1 && lastWords.every((word) => words.has(word));
      const earlier = source ? [...calls.values()].filter(({ intent }) => intent.source === source) : [];
      const rereads = earlier.length > 0;
      // A later page of a log, or another shard of a test suite, may well read like the last.
      const overlaps = earlier.some((page) => offset + 1 < page.intent.offset + page.reading.lines);
      if (grows || (overlaps && lines >= MIN_PAGE_LINES && !(words.size && renumbered))) return "reworded";
      if (reading.isBare) return "receipt";
      return rereads || reading.isCopy || lines >= MIN_PAGE_LINES ? "known-answer" : "known-lines";
    }
    if (past.ranAt < actedAt) return "recheck";
    if (past.reading.key === reading.key) return "repeat";
    return renumbered > 0 && (renumbered < lines || counts.steady) ? "noisy-repeat" : "wandering";
  }

  function outcomeOf(call: CompletedToolCall, intent: Intent, reading: Reading, past?: PastCall): Outcome {
    if (exemptTools.includes(call.name)) return "change";
    if (intent.doesNothing) return intent.edits ? "no-op-edit" : "do-nothing";
    const changed = call.workspace === "changed" || (!past && call.workspace !== "same" && intent.editsInShell);
    if (changed && !intent.edits) return call.isError && past?.failed && !reading.fresh ? "busy-failure" : "change";
    if (call.isError) return outcomeOfFailure(intent, reading, past);
    const outcome = outcomeOfSuccess(intent, reading, past?.failed ? undefined : past);
    const recalls = reading.recalled > 0 && barrenCompactions <= MAX_BARREN_COMPACTIONS && !intent.edits;
    return recalls && idlenessOf(outcome) ? "recheck" : outcome;
  }

  return {
    record(call: CompletedToolCall): Progress {
      now++;
      const intent = intentOf(call);
      const [past, failed] = [calls.get(intent.key), Boolean(call.isError)];
      const reading = memory.read(call, past?.reading);
      let outcome = outcomeOf(call, intent, reading, past);
      const moved = outcome === "change" || outcome === "news";
      if (moved) pacing.restart();
      const pace = pacing.record(intent, call.seconds);
      const polls = past ? pace === "waited" || pace === "paid" : pace === "waited" && !moved;
      if (polls && !intent.edits && !intent.doesNothing) outcome = "poll";

      if (moved) barrenCompactions = 0;
      if (failed) failedPlaces = intent.places;
      if (outcome === "change" || outcome === "busy-failure") changedAt = actedAt = now;
      if (outcome === "receipt") actedAt = now;
      // A change elsewhere does not cure an edit that keeps failing.
      for (const other of outcome === "change" ? calls.values() : [])
        if (!(other.failed && other.intent.edits) || other.intent.places === intent.places) other.repeats = 0;

      // A command whose error names its own subject may be going through a list.
      const mayBeWork =
        call.workspace === "unknown" || (outcome === "failed-variant" && intent.words.size && reading.renumbered);
      const fullProof = idlenessOf(outcome)?.proof ?? UNSURE;
      const proof = pace === "slow" ? UNSURE : Math.min(fullProof, mayBeWork ? LIKELY : SURE);
      if (proof === UNSURE && outcome !== "recheck") learntAt = now;
      const repeats = fullProof && past?.failed === failed && !outcome.startsWith("failed-") ? past.repeats + 1 : 0;
      lastWords = [...intent.words];
      intent.words.clear();
      calls.delete(intent.key);
      calls.set(intent.key, { outcome, repeats, proof, intent, reading, failed, ranAt: now });
      if (calls.size > MAX_CALLS) calls.delete(calls.keys().next().value as number);
      return { outcome, repeats, proof };
    },

    /** `futile`: it was just seen to add nothing, and nothing has happened since. `fair`: a poll, exempt or asked for. */
    prospectOf(call: ToolCall, askedRuns: number): "futile" | "fair" | "open" {
      const intent = intentOf(call);
      const past = calls.get(intent.key);
      if (exemptTools.includes(call.name) || (past?.repeats && past.repeats < askedRuns)) return "fair";
      if (intent.doesNothing) return "futile";
      if (!intent.edits && pacing.allows(intent)) return "fair";
      // A longer timeout may cure a failure.
      if (!past?.repeats || past.proof < SURE || (past.failed && past.intent.timeout !== intent.timeout)) return "open";
      return past.ranAt > learntAt ? "futile" : "open";
    },

    /** Returns whether what the compaction removed counts as new again. */
    noteCompaction(): boolean {
      memory.noteCompaction();
      if (++barrenCompactions > MAX_BARREN_COMPACTIONS) return false;
      learntAt = now;
      return true;
    },
  };
}
