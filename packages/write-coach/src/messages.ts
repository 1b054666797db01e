// Everything the model reads. What only the user reads is in notices.ts.
import type { Construct, Damage } from "@pi-guards/guard-core/writes";
import {
  type Draft,
  type DraftDecision,
  type DraftState,
  type TextSize,
  viewDraft,
  type WriteLimits,
} from "@pi-guards/guard-core/writes/drafts";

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
export const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("\n");
export const textOfBlocks = (blocks: readonly { type: string; text?: string }[]) =>
  paragraphs(...blocks.map((block) => block.text));
const limitsOf = ({ maxLines, maxChars }: WriteLimits) => `${maxLines} lines and ${maxChars} characters`;
const quoted = (text: string) => JSON.stringify(text);
const startOf = (oldText: string) => quoted(oldText.trim().slice(0, 40));
const named = (path: string) => (path ? quoted(path) : "The file");

/** Quotes file text in a fence that the text cannot close. */
function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}

const call = (path: string, action: string) =>
  `write_draft with ${path ? `path ${quoted(path)}` : "the file's path first,"} and action "${action}"`;

export const TOOL_DESCRIPTION =
  "Continue, commit or discard the draft kept from a write or edit that was cut off or held. " +
  "append adds content to the draft; commit adds any last content, then replaces the whole file with the draft " +
  "(or applies the held edit); discard drops the draft. Only commit changes the file.";

export const policy = (limits: WriteLimits) =>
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
    rest
      ? `Line ${lines} was cut short after ${quoted(rest)}. Write that whole line, then the rest.`
      : "Then write the rest.",
  );
}

function holds(draft: Draft): string {
  const { path, edit } = draft;
  if (!edit) return `${named(path)} is not written yet. Its draft has ${sizeOf(viewDraft(draft))}.`;
  const olds = [...edit.earlier, edit].map(({ oldText }) => startOf(oldText));
  return `${named(path)} is not edited yet. Its draft has ${count(olds.length, "replacement")}, of: ${olds.join(", ")}.`;
}

/** Where a draft stands and what to do next. */
export function draftState(draft: Draft, canDraft: boolean): string {
  const { path, end, edit, held, warned, aside } = draft;
  const confirms = canDraft && held !== "shell" ? `call ${call(path, "commit")}` : "repeat the same call";
  const confirm = `Only if you mean it exactly as it is, ${confirms} to confirm.`;
  if (warned && end === "closed" && !aside)
    return `${named(path)} is not written yet. Use edit to change only the parts that differ, or send the complete text. ${confirm}`;
  if (!canDraft || held === "shell")
    return `${named(path)} is not written yet. Send the complete text.${warned ? ` ${confirm}` : ""}`;
  if (edit && !held && end === "closed")
    return `${holds(draft)}\nSend only the remaining replacements with edit, and these are applied with them. If none remain, call ${call(path, "commit")}.`;
  const head = viewDraft(draft).aside;
  const action = head && aside?.end !== "closed" ? "append" : "commit";
  const mayBeWhole = end !== "cut" && !aside;
  return paragraphs(
    holds(draft),
    mayBeWhole &&
      (warned ? confirm : `Do not resend it: if it is complete, call ${call(path, "commit")}, and no content.`),
    `${mayBeWhole ? "If more follows" : "Next"}, call ${call(path, action)}${head ? "" : ' (or "append", if yet more will follow)'}${edit ? ", to finish the last newText" : ""}.`,
    resume(draft),
    head &&
      `Stop at the end of this text, which starts the part you sent. The rest of that part is kept, and joins it:\n${fenced(head)}`,
  );
}

type Context = Pick<DraftState, "drafts"> & { path: string; settings: WriteLimits; canDraft: boolean };
type Reason = Extract<DraftDecision, { reason: string }>["reason"];

const REASONS: Record<Reason, (context: Context) => string | false> = {
  added: () => false,
  held: ({ settings, canDraft }) => !canDraft && inSections(settings),
  harm: () => false,
  replaced: () => "It takes the place of the file's earlier draft, which was never applied.",
  known: () => "It only repeated text that the draft already has.",
  "taken-as-rest": () => "A write replaces the whole file, but this one continued the draft, so it was added to it.",
  "over-file": () => "This starts a draft at line 1. Committing it will replace the existing file, not add to it.",
  "aside-dropped": () =>
    "This part was added. It did not lead up to the part you sent before, so that one is left out.",
  seam: () =>
    "Your last part does not begin with the end of the draft, so lines may be missing or doubled. It was not added.",
  "whole-or-rest": ({ path }) =>
    `A write replaces the whole file, but this file has an unfinished draft. If your text is the whole file, call ${call(path, "discard")}, which keeps your text in the old draft's place. If it is the rest, do as follows.`,
  unfinished: () => "Not committed: the draft was cut off, and the rest has not come.",
  stale: ({ path }) =>
    `Not applied yet: replacements kept from before the user's last message would come with it. If they are no longer wanted, call ${call(path, "discard")}. Then send this edit again.`,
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
      ...Object.values(drafts).map((draft) => draftState(draft, true)),
    ),
  "other-draft": ({ path }) =>
    `Nothing changed: ${named(path)} has a draft open. Finish or discard it with write_draft first.`,
  changed: ({ path }) =>
    `Not committed: ${named(path)} has changed since the draft began, and committing would undo that. Read the file, call ${call(path, "discard")}, and make your change with edit.`,
  "too-large": ({ settings }) =>
    `This text was not kept: the draft size limit is ${settings.maxDraftChars} characters. Split the file, or generate it with a script.`,
  shell: () => "Nothing changed: the shell expands this text, so only the same command can write it.",
};

