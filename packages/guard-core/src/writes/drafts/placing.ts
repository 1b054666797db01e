// Decides what new text does to a file's draft. The reducer applies the decision.
import { firstChars } from "../../text/clip.ts";
import { wordedLines } from "../lines.ts";
import type { FileChange, TextEdit } from "../size.ts";
import { beginsWith, changeOf, type Draft, type Ending, extend, newDraft, tailOf, textOf } from "./draft.ts";
import { type DraftDecision, type DraftEvent, type DraftState, type FileRef, UNNAMED } from "./protocol.ts";
import { ANCHOR_CONTEXT_CHARS, findBridge, findSeam, headOf } from "./seam.ts";

type Event<Type> = Extract<DraftEvent, { type: Type }>;

/** Two texts that share this long an opening are attempts at the same file. */
const SAME_OPENING_CHARS = 200;
/** A new attempt may reword or move its first lines, so this many are compared. */
const OPENING_LINES = 6;

export const draftOf = ({ drafts }: DraftState, key: string) => (Object.hasOwn(drafts, key) ? drafts[key] : undefined);

function seamOf(draft: Draft, text: string) {
  const asked = draft.aside !== undefined;
  const modelEnded = draft.end === "open" || draft.end === "closed";
  return findSeam(tailOf(draft, text.length + ANCHOR_CONTEXT_CHARS), text, modelEnded && !asked, asked);
}

/** Whether `text` starts at the top of the file that the draft is for. */
function startsOver(draft: Draft, text: string): boolean {
  if (beginsWith(draft, firstChars(text, SAME_OPENING_CHARS)) || text.startsWith(textOf(draft))) return true;
  const had = wordedLines(textOf(draft));
  const opening = wordedLines(firstChars(text, OPENING_LINES * SAME_OPENING_CHARS)).slice(0, OPENING_LINES);
  const marks = had.slice(0, OPENING_LINES).filter((line) => had.indexOf(line) === had.lastIndexOf(line));
  const first = opening[0] ?? "";
  const sameTop = first === had[0] && text.trimStart()[0] === textOf(draft).trimStart()[0];
  if (had.includes(first)) return sameTop && marks.some((line) => opening.includes(line));
  return marks.filter((line) => opening.includes(line)).length > OPENING_LINES / 2;
}

/** Joins a part to a draft where an anchor shows its place, and otherwise sets it aside and asks. */
function join(key: string, draft: Draft, text: string, end: Ending): DraftDecision {
  if (text === "") return { action: "keep", reason: "added", key, draft };
  const resent = draft.end === "closed" && end === "closed" && tailOf(draft, text.length) === text;
  const seam = resent ? { rest: "" } : seamOf(draft, text);
  if (!seam) {
    const known = end === "cut" && (beginsWith(draft, text) || tailOf(draft, ANCHOR_CONTEXT_CHARS).includes(text));
    if (known) return { action: "keep", reason: "known", key, draft };
    return { action: "ask", reason: "seam", key, draft: { ...draft, aside: { text, end } } };
  }
  const { aside } = draft;
  const joined = extend(draft, seam.rest, end);
  const rest = aside && findBridge(tailOf(joined, aside.text.length), aside.text);
  if (aside && rest) return { action: "keep", reason: "added", key, draft: extend(joined, rest, aside.end) };
  const covered =
    !aside || !headOf(aside.text) || (aside.end === "closed" ? text.endsWith(aside.text) : text.includes(aside.text));
  if (covered) return { action: "keep", reason: "added", key, draft: joined };
  // The model may think that the other part follows, so this cannot count as the end of the file.
  return { action: "keep", reason: "aside-dropped", key, draft: { ...joined, end: end === "cut" ? end : "unsure" } };
}

/** Gives the draft that has no path to `file`. */
const adopt = (unnamed: Draft, { path, base }: FileRef): Draft => ({ ...unnamed, path, base });

export function placePart(state: DraftState, { file, text, end }: Event<"part">): DraftDecision {
  const own = draftOf(state, file.key);
  const unnamed = draftOf(state, UNNAMED);
  const continues = (draft: Draft) => seamOf(draft, text)?.sure === true;
  if (file.key === UNNAMED) {
    const [only, ...others] = Object.entries(state.drafts).filter(([, draft]) => continues(draft));
    return only && others.length === 0 ? join(...only, text, end) : { action: "refuse", reason: "unnamed" };
  }
  if (unnamed && !(own && continues(own))) {
    const named = text === "" ? !own && unnamed.end !== "cut" : continues(unnamed);
    if (named) return join(file.key, adopt(unnamed, file), text, end);
    if (!own) return { action: "refuse", reason: "unnamed" };
  }
  if (own?.held === "shell") return { action: "refuse", reason: "shell" };
  if (own) return join(file.key, own, text, end);
  // The model may believe that it is continuing something, perhaps under the wrong path, or adding to the file.
  const misdirected = Object.values(state.drafts).some((other) => other.end === "cut" && seamOf(other, text));
  if (text === "" || end === "closed" || misdirected || state.attempts[file.key]?.landed)
    return { action: "refuse", reason: "no-draft" };
  const draft = newDraft({ path: file.path, base: file.base, end }, { content: text });
  return { action: "keep", reason: file.exists ? "over-file" : "added", key: file.key, draft };
}

