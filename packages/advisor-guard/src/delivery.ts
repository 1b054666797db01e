import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { BoundaryResult, BoundaryState, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { ADVICE_SEVERITIES, type Advice } from "@pi-guards/guard-core/advice";
import { renderCard, type Versioned } from "@pi-guards/pi-kit";
import type { Admission } from "./admission.ts";
import { advisoryCard, advisoryText } from "./messages.ts";
import type { Note } from "./note.ts";
import type { AdvisorGuard } from "./settings.ts";
import type { UserTurn } from "./user-turn.ts";

export const ADVISORY_TYPE = "advisor-guard:advisory";
const ADVISORY_VERSION = 1;

type AdvisoryDetails = Versioned<Advice & { isStale: boolean }>;
export type Delivery = ReturnType<typeof createDelivery>;

const isAnswer = (message?: AgentMessage) => message?.role === "assistant" && message.stopReason === "stop";

/** Takes the notes that the gate released to the agent, or to the user once it is too late for that. */
export function createDelivery(
  guard: AdvisorGuard,
  admission: Admission,
  turn: UserTurn,
  publish: (ctx: ExtensionContext) => void,
) {
  let outbox: Note[] = [];
  /** `answered` is a run that ended with a final answer, which is the only kind that may be woken. */
  let run: "working" | "answered" | "stopped" = "stopped";
  let isSettled = true;
  let unsubscribe: (() => void)[] = [];

  function toMessage(note: Note, reason: "boundary" | "wake") {
    const isStale = admission.record(note, { outcome: "delivered", reason });
    const details: AdvisoryDetails = { version: ADVISORY_VERSION, note: note.note, severity: note.severity, isStale };
    return {
      customType: ADVISORY_TYPE,
      content: advisoryText(note, isStale, reason === "wake"),
      display: true,
      details,
    };
  }

  function takeWakingBlocker(ctx: ExtensionContext): Note | undefined {
    if (run !== "answered" || !turn.mayBeWoken || ctx.hasPendingMessages()) return undefined;
    const blocker = outbox.find(
      ({ severity, origin }) => severity === "blocker" && origin?.userTurn === turn.number && !origin.isStale(),
    );
    if (!blocker || !turn.budget.takeWake()) return undefined;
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
      const notes = outbox;
      setOutbox([]);
      return append(event, notes, "boundary", ctx);
    }),
    guard.on("agent_before_settle", (event, ctx) => {
      const blocker = event.outcome === "completed" && !event.continue && takeWakingBlocker(ctx);
      return blocker ? { ...append(event, [blocker], "wake", ctx), continue: true } : undefined;
    }),
  ];

  /** Pi copies the whole session for each boundary handler, so ours exist only while a note is waiting. */
  function setOutbox(notes: Note[]): void {
    outbox = notes;
    if (notes.length === 0) for (const off of unsubscribe.splice(0)) off();
    else if (unsubscribe.length === 0) unsubscribe = subscribe();
  }

  function showToUser(reason: "late" | "reset"): void {
    for (const note of outbox) admission.record(note, { outcome: "shown", reason });
    setOutbox([]);
  }

  function deliverToFinishedAgent(ctx: ExtensionContext): void {
    // A headless run had its chance before it settled, and a user who is typing is about to take over.
    const isListening = ctx.hasUI && ctx.isIdle() && !ctx.ui.getEditorText().trim();
    const blocker = isListening && takeWakingBlocker(ctx);
    if (blocker) {
      isSettled = false;
      guard.pi.sendMessage(toMessage(blocker, "wake"), { triggerTurn: true });
    } else {
      showToUser("late");
      admission.flush();
    }
  }

  guard.on("agent_start", () => {
    run = "working";
    isSettled = false;
  });
  guard.on("agent_end", ({ messages }) => {
    run = isAnswer(messages.at(-1)) ? "answered" : "stopped";
  });
  guard.on("agent_settled", (_event, ctx) => {
    isSettled = true;
    deliverToFinishedAgent(ctx);
    publish(ctx);
  });

  guard.pi.registerMessageRenderer<AdvisoryDetails>(ADVISORY_TYPE, ({ details }, options, theme) => {
    if (details?.version !== ADVISORY_VERSION || !ADVICE_SEVERITIES.includes(details.severity)) return undefined;
    return renderCard(advisoryCard(details, details.isStale), options, theme);
  });

  return {
    /** Queues notes for the next boundary. */
    send(notes: readonly Note[], ctx: ExtensionContext): void {
      // Another extension's note was meant for its own tool, which only the model can call.
      for (const note of notes) if (!note.origin) admission.record(note, { outcome: "shown", reason: "late" });
      setOutbox([...outbox, ...notes.filter((note) => note.origin)]);
      if (isSettled) deliverToFinishedAgent(ctx);
    },
    reset: () => showToUser("reset"),
  };
}
