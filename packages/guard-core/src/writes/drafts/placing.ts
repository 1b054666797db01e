// Decides what new text does to a file's draft. The reducer applies the decision.
import { firstChars } from "../../text/clip.ts";
import { findCallTags } from "../damage/call-tags.ts";
import { wordedLines } from "../lines.ts";
import { type Draft, draftText, type Ending, extend, newDraft, tailOf } from "./draft.ts";
import {
  type DraftDecision,
  type DraftEvent,
  type DraftState,
  type FileRef,
  type Question,
  UNNAMED,
} from "./protocol.ts";
import { ANCHOR_CONTEXT_CHARS, findSeam } from "./seam.ts";

type Event<Type> = Extract<DraftEvent, { type: Type }>;

/** Two texts that share this long an opening are attempts at the same file. */
const SAME_OPENING_CHARS = 200;
/** A new attempt may reword or move its first lines, so this many are compared. */
const OPENING_LINES = 6;

export const draftOf = ({ drafts }: DraftState, key: string) => (Object.hasOwn(drafts, key) ? drafts[key] : undefined);

function seamOf(draft: Draft, text: string) {
  const mayFollow = draft.end === "open" && !draft.aside;
  return findSeam(tailOf(draft, text.length + ANCHOR_CONTEXT_CHARS), text, mayFollow, draft.aside?.tied);
}

/** Whether `text` starts at the top of the file that began as `had`. */
function startsOver(had: string, text: string): boolean {
  if (had.startsWith(firstChars(text, SAME_OPENING_CHARS)) || text.startsWith(had)) return true;
  const lines = wordedLines(had);
  const opening = wordedLines(firstChars(text, OPENING_LINES * SAME_OPENING_CHARS)).slice(0, OPENING_LINES);
  const marks = lines.slice(0, OPENING_LINES).filter((line) => lines.indexOf(line) === lines.lastIndexOf(line));
  const shared = marks.filter((line) => opening.includes(line));
  const keepsTop = shared.some((line) => lines.indexOf(line) < 2);
  if (!had.includes(opening[0] ?? "")) return keepsTop && shared.length > OPENING_LINES / 2;
  return opening[0] === lines[0] && text.trimStart()[0] === had.trimStart()[0] && shared.length > 0;
}

/** Joins a part to a draft where exactly one place fits, and otherwise sets it aside and asks. */
function join(key: string, draft: Draft, text: string, end: Ending): DraftDecision {
  if (text === "") return { action: "keep", reason: "added", key, draft };
  const isResent = draft.end === "closed" && end === "closed" && tailOf(draft, text.length) === text;
  const seam = isResent ? ({ fit: "sure", rest: "" } as const) : seamOf(draft, text);
  const ask = (reason: Question, write = false): DraftDecision => {
    const aside = { text, end, write, tied: seam.fit === "tied" || draft.aside?.tied === true };
    return { action: "ask", reason, key, draft: { ...draft, aside } };
  };
  if (seam.fit === "none") {
    const isKnown = draftText(draft).startsWith(text) || tailOf(draft, ANCHOR_CONTEXT_CHARS).includes(text);
    if (end === "cut" && isKnown) return { action: "keep", reason: "known", key, draft };
    if (!draft.edit && startsOver(draftText(draft), text)) return ask("whole-or-rest", true);
  }
  if (!("rest" in seam)) return ask("seam");
  if (seam.rest && findCallTags(text, () => draftText(draft)) !== undefined) return ask("tags");
  const isHeldCall = draft.held && draft.parts.length === 1;
  // A small model may copy the anchor and stop. Only a commit with no text ends the file there.
  if (seam.rest.trim() === "" && !isHeldCall && (draft.end === "cut" || draft.end === "unsure"))
    return {
      action: "keep",
      reason: "known",
      key,
      draft: extend(draft, seam.rest, end === "closed" ? "unsure" : draft.end),
    };
  // If a commit with text earned the warning, this is the same call again, and confirms nothing.
  const warned = draft.warned && isHeldCall;
  return { action: "keep", reason: "added", key, draft: extend({ ...draft, warned }, seam.rest, end) };
}

/** Gives the draft that has no path to `file`. */
const adopt = (unnamed: Draft, { path, base }: FileRef): Draft => ({ ...unnamed, path, base });

