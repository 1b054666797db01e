// Gate: puts each review's notes through guard-core's gate and the judge, and logs every decision.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  type AdviceDecision,
  type AdviceDoubt,
  type AdviceGate,
  type AdviceRuling,
  createAdviceGate,
} from "@pi-guards/guard-core/advice";
import { defineRecords } from "@pi-guards/pi-kit";
import type { Log } from "../log.ts";
import type { Note } from "../note.ts";
import { sinceCompaction } from "../see/session.ts";
import type { AdvisorGuard } from "../settings.ts";
import type { UserTurn } from "../user-turn.ts";
import { gateForeignAdvice } from "./foreign-advise.ts";

/** What a review hands to the gate. */
export interface Findings {
  notes: Note[];
  /** The text that the watcher was shown. */
  work: string;
  stalenessOf(note: string): () => boolean;
  /** Gives each doubt that the judge heard, with the ruling to believe if any. Never rejects. */
  judge(doubts: AdviceDoubt<Note>[]): Promise<Map<AdviceDoubt<Note>, AdviceRuling | undefined>>;
  cancelled: AbortSignal;
}

export type Gate = ReturnType<typeof createGate>;

export function createGate(
  guard: AdvisorGuard,
  turn: UserTurn,
  log: Log,
  release: (notes: Note[], ctx: ExtensionContext) => void,
) {
  const mutes = defineRecords<{ notes: string[] }>(guard.pi, { type: `${guard.name}:muted`, version: 1 });
  const dropped = new WeakSet<Note>();
  let gate: AdviceGate<Note> | undefined;
  let muted: string[] = [];
  let isReplaying = false;
  /** The `cancelled` signal of the review whose judge is at work. */
  let judging: AbortSignal | undefined;

  // The gate's "delivered" is not logged, since the note has yet to reach the agent.
  function onDecision(decision: AdviceDecision<Note>): void {
    if (isReplaying) return;
    const { advice, outcome, reason } = decision;
    if (outcome === "held") log.add(advice, { outcome, reason });
    if (outcome === "undelivered")
      log.add(advice, { outcome: "shown", reason: reason === "flushed" ? "late" : reason });
    if (outcome !== "dropped") return;
    dropped.add(advice);
    const judged = "isJudged" in decision && { isJudged: decision.isJudged };
    log.add(advice, { outcome, reason, ...judged, ...(reason === "reworded" && { earlier: decision.earlier }) });
  }

  function open(): AdviceGate<Note> {
    if (!gate) {
      gate = createAdviceGate<Note>({ extraFiller: guard.settings.extraFiller, onDecision });
      reset();
    }
    gate.setLimits(guard.settings);
    return gate;
  }

  function reset(): void {
    gate?.reset();
    for (const note of muted) gate?.mute(note);
  }

  /** Releases every held note, unless a judge is still at work. */
  function drain(): Note[] {
    const released = judging?.aborted === false ? [] : (gate?.endUpdate() ?? []);
    return released.length > 0 ? [...released, ...drain()] : [];
  }

  /** Resolves to whether any note was more than noise. */
  async function admit({ notes, work, stalenessOf, judge, cancelled }: Findings, ctx: ExtensionContext) {
    const current = open();
    current.beginUpdate({ work });
    const submitted = notes.map((note) => current.submit(note).advice);
    for (const note of submitted) if (!dropped.has(note)) note.isStale = stalenessOf(note.note);
    const doubts = current.doubts();
    judging = cancelled;
    const rulings = await judge(doubts);
    if (cancelled.aborted) return false;
    judging = undefined;
    for (const doubt of doubts) {
      const ruling = rulings.get(doubt);
      if (ruling) current.settle(doubt, ruling);
      // The user may have overruled this point, so it wakes nobody before a judge has heard it.
      if (doubt.isAnswered && !rulings.has(doubt)) doubt.advice.wakesIn = undefined;
    }
    release(current.endUpdate(), ctx);
    return submitted.some((note) => !dropped.has(note));
  }

  turn.onBegin(() => gate?.beginUserTurn());
  gateForeignAdvice(guard, log, open, release);
  guard.on("session_start", ({ reason }, ctx) => {
    muted = mutes.read(ctx.sessionManager.getEntries()).at(-1)?.notes ?? [];
    if (reason !== "reload" && reason !== "startup") return;
    // The conversation goes on, so what was said in it still counts as said.
    isReplaying = true;
    const told = log.read(sinceCompaction(ctx)).filter(({ outcome }) => outcome === "delivered" || outcome === "shown");
    for (const [note, severity] of new Map(told.map((line) => [line.note, line.severity]))) {
      open().submit({ note, severity });
      open().flush();
    }
    isReplaying = false;
  });

  return {
    admit,
    drain,
    reset,
    flush: () => void gate?.flush(),
    isMuted: (note: string) => muted.includes(note),
    mute(note: string): void {
      muted = [...new Set([...muted, note])];
      mutes.append({ notes: muted });
      gate?.mute(note);
    },
    /** Returns how many findings were muted. It clears the gate, which cannot forget single notes. */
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