/** A `write` replaces the whole file, but a model may send a draft's remainder that way. Undefined if it did not. */
function placeRemainder(state: DraftState, file: FileRef, text: string, end: Ending): DraftDecision | undefined {
  const own = draftOf(state, file.key);
  const unnamed = draftOf(state, UNNAMED);
  const draft = own ?? (unnamed && adopt(unnamed, file));
  if (!draft || draft.edit || draft.held === "shell") return undefined;
  const seam = seamOf(draft, text);
  const restarts = startsOver(draft, text);
  const repeated = seam ? text.length - seam.rest.length : 0;
  if (seam?.sure && repeated < draft.chars && !restarts) {
    const decision = join(file.key, draft, text, end === "closed" ? "unsure" : end);
    return decision.action === "keep" && decision.reason === "added"
      ? { ...decision, reason: "taken-as-rest" }
      : decision;
  }
  const mayContinue = own ? !(own.held && own.end === "closed") : repeated > 0 || UNNAMED in state.attempts;
  if (restarts ? !seam?.sure || repeated >= draft.chars : !mayContinue) return undefined;
  if (!own || own.path === "") return { action: "refuse", reason: "unnamed" };
  const aside = { text, end, write: true };
  return { action: "ask", reason: "whole-or-rest", key: file.key, draft: { ...own, aside } };
}

/** Adds the complete replacements of a cut edit to the next one, except those that the model sent again. */
function withKeptEdits(draft: Draft | undefined, change: FileChange): FileChange {
  const kept = draft?.edit && !draft.held ? changeOf(draft) : undefined;
  if (!kept || !("edits" in kept) || !("edits" in change)) return change;
  const isResent = (edit: TextEdit) =>
    change.edits.some(({ oldText }) => oldText.includes(edit.oldText) || edit.oldText.includes(oldText));
  const complete = draft?.end === "closed" ? kept.edits : kept.edits.slice(0, -1);
  return { edits: [...complete.filter((edit) => !isResent(edit)), ...change.edits] };
}

/** Begins the file's draft anew, unless that would cost a better one. */
function begin(state: DraftState, key: string, draft: Draft, reason: "held" | "added"): DraftDecision {
  const own = draftOf(state, key);
  if (!own) return { action: "keep", reason, key, draft };
  if (draft.edit && !own.edit && !own.warned) return { action: "refuse", reason: "other-draft" };
  const known = !draft.held && !own.edit && !draft.edit && own.base === draft.base && beginsWith(own, textOf(draft));
  if (known) return { action: "keep", reason: "known", key, draft: own };
  return { action: "keep", reason: "replaced", key, draft };
}

export function placeCut(state: DraftState, { file, change, end }: Event<"cut">): DraftDecision {
  const remainder = "content" in change && placeRemainder(state, file, change.content, end);
  const draft = newDraft({ path: file.path, base: file.base, end }, withKeptEdits(draftOf(state, file.key), change));
  return remainder || begin(state, file.key, draft, "added");
}

export function placeCall(state: DraftState, { file, objection, shell, ...call }: Event<"call">): DraftDecision {
  const own = draftOf(state, file.key);
  const change = withKeptEdits(own, call.change);
  // The user may have asked for something else since those replacements were cut off.
  const adds = "edits" in change && "edits" in call.change && change.edits.length > call.change.edits.length;
  if (own && adds && !state.attempts[file.key]) return { action: "ask", reason: "stale", key: file.key, draft: own };
  if (own?.warned && JSON.stringify(changeOf(own)) === JSON.stringify(change)) return { action: "write", change };
  const remainder = "content" in change && placeRemainder(state, file, change.content, "closed");
  if (remainder) return shell ? { action: "refuse", reason: "other-draft" } : remainder;
  if (!objection) return { action: "write", change };
  const { path, base } = file;
  const end = objection.doubt ? "unsure" : "closed";
  const draft = newDraft({ path, base, end, held: shell ? "shell" : "call", warned: objection.harm }, change);
  return begin(state, file.key, draft, "held");
}

/** Whether `text` is the draft with no path, or another attempt at it. A shared licence header is not enough. */
export function replacesUnnamed(state: DraftState, text: string): boolean {
  const unnamed = draftOf(state, UNNAMED);
  if (!unnamed) return false;
  const shorter = text.length >= SAME_OPENING_CHARS && beginsWith(unnamed, text);
  return shorter || text.startsWith(unnamed.parts[0] ?? "");
}
