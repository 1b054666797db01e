import { DEFAULT_WRITE_LIMITS, type WriteLimits } from "../size.ts";
import { changeOf, type Draft, draftText, newDraft } from "./draft.ts";
import { draftOf, placeCall, placeCut, placePart, replacesUnnamed } from "./placing.ts";
import {
  type Attempts,
  type DraftDecision,
  type DraftEvent,
  type DraftState,
  type FileRef,
  UNNAMED,
} from "./protocol.ts";

export type DraftStep = { state: DraftState; decision: DraftDecision };
export type DraftLimits = Partial<Pick<WriteLimits, "maxDraftChars" | "maxStalledRounds">>;

/** A reply whose calls are whole may be the one that gets through, so it has this many more tries than a cut one. */
const SPARE_WHOLE_REPLIES = 2;

const quietly = (state: DraftState): DraftStep => ({ state, decision: { action: "none" } });
const mark = (state: DraftState, marks: DraftState["reply"]) => ({ ...state, reply: { ...state.reply, ...marks } });

function withAttempts(state: DraftState, keys: string[], update: (old: Attempts) => Attempts): DraftState {
  const updated = keys.map((key) => [key, update(state.attempts[key] ?? { furthest: 0 })]);
  return { ...state, attempts: { ...state.attempts, ...Object.fromEntries(updated) } };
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
  // Refused text may have been meant for any draft, so each counts as worked on.
  if (!("key" in decision))
    return {
      state: mark(
        withAttempts(before, Object.keys(before.drafts), (old) => old),
        { halted: true },
      ),
      decision,
    };
  const { reason, key, draft } = decision;
  const grew = draft.parts.length > 1 && draft.chars > (draftOf(before, key)?.chars ?? 0);
  const gained = before.reply.gained || grew || draft.chars > (before.attempts[key]?.furthest ?? 0);
  const named = key !== UNNAMED && !draft.edit && replacesUnnamed(before, draft.parts[0] ?? "");
  const stored = withDraft(named ? withDraft(before, UNNAMED, undefined) : before, key, draft);
  const state = withAttempts(stored, [key], (old) => ({
    reminder: "due",
    ...old,
    furthest: Math.max(old.furthest, draft.chars),
  }));
  return {
    state: mark(state, ended && reason === "added" ? { gained } : { gained, halted: true, held: key }),
    decision,
  };
}

function drop(state: DraftState, key: string): DraftStep {
  const draft = draftOf(state, key);
  return draft ? { state: withDraft(state, key, undefined), decision: { action: "drop", draft } } : quietly(state);
}

/** Whether the file now begins with the draft's text, or was changed in another way after its draft was found harmful. */
function isNeedless(draft: Draft, { base, text }: FileRef): boolean {
  if (base === undefined || base === draft.base) return false;
  return Boolean((draft.held && draft.warned) || (!draft.edit && text?.startsWith(draftText(draft))));
}

function beginReply(state: DraftState, writes: "whole" | "cut" | undefined, maxStalls: number): DraftStep {
  const { halted, gained } = state.reply;
  const calm = halted ? 0 : state.calm + 1;
  // After as many calm replies as it takes to stall, the model has moved on.
  const stalls = gained || calm >= maxStalls ? 0 : state.stalls + (halted ? 1 : 0);
  const stops = writes && stalls >= maxStalls + (writes === "cut" ? 0 : SPARE_WHOLE_REPLIES);
  return {
    state: { ...state, reply: {}, stalls: stops ? 0 : stalls, calm },
    decision: { action: stops ? "stop" : "none" },
  };
}

function remind(state: DraftState): DraftStep {
  const keys = Object.keys(state.drafts).filter((key) => state.attempts[key]?.reminder === "due");
  if (keys.length === 0) return quietly(state);
  const decision = { action: "remind", drafts: keys.flatMap((key) => state.drafts[key] ?? []) } as const;
  return { state: withAttempts(state, keys, (old) => ({ ...old, reminder: "sent" })), decision };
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
      return quietly(
        withAttempts({ ...state, reply: {}, stalls: 0 }, Object.keys(state.attempts), () => ({ furthest: 0 })),
      );
    case "reply":
      return beginReply(state, event.writes, maxStalledRounds);
    case "call":
      return apply(state, within(placeCall(state, event)), false);
    case "cut":
      return apply(state, within(placeCut(state, event)), false);
    case "lost":
      return quietly(mark(state, { halted: true }));
    case "part":
      return apply(state, within(placePart(state, event)), event.end === "open" || event.end === "closed");
    case "commit":
      return apply(state, judgeCommit(state, event.file, event.harm), false);
    case "seen": {
      const draft = draftOf(state, event.file.key);
      const { key, base } = event.file;
      return quietly(draft && draft.base !== base ? withDraft(state, key, { ...draft, base }) : state);
    }
    case "landed": {
      const { key } = event.file;
      // A call that came before the halted one in its reply is no answer to the draft.
      if (state.reply.held === key) return quietly(state);
      const keys = draftOf(state, key) ? [key] : [];
      return drop(
        mark(
          withAttempts(state, keys, () => ({ furthest: 0, landed: true })),
          { gained: true },
        ),
        key,
      );
    }
    case "found": {
      const draft = draftOf(state, event.file.key);
      return draft && isNeedless(draft, event.file) ? drop(state, event.file.key) : quietly(state);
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
