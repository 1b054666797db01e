import type { BoundaryResult, BoundaryState, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { ADVICE_SEVERITIES, type Advice } from "@pi-guards/guard-core/advice";
import { renderCard, type Versioned } from "@pi-guards/pi-kit";
import type { Admission } from "./admission.ts";
import { createAnswerKeeper } from "./answer.ts";
import { advisoryCard, advisoryText } from "./messages.ts";
import { mostSevereFirst, type Note } from "./note.ts";
import { isOver, mayWake } from "./phase.ts";
import { ADVISORY_TYPE, foldAdvisories } from "./placement.ts";
import type { AdvisorGuard } from "./settings.ts";
import type { UserTurn } from "./user-turn.ts";

const ADVISORY_VERSION = 1;
/** More would bury the user's message. */
const MAX_NOTES_WITH_PROMPT = 3;

type AdvisoryDetails = Versioned<Advice & { isStale: boolean }>;
export type Delivery = ReturnType<typeof createDelivery>;

/** Takes the notes that the gate released to the agent. The user is shown those that have to wait for a prompt. */
export function createDelivery(
  guard: AdvisorGuard,
  admission: Admission,
  turn: UserTurn,
  publish: (ctx: ExtensionContext) => void,
) {
  const keepAnswer = createAnswerKeeper(guard, turn);
  const wasShown = new WeakSet<Note>();
  let outbox: Note[] = [];
  let unsubscribe: (() => void)[] = [];

  function toMessage(note: Note, reason: "boundary" | "wake" | "prompt") {
    const isStale = admission.record(note, { outcome: "delivered", reason });
    const details: AdvisoryDetails = { version: ADVISORY_VERSION, note: note.note, severity: note.severity, isStale };
    const content = advisoryText(note, isStale, reason === "wake");
    return { customType: ADVISORY_TYPE, content, display: true, details };
  }

  function takeWakingBlocker(ctx: ExtensionContext): Note | undefined {
    if (!mayWake(turn.phase) || ctx.hasPendingMessages()) return undefined;
    const blocker = outbox.find(
      (note) =>
        note.severity === "blocker" &&
        !wasShown.has(note) &&
        note.origin?.userTurn === turn.number &&
        !note.origin.isStale(),
    );
    if (!blocker || !turn.takeWake()) return undefined;
    setOutbox(outbox.filter((note) => note !== blocker));
    return blocker;
  }

  // A result replaces what earlier handlers returned, so their entries are kept.
  function append(
    event: BoundaryState,
    notes: Note[],
    reason: "boundary" | "wake",
    ctx: ExtensionContext,
  ): BoundaryResult {
    const drafts = notes.map((note) => ({ type: "custom_message" as const, ...toMessage(note, reason) }));
    publish(ctx);
    return { entries: [...event.entries, ...drafts] };
  }

  const subscribe = () => [
    guard.on("turn_end", (event, ctx) => {
      // After a reply with no tool calls, a message would force another reply or hide the answer from `pi -p`.
      if (event.toolResults.length === 0 || event.outcome !== "completed" || ctx.signal?.aborted) return;
      return append(event, setOutbox([]), "boundary", ctx);
    }),
    guard.on("agent_before_settle", (event, ctx) => {
      const mayPutOff = ctx.hasUI || guard.settings.finalWaitMs > 0;
      const blocker = mayPutOff && event.outcome === "completed" && !event.continue && takeWakingBlocker(ctx);
      if (!blocker) return undefined;
      if (!ctx.hasUI) keepAnswer(blocker.note, ctx);
      return { ...append(event, [blocker], "wake", ctx), continue: true };
    }),
  ];

  /** Returns the notes replaced. Pi copies the session for each boundary handler, so ours exist only while one waits. */
  function setOutbox(notes: Note[]): Note[] {
    const replaced = outbox;
    outbox = notes;
    if (notes.length === 0) for (const off of unsubscribe.splice(0)) off();
    else if (unsubscribe.length === 0) unsubscribe = subscribe();
    return replaced;
  }

  function show(notes: readonly Note[], reason: "late" | "next-prompt" | "reset"): void {
    for (const note of notes) {
      if (!wasShown.has(note)) admission.record(note, { outcome: "shown", reason });
      wasShown.add(note);
    }
  }

  function queue(notes: readonly Note[]): void {
    // Another extension's note was meant for its own tool, which only the model can call.
    show(
      notes.filter((note) => !note.origin),
      "late",
    );
    setOutbox([...outbox, ...notes.filter((note) => note.origin)]);
  }

  function deliverToFinishedAgent(ctx: ExtensionContext): void {
    // A headless run had its chance before it settled, and a user who is typing is about to take over.
    const isListening = ctx.hasUI && ctx.isIdle() && !ctx.ui.getEditorText().trim();
    const blocker = isListening && takeWakingBlocker(ctx);
    if (blocker) {
      guard.pi.sendMessage(toMessage(blocker, "wake"), { triggerTurn: true });
      return;
    }
    queue(admission.drain());
    // A note that the user was told would be sent keeps its place.
    const waiting = outbox.toSorted(
      (a, b) => Number(wasShown.has(b)) - Number(wasShown.has(a)) || mostSevereFirst(a, b),
    );
    setOutbox(waiting.slice(0, MAX_NOTES_WITH_PROMPT));
    show(outbox, "next-prompt");
    show(waiting, "late");
  }

  guard.on("agent_settled", (_event, ctx) => {
    deliverToFinishedAgent(ctx);
    publish(ctx);
  });
  guard.on("input", (_event, ctx) => {
    if (outbox.length === 0 || !guard.enabled || !isOver(turn.phase)) return;
    for (const note of setOutbox([])) guard.pi.sendMessage(toMessage(note, "prompt"), { deliverAs: "nextTurn" });
    publish(ctx);
  });
  // Also while the guard is off, since its advisories stay in the session.
  guard.on("context", ({ messages }) => {
    const folded = foldAdvisories(messages);
    return folded && { messages: folded };
  });

  guard.pi.registerMessageRenderer<AdvisoryDetails>(ADVISORY_TYPE, ({ details }, options, theme) => {
    if (details?.version !== ADVISORY_VERSION || !ADVICE_SEVERITIES.includes(details.severity)) return undefined;
    return renderCard(advisoryCard(details, details.isStale), options, theme);
  });

  return {
    /** Queues notes for the next step or prompt. */
    send(notes: readonly Note[], ctx: ExtensionContext): void {
      queue(notes);
      if (isOver(turn.phase)) deliverToFinishedAgent(ctx);
    },
    /** Queues notes that an earlier Pi showed the user and kept for the next prompt. */
    restore(notes: readonly Note[]): void {
      for (const note of notes) wasShown.add(note);
      queue(notes.slice(0, MAX_NOTES_WITH_PROMPT));
    },
    withdraw: (text: string) => void setOutbox(outbox.filter(({ note }) => note !== text)),
    /** Gives up on the waiting notes, except with `keepShown` those that the user expects the agent to get. */
    reset({ keepShown = false } = {}): void {
      show(setOutbox(keepShown ? outbox.filter((note) => wasShown.has(note)) : []), "reset");
    },
  };
}
