// Everything the model reads. What only the user reads is in notices.ts.
import {
  type Construct,
  type Damage,
  DEFAULT_WRITE_LIMITS,
  type Draft,
  type DraftDecision,
  type DraftState,
  type TextSize,
  viewDraft,
} from "@pi-guards/guard-core/writes";
import { ABSENT } from "./target.ts";

type Limits = { maxLines: number; maxChars: number };
export type Paragraph = string | false | undefined;
export type CutCause = "length" | "context" | "json" | "connection";

const CAUSES: Record<CutCause, string> = {
  length: "The call was cut off by the output limit",
  context: "The call was cut off because the context window was full",
  json: "The call's JSON was broken",
  connection: "The stream broke off during the call",
};

const CONSTRUCTS: Record<Construct, string> = {
  bracket: "inside a bracket opened on",
  string: "inside a string opened on",
  comment: "inside a comment opened on",
  block: "inside a block opened on",
  element: "inside an element opened on",
  statement: "in the middle of the statement on",
  line: "partway through",
};

export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
export const sizeOf = ({ lines, chars }: TextSize) => `${count(lines, "line")}, ${count(chars, "character")}`;
export const paragraphs = (...parts: Paragraph[]) => parts.filter(Boolean).join("\n");
const limitsOf = ({ maxLines, maxChars }: Limits) => `${maxLines} lines and ${maxChars} characters`;
const quoted = (text: string) => JSON.stringify(text);
const replaced = (edit: NonNullable<Draft["edit"]>) =>
  [...edit.earlier, edit].map(({ oldText }) => quoted(oldText.trim().slice(0, 40))).join(", ");
const named = (path: string) => (path ? quoted(path) : "The file");

/** Quotes file text in a fence that the text cannot close. */
export function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}

const call = (path: string, action: string) =>
  `write_draft with ${path ? `path ${quoted(path)}` : "the file's path first,"} and action "${action}"`;

export const TOOL_DESCRIPTION =
  "Continue, commit or discard the draft kept from a write or edit that was cut off or held. " +
  "append adds content to the draft; commit adds any last content, then replaces the whole file with the draft " +
  "(or applies the held edit); discard drops the draft. Only commit changes the file.";

export const policy = (limits: Limits) =>
  `Keep each write or edit within ${limitsOf(limits)} of new text. For a larger new file, write a short skeleton ` +
  "first, with a unique marker comment for each section, then replace one marker per edit. Change an existing file " +
  'with edits. Never stand in for existing code with a comment such as "rest unchanged".';

/** How the next part has to begin. A cut line is shown apart, since in a fence it would look complete. */
function resume(draft: Draft): string {
  const { anchor, lines } = viewDraft(draft);
  const { text, line, offset } = anchor;
  const crlf = text.includes("\r\n") ? " Lines end in CRLF." : "";
  if (anchor.midLine) {
    const holds = `It holds ${sizeOf({ lines: line, chars: offset })}, and then ${quoted(text)}.`;
    return `${holds} Begin content with exactly that text again, and carry straight on.${crlf}`;
  }
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  const rest = text.slice(whole.length);
  return paragraphs(
    `Continue from line ${line}.${crlf}${whole && " Begin content with exactly these lines again:"}`,
    whole && fenced(whole),
    rest && `Line ${lines} was cut short after ${quoted(rest)}.`,
    `In the same content, go on with ${rest ? "that whole line and " : ""}all the lines that come after, to the end of the file.`,
  );
}

function holds(draft: Draft): string {
  const { path, edit } = draft;
  if (!edit) return `${named(path)} is not written yet. Its draft has ${sizeOf(viewDraft(draft))}.`;
  return `${named(path)} is not edited yet. Its draft replaces ${replaced(edit)}.`;
}

