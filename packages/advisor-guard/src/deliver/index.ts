// Deliver: takes the notes that the gate released to the agent. The user is shown those that have to wait.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Log } from "../log.ts";
import { mostSevereFirst, type Note } from "../note.ts";
import { isOver, mayWake } from "../phase.ts";
import type { StalenessOf } from "../see/staleness.ts";
import type { AdvisorGuard } from "../settings.ts";
import { oneLine } from "../text.ts";
import type { UserTurn } from "../user-turn.ts";
import { advisoryOf, presentAdvisories } from "./advisory.ts";

/** More would bury the user's message. */
const MAX_NOTES_WITH_PROMPT = 3;

export type Delivery = ReturnType<typeof createDelivery>;

export function createDelivery(guard: AdvisorGuard, turn: UserTurn, log: Log, takeHeldNotes: () => Note[]) {
  const wasShown = new WeakSet<Note>();
  let outbox: Note[] = [];
  let subscriptions: (() => void)[] = [];

  const deliver = (note: Note, reason: "boundary" | "wake" | "prompt") =>
    advisoryOf(note, log.add(note, { outcome: "delivered", reason }), reason === "wake");

  function takeWakingBlocker(ctx: ExtensionContext): Note | undefined {
    if (!mayWake(turn.phase) || ctx.hasPendingMessages()) return undefined;
    const blocker = outbox.find(
      (note) => note.severity === "blocker" && note.wakesIn === turn.number && !wasShown.has(note) && !note.isStale?.(),
    );
    if (!blocker || !turn.budget.takeWake()) return undefined;
    // The run counts as started, though Pi has yet to say so.
    turn.advance("start");
    setOutbox(outbox.filter((note) => note !== blocker));
    return blocker;
  }

  const subscribe = () => [
    guard.on("turn_end", (event, ctx) => {
      // After a reply with no tool calls, a message would force another reply or hide the answer from `pi -p`.
      if (event.toolResults.length === 0 || event.outcome !== "completed" || ctx.signal?.aborted) return;
      const drafts = setOutbox([]).map((note) => ({ type: "custom_message" as const, ...deliver(note, "boundary") }));
      log.publish(ctx);
      return { entries: [...event.entries, ...drafts] };
    }),
    guard.on("agent_before_settle", (event, ctx) => {
      const mayPutOff = ctx.hasUI || guard.settings.finalWaitMs !== 0;
      const blocker = mayPutOff && guard.secondLook.isOpen(event, ctx) && takeWakingBlocker(ctx);
      if (!blocker) return undefined;
      const message = deliver(blocker, "wake");
      log.publish(ctx);
      return guard.secondLook.take(event, ctx, {
        message,
        doubt: `The watcher raised a blocker: ${oneLine(blocker.note)}`,
      });
    }),
  ];

  /** Returns the notes replaced. Pi copies the session for each boundary handler, so ours exist only while one waits. */
  function setOutbox(notes: Note[]): Note[] {
    const replaced = outbox;
    outbox = notes;
    if (notes.length === 0) for (const unsubscribe of subscriptions.splice(0)) unsubscribe();
    else if (subscriptions.length === 0) subscriptions = subscribe();
    return replaced;
  }

  function show(notes: readonly Note[], reason: "late" | "next-prompt" | "reset"): void {
    for (const note of notes) {
      if (!wasShown.has(note)) log.add(note, { outcome: "shown", reason });
      wasShown.add(note);
    }
  }

  function queue(notes: readonly Note[]): void {
    // A note for another extension's tool can only be shown, since only the model can call that tool.
    const foreign = notes.filter(({ isStale }) => !isStale);
    show(foreign, "late");
    setOutbox([...outbox, ...notes.filter(({ isStale }) => isStale)]);
  }

  function deliverAfterRun(ctx: ExtensionContext): void {
    // Without a UI, a settled run is over. A user who is typing is about to take over.
    const isListening = ctx.hasUI && ctx.isIdle() && !ctx.ui.getEditorText().trim();
    const blocker = isListening && takeWakingBlocker(ctx);
    if (blocker) {
      guard.pi.sendMessage(deliver(blocker, "wake"), { triggerTurn: true });
      return;
    }
    queue(takeHeldNotes());
    // A note that the user was told would be sent keeps its place.
    const waiting = outbox.toSorted(
      (a, b) => Number(wasShown.has(b)) - Number(wasShown.has(a)) || mostSevereFirst(a, b),
    );
    setOutbox(waiting.slice(0, MAX_NOTES_WITH_PROMPT));
    show(outbox, "next-prompt");
    show(waiting, "late");
  }

  presentAdvisories(guard);
  guard.on("agent_settled", (_event, ctx) => {
    deliverAfterRun(ctx);
    log.publish(ctx);
  });
  guard.on("input", (_event, ctx) => {
    if (outbox.length === 0 || !guard.enabled || !isOver(turn.phase)) return;
    for (const note of setOutbox([])) guard.pi.sendMessage(deliver(note, "prompt"), { deliverAs: "nextTurn" });
    log.publish(ctx);
  });

  return {
    /** Queues notes for the next step or prompt. */
    send(notes: readonly Note[], ctx: ExtensionContext): void {
      queue(notes);
      if (isOver(turn.phase)) deliverAfterRun(ctx);
    },
    /** Queues the notes that an earlier Pi showed the user and kept for the next prompt. */
    restore(ctx: ExtensionContext, isMuted: (note: string) => boolean, stalenessOf: StalenessOf): void {
      const branch = ctx.sessionManager.getBranch();
      const since = branch.slice(branch.findLastIndex((entry) => entry.type === "message") + 1);
      const seenAt = Date.parse(since[0]?.timestamp ?? "");
      const notes = log
        .read(since)
        .filter(({ reason, note }) => reason === "next-prompt" && !isMuted(note))
        .map(({ note, severity }) => ({ note, severity, isStale: stalenessOf(note, ctx.cwd, seenAt) }));
      for (const note of notes) wasShown.add(note);
      queue(notes.slice(0, MAX_NOTES_WITH_PROMPT));
    },
    withdraw: (text: string) => void setOutbox(outbox.filter(({ note }) => note !== text)),
    /** Gives up on the waiting notes. `keepShown` keeps those that the user expects the agent to get. */
    reset({ keepShown = false } = {}): void {
      show(setOutbox(keepShown ? outbox.filter((note) => wasShown.has(note)) : []), "reset");
    },
  };
}