export function decision(made: DraftDecision, context: Context): string {
  if (!("reason" in made)) return "";
  const shown = "draft" in made && made.reason !== "unseen" && draftState(made.draft, context.canDraft);
  return paragraphs(REASONS[made.reason](context), shown);
}

export const wasCutOff = (cause: CutCause) => `${CAUSES[cause]}.`;
export const NOT_RUN =
  "Not run: an earlier write or edit in this reply was not applied. Deal with that first, then send this call again.";
export const COMMAND_NOT_RUN = "No part of this command ran.";
export const HEREDOC_UNCLOSED = `${COMMAND_NOT_RUN} Its here-document is never closed, so it may be cut off. Use write for files.`;
export const APPENDS_TO_DISK = `${COMMAND_NOT_RUN} It would add to the file on disk, which does not have the draft's text.`;
export const DISCARD_TAKES_NO_CONTENT = "Nothing was discarded. discard drops the whole draft, and takes no content.";
export const SUPERSEDED = "The draft that was open for this file is now out of date, and was dropped.";
export const withKeptEdits = (n: number) => `The ${count(n, "replacement")} kept from the cut edit came with it.`;
export const keptEditsFailed = (path: string, n: number) =>
  `The ${count(n, "replacement")} kept from the cut edit came first in this call. If the fault lies there, call ${call(path, "discard")}, then send every replacement again.`;
export const cutEditLeftOut = (oldText: string) =>
  `The unfinished replacement of ${startOf(oldText)} was left out. Unless this edit made that change, send it again.`;

export const oversized = (size: TextSize, limits: WriteLimits) =>
  `This call has ${sizeOf(size)}. Calls above ${limitsOf(limits)} risk being cut off.`;
export const inSections = (limits: WriteLimits) =>
  `From now on, work in sections of at most ${limitsOf(limits)}. For a new file, write a short skeleton with a marker comment for each section, then replace one marker per edit. For an existing file, make one smaller edit per call.`;

/** With `limits`, the call was to change a file. */
export const nothingKept = (tool: string, cause: CutCause, limits: WriteLimits | undefined) =>
  paragraphs(
    `${CAUSES[cause]}, so this ${tool} call did not run and no file changed.`,
    tool === "bash" && limits && "Use write for files, not a here-document: a write that is cut off can be continued.",
    limits && tool !== "write_draft" ? inSections(limits) : "Send it again.",
  );
export const neverArrived = (cause: CutCause, limits: WriteLimits) =>
  `Your last tool call never arrived. ${CAUSES[cause]}, so it did not run. Send it again, smaller. ${inSections(limits)}`;

export function damaged(path: string, damage: Damage): string {
  const { line, text, loss } = damage;
  const fault =
    damage.kind === "unfinished"
      ? `The new text stops ${CONSTRUCTS[damage.construct]} line ${line}:`
      : {
          placeholder: `Line ${line} of the new text is a placeholder, and would be saved literally in place of existing code:`,
          fragment: `A write replaces the whole file, but the new text ${text ? "is only a piece of it, beginning:" : "is empty."}`,
          escaped: "The new text has a backslash and an n where its line breaks should be:",
        }[damage.kind];
  return paragraphs(
    `${named(path)} was not changed. ${fault}`,
    text && fenced(text),
    loss.lines > 0 &&
      `${count(loss.lines, "existing line")} would be lost, including:\n${fenced(loss.sample.join("\n"))}`,
  );
}

export const commitFailed = (path: string) =>
  `The commit of ${named(path)} failed. The draft is kept, with any content of this call; commit again or discard it.`;
export const committed = (path: string, draft: Draft) =>
  draft.edit
    ? `Applied the draft's replacements to ${named(path)}. Send any that came after them with edit.`
    : `Wrote ${named(path)}: ${sizeOf(viewDraft(draft))}.`;
export const discarded = (path: string) => `Discarded the draft. ${named(path)} is untouched.`;

export const reminder = (drafts: readonly Draft[], canDraft: boolean) =>
  paragraphs(
    `You are about to finish with a file unwritten. Finish it${canDraft ? ", or discard its draft with write_draft" : ""}; then give your final answer in full.`,
    ...drafts.map((draft) => draftState(draft, canDraft)),
  );