/** Where a draft stands and what to do next. */
function draftState(draft: Draft): string {
  const { path, end, edit, held, warned, aside } = draft;
  if (held === "shell") return `${named(path)} is not written yet. Send the complete text.`;
  const commit = `call ${call(path, "commit")}, and no content`;
  const confirm = `Only if you mean it exactly as it is, ${commit}. Sending the same text again will not write it.`;
  const mend = `Call ${edit ? "edit" : "write"} again with the corrected, complete text`;
  if (warned && end === "closed" && !aside)
    return `${named(path)} is not written yet. ${mend}${edit || draft.base === ABSENT.base ? "" : ", or use edit to change only the parts that differ"}. ${confirm}`;
  const mayBeWhole = end !== "cut" && !aside;
  return paragraphs(
    holds(draft),
    mayBeWhole && (warned ? confirm : `Do not resend it: if it is complete, ${commit}.`),
    `${mayBeWhole ? "If more follows" : "Next"}, call ${call(path, "commit")} (or "append", if yet more will follow)${edit ? ", to finish the last newText" : ""}.`,
    resume(draft),
  );
}

type Context = Pick<DraftState, "drafts"> & { path: string };
type Reason = Extract<DraftDecision, { reason: string }>["reason"];

const REASONS: Record<Reason, (context: Context) => string | false> = {
  added: () => false,
  held: () => false,
  harm: () => false,
  replaced: () => "It takes the place of the file's earlier draft, which was never applied.",
  known: () => "It only repeated text that the draft already has.",
  "taken-as-rest": () => "A write replaces the whole file, but this one continued the draft, so it was added to it.",
  "over-file": () => "This starts a draft at line 1. Committing it will replace the existing file, not add to it.",
  seam: () =>
    "Your last part was not added: its start does not show where it joins the draft. Send it again as follows.",
  tags: () => "Your last part was not added: it ends in a tool call's closing tags. Send it again without them.",
  "whole-or-rest": ({ path }) =>
    `A write replaces the whole file, but this file has an unfinished draft. If your text is the whole file, call ${call(path, "discard")}, which keeps your text in the old draft's place. If it is the rest, do as follows.`,
  unfinished: () => "Not committed: the draft was cut off, and the rest has not come.",
  unseen: ({ path }) =>
    `Not committed yet: ${named(path)} could not be checked for changes since the draft began. To replace whatever it holds, commit again, with no content.`,
  "no-draft": ({ path, drafts }) =>
    `No draft is open for ${named(path)}, so nothing changed. Use write for a whole file, or edit to add to one.` +
    Object.values(drafts)
      .map((draft) => ` ${named(draft.path)} has a draft.`)
      .join(""),
  unnamed: ({ drafts }) =>
    paragraphs(
      "Nothing changed: it is not clear which draft this text continues, if any. Send it again with the path first, or discard a draft that you do not need.",
      ...Object.values(drafts).map((draft) => draftState(draft)),
    ),
  "other-draft": ({ path }) =>
    `Nothing changed: ${named(path)} has a draft open. Finish or discard it with write_draft first.`,
  changed: ({ path }) =>
    `Not committed: ${named(path)} has changed since the draft began, and committing would undo that. Read the file, call ${call(path, "discard")}, and make your change with edit.`,
  "too-large": () =>
    `This text was not kept: the draft size limit is ${DEFAULT_WRITE_LIMITS.maxDraftChars} characters. Split the file, or generate it with a script.`,
  shell: () => "Not committed: a shell had yet to expand this text. Send the command again, or use write.",
};

export function decision(made: DraftDecision, path: string, { drafts }: DraftState): string {
  if (!("reason" in made)) return "";
  const shown = "draft" in made && made.reason !== "unseen" && draftState(made.draft);
  return paragraphs(REASONS[made.reason]({ path, drafts }), shown);
}

export const wasCutOff = (cause: CutCause) => `${CAUSES[cause]}.`;
export const NOT_RUN =
  "Not run: an earlier write or edit in this reply was not applied. Deal with that first, then send this call again.";
export const commandNotRun = (unclosed: boolean) =>
  `The command did not run.${unclosed ? " Its here-document is never closed, so it may be cut off." : ""}`;
