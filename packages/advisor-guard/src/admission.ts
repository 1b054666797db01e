import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type AdviceDecision, type AdviceGate, createAdviceGate } from "@pi-guards/guard-core/advice";
import type { Fate, Log } from "./log.ts";
import type { Note } from "./note.ts";
import type { AdvisorGuard } from "./settings.ts";

export type Admission = ReturnType<typeof createAdmission>;

/** The session's gate, with every decision logged. */
export function createAdmission(guard: AdvisorGuard, log: Log) {
  let gate: AdviceGate<Note> | undefined;
  let isReplaying = false;

  /** Logs a note's fate, and returns whether it may be stale. */
  function record({ note, severity, origin }: Note, fate: Fate & { earlier?: string }): boolean {
    const isStale = (fate.outcome === "delivered" || fate.outcome === "shown") && (origin?.isStale() ?? false);
    log.add({ note, severity, ...fate, ...(isStale && { isStale }) });
    return isStale;
  }

  // The gate's "delivered" is not logged: the note has yet to reach the agent.
  function onDecision(decision: AdviceDecision<Note>): void {
    if (isReplaying) return;
    const { advice, outcome, reason } = decision;
    if (outcome === "held") record(advice, { outcome, reason });
    if (outcome === "undelivered") record(advice, { outcome: "shown", reason: reason === "flushed" ? "late" : reason });
    if (outcome === "dropped")
      record(advice, { outcome, reason, ...(reason === "reworded" && { earlier: decision.earlier }) });
  }

  /** Runs one update through the gate. The notes released may include ones held earlier. */
  function admit(notes: readonly Note[]) {
    const current = gate ?? createAdviceGate<Note>({ ...guard.settings, onDecision });
    gate = current;
    current.beginUpdate();
    const decisions = notes.map((note) => current.submit(note));
    return { decisions, released: current.endUpdate() };
  }

  /** A reload keeps the transcript, so what was said before it still counts as said. */
  function remember(ctx: ExtensionContext): void {
    const branch = ctx.sessionManager.getBranch();
    const lines = log.read(branch.slice(branch.findLastIndex((entry) => entry.type === "compaction") + 1));
    isReplaying = true;
    for (const { note, severity, outcome } of lines) {
      if (outcome === "delivered" || outcome === "shown") admit([{ note, severity }]);
    }
    isReplaying = false;
  }

  guard.on("session_start", ({ reason }, ctx) => {
    if (reason === "reload") remember(ctx);
  });

  return { admit, record, flush: () => void gate?.flush(), reset: () => void gate?.reset() };
}
