import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  type AdviceDecision,
  type AdviceGate,
  type AdviceRuling,
  createAdviceGate,
} from "@pi-guards/guard-core/advice";
import { defineRecords } from "@pi-guards/pi-kit";
import type { Log } from "./log.ts";
import type { Fate, Note, NoteDoubt } from "./note.ts";
import type { AdvisorGuard } from "./settings.ts";
import type { UserTurn } from "./user-turn.ts";

export type Admission = ReturnType<typeof createAdmission>;

/** The session's gate, with every decision logged. */
export function createAdmission(guard: AdvisorGuard, log: Log, turn: UserTurn) {
  const mutes = defineRecords<{ notes: string[] }>(guard.pi, { type: `${guard.name}:muted`, version: 1 });
  const dropped = new WeakSet<Note>();
  let gate: AdviceGate<Note> | undefined;
  let muted: string[] = [];
  let isReplaying = false;
  /** Set while an update waits for its judge, and aborted if it never will end. */
  let judging: AbortSignal | undefined;

  /** Logs a note's fate, and returns whether it may be stale. */
  function record({ note, severity, origin }: Note, fate: Fate & { earlier?: string; isJudged?: true }): boolean {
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
    if (outcome !== "dropped") return;
    dropped.add(advice);
    const judged = "isJudged" in decision && { isJudged: decision.isJudged };
    record(advice, { outcome, reason, ...judged, ...(reason === "reworded" && { earlier: decision.earlier }) });
  }

  function open(): AdviceGate<Note> {
    if (!gate) {
      gate = createAdviceGate<Note>({ ...guard.settings, onDecision });
      for (const note of muted) gate.mute(note);
    }
    gate.setLimits(guard.settings);
    return gate;
  }

  /** Starts an update. `work` is what its advisor was shown. The notes that `end` releases may include held ones. */
  function begin(notes: readonly Note[], { work, cancelled }: { work?: string; cancelled?: AbortSignal } = {}) {
    const current = open();
    current.beginUpdate({ work });
    const decisions = notes.map((note) => current.submit(note));
    judging = cancelled ?? judging;
    return {
      decisions,
      doubts: current.doubts(),
      end(rulings: [NoteDoubt, AdviceRuling][] = []) {
        if (judging === cancelled) judging = undefined;
        for (const [doubt, ruling] of rulings) current.settle(doubt, ruling);
        const released = current.endUpdate();
        return { released, isUseful: decisions.some(({ advice }) => !dropped.has(advice)) };
      },
    };
  }

  /** Makes what was said since the last compaction count as said. */
  function remember(ctx: ExtensionContext): void {
    const branch = ctx.sessionManager.getBranch();
    const lines = log.read(branch.slice(branch.findLastIndex((entry) => entry.type === "compaction") + 1));
    const said = new Map(
      lines.filter(({ outcome }) => outcome === "delivered" || outcome === "shown").map((line) => [line.note, line]),
    );
    isReplaying = true;
    for (const { note, severity } of said.values()) {
      open().submit({ note, severity });
      open().flush();
    }
    isReplaying = false;
  }

  /** Releases every held note that the gate would deliver in time. None, while a judge is still at work. */
  function drain(): Note[] {
    const released = judging?.aborted === false ? [] : (gate?.endUpdate() ?? []);
    return released.length > 0 ? [...released, ...drain()] : [];
  }

  function reset(): void {
    gate?.reset();
    for (const note of muted) gate?.mute(note);
  }

  turn.onBegin(() => gate?.beginUserTurn());
  guard.on("session_start", ({ reason }, ctx) => {
    muted = mutes.read(ctx.sessionManager.getEntries()).at(-1)?.notes ?? [];
    // A reload keeps the transcript.
    if (reason === "reload") remember(ctx);
  });

  return {
    begin,
    record,
    reset,
    drain,
    flush: () => void gate?.flush(),
    isMuted: (note: string) => muted.includes(note),
    mute(note: string): void {
      muted = [...new Set([...muted, note])];
      mutes.append({ notes: muted });
      gate?.mute(note);
    },
    /** Returns how many findings were muted. The gate can only forget everything, so they may be raised afresh. */
    unmute(): number {
      const { length } = muted;
      if (length === 0) return 0;
      muted = [];
      mutes.append({ notes: muted });
      reset();
      return length;
    },
  };
}
