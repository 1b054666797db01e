import { DEFAULT_WRITE_LIMITS, type WriteLimits } from "../size.ts";
import { changeOf, type Draft, newDraft } from "./draft.ts";
import { draftOf, placeCall, placeCut, placePart, replacesUnnamed } from "./placing.ts";
import { type DraftDecision, type DraftEvent, type DraftState, type FileRef, UNNAMED } from "./protocol.ts";

export type DraftStep = { state: DraftState; decision: DraftDecision };
export type DraftLimits = Partial<Pick<WriteLimits, "maxDraftChars" | "maxStalledRounds">>;

const SETBACK = { halted: true, setback: true };

const quietly = (state: DraftState): DraftStep => ({ state, decision: { action: "none" } });
const mark = (state: DraftState, marks: DraftState["reply"]) => ({ ...state, reply: { ...state.reply, ...marks } });

function note(state: DraftState, key: string, attempts: DraftState["attempts"][string]): DraftState {
  return { ...state, attempts: { ...state.attempts, [key]: attempts } };
}

function withDraft(state: DraftState, key: string, draft: Draft | undefined): DraftState {
  const { [key]: _old, ...others } = state.drafts;
  return { ...state, drafts: draft ? { ...others, [key]: draft } : others };
}

function judgeCommit(state: DraftState, { key, base, exists }: FileRef, harm: boolean): DraftDecision {
  const draft = draftOf(state, key);
  if (!draft || key === UNNAMED) return { action: "refuse", reason: "no-draft" };
  if (draft.held === "shell") return { action: "refuse", reason: "shell" };
  if (draft.aside) return { action: "ask", reason: "seam", key, draft };
  if (draft.end === "cut") return { action: "ask", reason: "unfinished", key, draft };
  // An edit's old text shows by itself whether it still applies.
  const unseen = !draft.edit && (base === undefined || (draft.base === undefined && exists !== false));
  if (!draft.edit && !unseen && base !== (draft.base ?? base)) return { action: "refuse", reason: "changed" };
  if (draft.warned || !(harm || unseen)) return { action: "write", change: changeOf(draft) };
  return { action: "ask", reason: harm ? "harm" : "unseen", key, draft: { ...draft, warned: true } };
}

/** Stores what a decision did to a draft, and whether the reply got anywhere. `ended`: the model ended its own text. */
function apply(before: DraftState, decision: DraftDecision, ended: boolean): DraftStep {
  if (decision.action === "write") {
    const named = "content" in decision.change && replacesUnnamed(before, decision.change.content);
    return { state: named ? withDraft(before, UNNAMED, undefined) : before, decision };
  }
  if (!("key" in decision)) return { state: mark(before, SETBACK), decision };
  const { action, reason, key, draft } = decision;
  const attempts = before.attempts[key] ?? { furthest: 0 };
  const size = draft.chars + (draft.edit?.earlier.reduce((sum, { newText }) => sum + newText.length + 1, 0) ?? 0);
  const grew = draft.parts.length > 1 && draft.chars > (draftOf(before, key)?.chars ?? 0);
  const gained = before.reply.gained || grew || size > attempts.furthest;
  const inOrder = ended && action === "keep" && reason === "added";
  const named = key !== UNNAMED && !draft.edit && replacesUnnamed(before, draft.parts[0] ?? "");
  const stored = withDraft(named ? withDraft(before, UNNAMED, undefined) : before, key, draft);
  const state = note(stored, key, { ...attempts, furthest: Math.max(attempts.furthest, size) });
  return { state: mark(state, inOrder ? { gained } : { gained, ...SETBACK }), decision };
}

function drop(state: DraftState, key: string): DraftStep {
  const draft = draftOf(state, key);
  return draft ? { state: withDraft(state, key, undefined), decision: { action: "drop", draft } } : quietly(state);
}

/** Each draft that the model worked on since the user's last message earns one reminder. */
function remind(state: DraftState): DraftStep {
  const attempts = { ...state.attempts };
  const drafts = Object.entries(state.drafts).flatMap(([key, draft]) => {
    if (!attempts[key] || attempts[key].reminded) return [];
    attempts[key] = { ...attempts[key], reminded: true };
    return [draft];
  });
  return drafts.length > 0 ? { state: { ...state, attempts }, decision: { action: "remind", drafts } } : quietly(state);
}

/**
 * The draft protocol. The caller changes a file only on the action `write`, and runs no further call of a reply once
 * `state.reply.halted` is set.
 */
export function reduceDrafts(state: DraftState, event: DraftEvent, limits: DraftLimits = {}): DraftStep {
  const { maxDraftChars, maxStalledRounds } = { ...DEFAULT_WRITE_LIMITS, ...limits };
  const within = (decision: DraftDecision): DraftDecision =>
    "key" in decision && Math.max(decision.draft.chars, decision.draft.aside?.text.length ?? 0) > maxDraftChars
      ? { action: "refuse", reason: "too-large" }
      : decision;
  switch (event.type) {
    case "user-message":
      return quietly({ ...state, attempts: {}, reply: {}, stalls: 0, calm: 0 });
    case "reply": {
      const { setback, gained } = state.reply;
      const calm = setback ? 0 : state.calm + 1;
      // After as many calm replies as it takes to stall, the model has moved on.
      const stalls = gained || calm >= maxStalledRounds ? 0 : state.stalls + (setback ? 1 : 0);
      return quietly({ ...state, reply: {}, stalls, calm });
    }
    case "call":
      return apply(state, within(placeCall(state, event)), false);
    case "cut":
      return apply(state, within(placeCut(state, event)), false);
    case "lost":
      return quietly(mark(state, SETBACK));
    case "part":
      return apply(state, within(placePart(state, event)), event.end === "open" || event.end === "closed");
    case "commit":
      return apply(state, judgeCommit(state, event.file, event.harm), false);
    case "seen": {
      const draft = draftOf(state, event.file.key);
      return quietly(draft ? withDraft(state, event.file.key, { ...draft, base: event.file.base }) : state);
    }
    case "landed": {
      const { key } = event.file;
      const noted = draftOf(state, key) ? note(state, key, { furthest: 0, landed: true }) : state;
      return drop(mark(noted, { gained: true }), key);
    }
    case "discard": {
      const { key } = event.file;
      const old = draftOf(state, key);
      if (!event.keepWrite || !old?.aside?.write) return drop(state, old ? key : UNNAMED);
      const { path, base, aside } = old;
      const draft = newDraft({ path, base, end: aside.end, held: "call" }, { content: aside.text });
      return { state: withDraft(state, key, draft), decision: { action: "keep", reason: "replaced", key, draft } };
    }
    case "finish":
      return remind(state);
  }
}