export function placePart(state: DraftState, { file, text, end }: Event<"part">): DraftDecision {
  const own = draftOf(state, file.key);
  const unnamed = draftOf(state, UNNAMED);
  const continues = (draft: Draft) => seamOf(draft, text).fit === "sure";
  if (file.key === UNNAMED) {
    const [only, ...others] = Object.entries(state.drafts).filter(([, draft]) => continues(draft));
    return only && others.length === 0 ? join(...only, text, end) : { action: "refuse", reason: "unnamed" };
  }
  if (unnamed && !(own && continues(own))) {
    const named = text === "" ? !own && unnamed.end !== "cut" : continues(unnamed);
    if (named) return join(file.key, adopt(unnamed, file), text, end);
    if (!own) return { action: "refuse", reason: "unnamed" };
  }
  if (own) return join(file.key, own, text, end);
  // The model may believe that it is continuing something, perhaps under the wrong path, or adding to the file.
  const misdirected = Object.values(state.drafts).some(
    (other) => other.end === "cut" && seamOf(other, text).fit !== "none",
  );
  if (text === "" || end === "closed" || misdirected || state.attempts[file.key]?.landed)
    return { action: "refuse", reason: "no-draft" };
  const decision = join(
    file.key,
    newDraft({ path: file.path, base: file.base, end: "open" }, { content: "" }),
    text,
    end,
  );
  return decision.action === "keep" && file.exists ? { ...decision, reason: "over-file" } : decision;
}

/** A `write` replaces the whole file, but a model may send a draft's remainder that way. Undefined if it did not. */
function placeRemainder(state: DraftState, file: FileRef, text: string, end: Ending): DraftDecision | undefined {
  const own = draftOf(state, file.key);
  const unnamed = draftOf(state, UNNAMED);
  const draft = own ?? (unnamed && adopt(unnamed, file));
  if (!draft || draft.edit || draft.held === "shell") return undefined;
  const had = draftText(draft);
  const seam = seamOf(draft, text);
  const restarts = startsOver(had, text);
  const continues = seam.fit === "sure" && text.length - seam.rest.length < draft.chars;
  if (continues && !restarts) {
    const decision = join(file.key, draft, text, end === "closed" ? "unsure" : end);
    return decision.action === "keep" ? { ...decision, reason: "taken-as-rest" } : decision;
  }
  if (own?.held && (own.end === "closed" || text === had)) return undefined;
  // Where a file repeats itself, its rest can begin as its top does.
  const opening = firstChars(text, Math.min(SAME_OPENING_CHARS, Math.ceil(had.length / 2)));
  const mayContinue = restarts
    ? continues || seam.fit === "tied" || (seam.fit !== "sure" && had.includes(opening, 1))
    : own || seam.fit !== "none" || state.attempts[UNNAMED]?.reminder;
  if (!mayContinue) return undefined;
  if (!own || own.path === "") return { action: "refuse", reason: "unnamed" };
  return {
    action: "ask",
    reason: "whole-or-rest",
    key: file.key,
    draft: { ...own, aside: { text, end, write: true } },
  };
}

/** Begins the file's draft anew, unless that would cost a better one. */
function begin(state: DraftState, key: string, draft: Draft): DraftDecision {
  const own = draftOf(state, key);
  if (own && draft.edit && !own.edit && !own.warned) return { action: "refuse", reason: "other-draft" };
  if (draft.held || !own) return { action: "keep", reason: draft.held ? "held" : "added", key, draft };
  const isKnown = !own.edit && !draft.edit && own.base === draft.base && draftText(own).startsWith(draftText(draft));
  return isKnown
    ? { action: "keep", reason: "known", key, draft: own }
    : { action: "keep", reason: "replaced", key, draft };
}

export function placeCut(state: DraftState, { file, change, end }: Event<"cut">): DraftDecision {
  const remainder = "content" in change && placeRemainder(state, file, change.content, end);
  return remainder || begin(state, file.key, newDraft({ path: file.path, base: file.base, end }, change));
}

/** A whole call is written as it came, or not at all. Sending it again answers no objection. */
export function placeCall(state: DraftState, { file, change, objection }: Event<"call">): DraftDecision {
  const remainder = "content" in change && placeRemainder(state, file, change.content, "closed");
  if (remainder || !objection) return remainder || { action: "write", change };
  const { path, base } = file;
  const end = objection.doubt ? "unsure" : "closed";
  return begin(state, file.key, newDraft({ path, base, end, held: "call", warned: objection.harm }, change));
}

/** Whether `text` is the draft with no path, or another attempt at it. A shared licence header is not enough. */
export function replacesUnnamed(state: DraftState, text: string): boolean {
  const unnamed = draftOf(state, UNNAMED);
  if (!unnamed) return false;
  const isShorter = text.length >= SAME_OPENING_CHARS && draftText(unnamed).startsWith(text);
  return isShorter || text.startsWith(unnamed.parts[0] ?? "");
}
