// The one way to ask again after a final reply. See docs/adr/0007-only-proof-takes-something-away.md.
import type {
  BoundaryState,
  CustomMessageEntryDraft,
  ExtensionAPI,
  ExtensionContext,
  SessionBoundaryDraft,
} from "@earendil-works/pi-coding-agent";
import { isWork, replacesAnswer } from "@pi-guards/guard-core/internal/recovery/second-look";
import { notify } from "./notify.ts";
import { sessionState } from "./shared-state.ts";
import { type Answer, finalReplyOf, type Placed, placedMessages, removal, restoreAnswer } from "./standing-answer.ts";

/** The guards of a session share one look: a second doubt joins the first. */
interface Look {
  answer: Answer;
  worked: boolean;
  doubts: Set<string>;
  /** Whether the user was shown a question, and so may refer to it later. */
  wasShown: boolean;
  /** Set as the run is about to settle. A guard that asks again after that takes it back. */
  verdict?: { stands: boolean; edits: SessionBoundaryDraft[]; laterText: string } | undefined;
}

const MAX_QUOTED_CHARS = 2000;

const stateOf = (ctx: ExtensionContext) =>
  sessionState(ctx, "second-look", (): { look?: Look | undefined; stood?: boolean } => ({}));

/** Whether the last run ended on a doubted reply that stood. What failed after that reply does not fail the run. */
export const answerStood = (ctx: ExtensionContext) => stateOf(ctx).stood === true;

function judge(look: Look, event: BoundaryState, ctx: ExtensionContext) {
  const later = finalReplyOf(placedMessages(event, ctx).at(-1)?.message);
  const stands = !replacesAnswer(finalReplyOf(look.answer.reply.message), later, look.worked);
  // What the user has read in a UI stays in the context.
  const isOnScreen = ctx.mode === "tui" || (ctx.hasUI && look.wasShown);
  const edits = stands && !isOnScreen ? restoreAnswer(look.answer, look.worked, event, ctx) : [];
  look.verdict = { stands, edits, laterText: edits.length > 0 ? later.text.trim() : "" };
  return { entries: [...event.entries, ...edits] };
}

function report({ verdict, doubts, answer }: Look, ctx: ExtensionContext): void {
  if (!verdict?.stands || ctx.mode === "tui") return;
  const isNews = verdict.laterText && verdict.laterText !== finalReplyOf(answer.reply.message).text.trim();
  const later = isNews ? `\nAsked again, the model said: ${verdict.laterText.slice(0, MAX_QUOTED_CHARS)}` : "";
  notify(ctx, `${[...doubts].join(" ")} Asking again brought no new answer, so the first stands.${later}`, "warning");
}

/** Pi copies the session for each boundary handler, so these exist only while a look is open. */
function follow(on: ExtensionAPI["on"], look: Look, ctx: ExtensionContext): void {
  const state = stateOf(ctx);
  const end = (now: ExtensionContext) => {
    for (const unsubscribe of subscriptions) unsubscribe();
    state.look = undefined;
    report(look, now);
  };
  state.look = look;
  const subscriptions = [
    on("message_end", ({ message }, now) => {
      if (message.role === "toolResult") look.worked ||= isWork(message);
      // The user has moved on, or another extension has kept the run going.
      if (message.role === "user" || look.verdict) end(now);
    }),
    on("agent_before_settle", (event, now) => (event.continue ? undefined : judge(look, event, now))),
    // An aborted run has no `agent_before_settle`.
    on("turn_end", (event, now) => (now.signal?.aborted && !now.hasUI ? judge(look, event, now) : undefined)),
    on("agent_settled", (_event, now) => {
      state.stood = Boolean(look.verdict?.edits.length);
      end(now);
    }),
  ];
}

export type SecondLook = ReturnType<typeof createSecondLook>;

export function createSecondLook(name: string, on: ExtensionAPI["on"], onAsk: () => void) {
  on("agent_start", (_event, ctx) => {
    stateOf(ctx).stood = false;
  });

  /**
   * Keeps the last reply as the run's answer while the caller asks again. `setAside` leaves the context, and comes back
   * if the reply stands. Returns the entries for the boundary's result.
   */
  function doubt(event: BoundaryState, ctx: ExtensionContext, sentence: string, setAside: Placed[] = []) {
    const open = stateOf(ctx).look;
    const undone = open?.verdict?.edits ?? [];
    const last = placedMessages(event, ctx).findLast(({ message }) => message.role === "assistant");
    if (last?.message.role !== "assistant") return event.entries;
    const earlier = new Set(ctx.sessionManager.getBranch().map(({ id }) => id));
    const answer = { reply: { id: last.id, message: last.message }, setAside, earlier };
    const fresh = { answer, worked: false, doubts: new Set<string>(), wasShown: false };
    const look: Look = open ?? fresh;
    if (!open) follow(on, look, ctx);
    else if (
      undone.length === 0 &&
      replacesAnswer(finalReplyOf(look.answer.reply.message), finalReplyOf(last.message), look.worked)
    )
      Object.assign(look, fresh);
    look.verdict = undefined;
    look.doubts.add(`${name}: ${sentence}`);
    onAsk();
    return [...event.entries.filter((entry) => !undone.includes(entry)), ...setAside.map(removal)];
  }

  return {
    doubt,
    /** Whether a run that is about to settle may be asked to go on. */
    isOpen: (event: BoundaryState, ctx: ExtensionContext) =>
      event.outcome === "completed" && !event.continue && !ctx.hasPendingMessages(),
    /** Sends `message` and asks for one more reply. Return its result from `agent_before_settle`. */
    take(
      event: BoundaryState,
      ctx: ExtensionContext,
      question: { message: Omit<CustomMessageEntryDraft, "type">; doubt: string },
    ) {
      const entries = doubt(event, ctx, question.doubt);
      const { look } = stateOf(ctx);
      if (look) look.wasShown ||= question.message.display;
      return { entries: [...entries, { type: "custom_message" as const, ...question.message }], continue: true };
    },
  };
}
