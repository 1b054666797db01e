// The one way to ask again after a final reply. See docs/adr/0007-only-proof-takes-something-away.md.
import type {
  BoundaryState,
  CustomMessageEntryDraft,
  ExtensionAPI,
  ExtensionContext,
  SessionBoundaryDraft,
  TurnEndEvent,
} from "@earendil-works/pi-coding-agent";
import { isWork, replacesAnswer } from "@pi-guards/guard-core/internal/recovery/second-look";
import { notify } from "./notify.ts";
import { sessionState } from "./shared-state.ts";
import { type Answer, finalReplyOf, type Placed, placedMessages, removal, restoreAnswer } from "./standing-answer.ts";
import type { StepHandler } from "./subscribe.ts";

/** The guards of a session share one look: a second doubt joins the first. */
interface Look {
  answer: Answer;
  worked: boolean;
  /** The doubt is about a change that was not made, so reading is no work. */
  wantsChange: boolean;
  /** The reply that was doubted last. */
  askedAbout?: string;
  doubts: Set<string>;
  /** Whether the user was shown a question, and so may refer to it later. */
  wasShown: boolean;
  /** Set as the run is about to settle. A guard that asks again after that takes it back. */
  verdict?: { stands: boolean; edits: SessionBoundaryDraft[]; laterText: string } | undefined;
}

type Hooks = { on: ExtensionAPI["on"]; afterStep(handler: StepHandler): void };
type DoubtOptions = { setAside?: Placed[]; wantsChange?: boolean | undefined };

const MAX_QUOTED_CHARS = 2000;

const stateOf = (ctx: ExtensionContext) =>
  sessionState(ctx, "second-look", (): { look?: Look | undefined; stood?: boolean } => ({}));

/** Whether the last run ended on a doubted reply that stood. What failed after that reply does not fail the run. */
export const answerStood = (ctx: ExtensionContext) => stateOf(ctx).stood === true;

function judge(look: Look, event: BoundaryState, ctx: ExtensionContext) {
  const later = finalReplyOf(placedMessages(event, ctx).at(-1)?.message);
  const stands = !replacesAnswer(finalReplyOf(look.answer.reply.message), later, look.worked);
  // What the user has read in a UI stays in the context, unless it took the place of something that must come back.
  const isOnScreen = ctx.mode === "tui" || (ctx.hasUI && look.wasShown);
  const staysAsIs = isOnScreen && look.answer.setAside.length === 0;
  const edits = stands && !staysAsIs ? restoreAnswer(look.answer, look.worked, event, ctx) : [];
  look.verdict = { stands, edits, laterText: edits.length > 0 ? later.text.trim() : "" };
  return { entries: [...event.entries, ...edits] };
}

function report({ verdict, doubts, answer }: Look, ctx: ExtensionContext): void {
  if (!verdict?.stands || (ctx.mode === "tui" && verdict.edits.length === 0)) return;
  const isNews =
    ctx.mode !== "tui" && verdict.laterText && verdict.laterText !== finalReplyOf(answer.reply.message).text.trim();
  const later = isNews ? `\nAsked again, the model said: ${verdict.laterText.slice(0, MAX_QUOTED_CHARS)}` : "";
  notify(ctx, `${[...doubts].join(" ")} Asking again brought no new answer, so the first stands.${later}`, "warning");
}

/** An aborted run has no `agent_before_settle`, and neither has a reply that a queued message follows. */
function endsEarly(look: Look, event: TurnEndEvent, ctx: ExtensionContext): boolean {
  if (ctx.signal?.aborted) return true;
  const isFinal = event.toolResults.length === 0 && !event.continue && look.askedAbout !== event.messageEntryId;
  const isKept = placedMessages(event, ctx).at(-1)?.id === event.messageEntryId;
  return isFinal && isKept && event.context.pendingMessages[0]?.role === "user";
}

/** Pi copies the session for each boundary handler, so these exist only while a look is open. */
function follow({ on, afterStep }: Hooks, look: Look, ctx: ExtensionContext): void {
  const state = stateOf(ctx);
  const end = (now: ExtensionContext) => {
    for (const unsubscribe of subscriptions) unsubscribe();
    state.look = undefined;
    report(look, now);
  };
  const judgeEarly: StepHandler = (event, now) =>
    state.look === look && endsEarly(look, event, now) ? judge(look, event, now) : undefined;
  state.look = look;
  const subscriptions = [
    on("tool_result", (result) => {
      look.worked ||= isWork(result, look.wantsChange);
    }),
    on("message_end", ({ message }, now) => {
      // The user has moved on, or another extension has kept the run going.
      if (message.role === "user" || look.verdict) return end(now);
      // Added only now, so that it runs after the handler that may ask again.
      if (message.role === "assistant") afterStep(judgeEarly);
    }),
    on("agent_before_settle", (event, now) => (event.continue ? undefined : judge(look, event, now))),
    on("agent_settled", (_event, now) => {
      state.stood = Boolean(look.verdict?.edits.length);
      end(now);
    }),
  ];
}

export type SecondLook = ReturnType<typeof createSecondLook>;

export function createSecondLook(name: string, hooks: Hooks, onAsk: () => void) {
  hooks.on("agent_start", (_event, ctx) => {
    stateOf(ctx).stood = false;
  });

  /**
   * Keeps the last reply as the run's answer while the caller asks again. `setAside` leaves the context, and comes back
   * if the reply stands. Returns the entries for the boundary's result.
   */
  function doubt(event: BoundaryState, ctx: ExtensionContext, sentence: string, options: DoubtOptions = {}) {
    const { setAside = [], wantsChange = false } = options;
    const open = stateOf(ctx).look;
    const undone = open?.verdict?.edits ?? [];
    const last = placedMessages(event, ctx).findLast(({ message }) => message.role === "assistant");
    if (last?.message.role !== "assistant") return event.entries;
    const earlier = new Set(ctx.sessionManager.getBranch().map(({ id }) => id));
    const answer = { reply: { id: last.id, message: last.message }, setAside, earlier };
    const fresh = { answer, worked: false, wantsChange, doubts: new Set<string>(), wasShown: false };
    const look: Look = open ?? fresh;
    if (!open) follow(hooks, look, ctx);
    else if (
      undone.length === 0 &&
      replacesAnswer(finalReplyOf(look.answer.reply.message), finalReplyOf(last.message), look.worked)
    )
      Object.assign(look, fresh);
    look.verdict = undefined;
    look.askedAbout = last.id;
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