export const APPENDS_TO_DRAFT = "The command did not run: the file's text so far is in a draft, and not on disk.";
export const DISCARD_TAKES_NO_CONTENT = "Nothing was discarded. discard drops the whole draft, and takes no content.";
export const superseded = ({ edit }: Draft) =>
  edit
    ? `This file's draft, which replaced ${replaced(edit)}, was dropped. Only the calls that you sent whole have changed the file.`
    : "The draft that was open for this file is now out of date, and was dropped.";

export const oversized = (size: TextSize, limits: Limits) =>
  `This call has ${sizeOf(size)}. Calls above ${limitsOf(limits)} risk being cut off.`;
export const inSections = (limits: Limits) =>
  `From now on, work in sections of at most ${limitsOf(limits)}. For a new file, write a short skeleton with a marker comment for each section, then replace one marker per edit. For an existing file, make one smaller edit per call.`;

/** With `limits`, the call was to change a file. */
export const nothingKept = (tool: string, cause: CutCause, limits: Limits | undefined) =>
  paragraphs(
    `${CAUSES[cause]}, so this ${tool} call did not run and no file changed.`,
    tool === "bash" && limits && "Use write for files, not a here-document: a write that is cut off can be continued.",
    tool === "edit" && "None of its replacements was applied. Send them all again, a few in each reply.",
    limits && tool !== "write_draft" ? inSections(limits) : "Send it again.",
  );
export const neverArrived = (cause: CutCause, limits: Limits) =>
  `Your last tool call never arrived. ${CAUSES[cause]}, so it did not run. Send it again, smaller. ${inSections(limits)}`;

type IsSeen = (line: string) => boolean;

/** Quotes only lines that the model has been shown, since a gate or a redactor may keep the others from it. */
function describeDamage(opening: string, damage: Damage, lost: string, isSeen: IsSeen): string {
  const { line, text, loss } = damage;
  const sample = loss.sample.filter(isSeen).join("\n");
  const fault =
    damage.kind === "unfinished"
      ? `The new text stops ${CONSTRUCTS[damage.construct]} line ${line}:`
      : {
          placeholder: `Line ${line} of the new text is a placeholder in place of existing code:`,
          fragment: `The new text stands for the whole file, but ${text ? "is only a piece of it, beginning:" : "is empty."}`,
          escaped: "The new text has a backslash and an n where its line breaks should be:",
          tags: `The new text ends in a tool call's closing tags, from line ${line} on. Leave them out.`,
        }[damage.kind];
  return paragraphs(
    `${opening} ${fault}`,
    text && damage.kind !== "tags" && isSeen(text) && fenced(text),
    loss.lines > 0 &&
      `${count(loss.lines, "existing line")} ${lost}${sample ? `, including:\n${fenced(sample)}` : "."}`,
  );
}

export const damaged = (path: string, damage: Damage, isSeen: IsSeen) =>
  describeDamage(`${named(path)} was not changed.`, damage, "would be lost", isSeen);
export const damageDone = (path: string, damage: Damage, isSeen: IsSeen) =>
  `${describeDamage(`${named(path)} was written, and may be damaged.`, damage, "went missing", isSeen)}\nUnless you meant that, repair the file.`;

export const commitFailed = (path: string) =>
  `The commit of ${named(path)} failed. The draft is kept, with any content of this call; commit again or discard it.`;
export const committed = (path: string, draft: Draft) =>
  draft.edit
    ? `Applied the draft's replacements to ${named(path)}. Send any that came after them with edit.`
    : `Wrote ${named(path)}: ${sizeOf(viewDraft(draft))}.`;
export const discarded = (path: string) => `Discarded the draft. ${named(path)} is untouched.`;

export const pleaseCommit = (draft: Draft) =>
  draft.end === "cut" || draft.aside ? draftState(draft) : `Call ${call(draft.path, "commit")}, and no content.`;

export const reminder = (drafts: readonly Draft[]) =>
  paragraphs(
    "You are about to finish with a file unwritten. Finish it, or discard its draft with write_draft; then give your final answer in full.",
    ...drafts.map(draftState),
  );
