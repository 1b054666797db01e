// Everything the model reads. What only the user reads is in notices.ts.
import {
  type Construct,
  type Damage,
  type Draft,
  type Repeat,
  summarizeDraft,
  type TextSize,
  type WriteLimits,
} from "@pi-guards/guard-core/writes";

export type CutCause = "length" | "json" | "connection";

const CAUSES: Record<CutCause, string> = {
  length: "The call was cut off by the output limit",
  json: "The call's JSON was broken",
  connection: "The connection dropped during the call",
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
const named = (path: string) => (path ? JSON.stringify(path) : "The file");

/** Quotes file text in a fence that the text cannot close. */
function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}

function call(path: string, action: string, content = ""): string {
  return `write_draft {"path": ${path ? JSON.stringify(path) : "<the file's path>"}, "action": "${action}"${content && `, "content": ${content}`}}`;
}

export const TOOL_DESCRIPTION =
  "Continue, commit or discard the draft kept from a write or edit that was cut off or blocked. " +
  "append adds content to the draft; commit adds any last content, then replaces the whole file with the draft " +
  "(or applies the held edit); discard drops the draft. Only commit changes the file.";

export const policy = (limits: WriteLimits) =>
  `Keep each write or edit within ${limitsOf(limits)} of new text. For a larger new file, write a short skeleton ` +
  "first, with a unique marker comment for each section, then replace one marker per edit. Change an existing file " +
  'with edits. Never stand in for existing code with a comment such as "rest unchanged".';

/** How a draft ends, and where its next part starts. */
function ending(draft: Draft, condition = ""): string {
  const { ending: text, nextLine, midLine, crlf } = summarizeDraft(draft);
  const subject = draft.edit ? "The last newText" : "The draft";
  const resume = midLine
    ? `It stops inside line ${nextLine}, with no newline: continue from line ${nextLine}, at the very next character.`
    : `Continue from line ${nextLine}.`;
  return paragraphs(`${subject} ends:`, fenced(text), condition + resume + (crlf ? " Lines end in CRLF." : ""));
}

const holds = (draft: Draft) =>
  `${named(draft.path)} is not ${draft.edit ? "edited" : "written"} yet. Its draft holds ${draft.edit ? "an edit" : sizeOf(summarizeDraft(draft))}.`;

/** Where a draft stands and what to do next. */
export const draftState = (draft: Draft) =>
  paragraphs(
    holds(draft),
    ending(draft),
    !draft.path && "The path had not arrived: give it in your next call, before the content.",
    `Send only what follows, with ${call(draft.path, "append", "...")}. Use "commit" for the last part, or with no content if nothing follows. Do not repeat or resend lines.`,
  );

export const wasCutOff = (cause: CutCause) => `${CAUSES[cause]}.`;
export const ALREADY_KEPT = "It only repeated the start of the draft.";
export const STARTED_OVER = "It started the file over, and replaces the earlier draft.";
export const TAKEN_AS_REST =
  "A write replaces the whole file, but this one continued the draft, so it was added to it.";
export const ADOPTED = "The draft that had no path is now this file's.";
export const startedDraft = (exists: boolean) =>
  `No draft was open, so this content starts one at line 1.${exists ? " Committing it will replace the existing file, not add to it." : ""}`;

export function seam(path: string, { kind, line, lines, excerpt }: Repeat): string {
  if (kind === "restart")
    return `Your first ${count(lines, "line")} repeated the draft's end; the repeat was left out. If the file really has that text twice at line ${line}, add it with an edit after the commit.`;
  return paragraphs(
    `Question: this part begins, at line ${line}, with ${count(lines, "line")} that the draft already had:`,
    fenced(excerpt),
    `Does the file really repeat this? Both copies are in the draft now. If so, carry on. If you only sent it again, first remove the extra copy with ${call(path, "discard", "<exactly the text you sent twice>")}.`,
  );
}

export const REPEAT_REMOVED = "The extra copy was removed.";
export const NOT_THE_REPEAT =
  "Nothing was discarded: that content is not the repeated text that you were asked about. To drop the whole draft, discard with no content.";

export const oversized = (tool: string, size: TextSize, limits: WriteLimits) =>
  `This ${tool} was not applied: it has ${sizeOf(size)}, and the limit is ${limitsOf(limits)}.`;

export const inSections = (limits: WriteLimits) =>
  `Next step: work in sections of at most ${limitsOf(limits)}. For a new file, write a short skeleton with a marker comment for each section, then replace one marker per edit. For an existing file, make one smaller edit per call.`;

export const held = (draft: Draft) =>
  paragraphs(
    `Nothing is lost: the call is kept as a draft. Do not resend it. ${ending(draft, "If that is not the end: ")}`,
    `Next step: if it is complete, call ${call(draft.path, "commit")}. Otherwise send the rest with "append", then commit.`,
  );

export function damaged(path: string, damage: Damage): string {
  const { line, text, loss } = damage;
  const fault =
    damage.kind === "placeholder"
      ? `Line ${line} of the new text is a placeholder, and would be saved literally in place of existing code:`
      : `The new text stops ${CONSTRUCTS[damage.construct]} line ${line}:`;
  return paragraphs(
    `${named(path)} was not changed. ${fault}`,
    fenced(text),
    loss.lines > 0 &&
      `${count(loss.lines, "existing line")} would be lost, including:\n${fenced(loss.sample.join("\n"))}`,
    damage.kind === "placeholder" && "Next step: use edit to change only the parts that differ, with no placeholder.",
  );
}

export const confirmByCommit = (path: string) =>
  `Only if you mean it exactly as it is, confirm with ${call(path, "commit")}.`;
export const CONFIRM_BY_REPEAT =
  "Send the complete text. Only if you mean it exactly as it is, repeat the same call to confirm.";
export const finishHeld = (draft: Draft) =>
  paragraphs(
    `It is kept as a draft. ${ending(draft)}`,
    `Next step: send the rest with ${call(draft.path, "commit", "...")}.`,
  );
export const STILL_CUT = "The draft was cut off in the middle of a line, and the rest has not come.";

export const REPLACES_HELD_EDIT =
  "It takes the place of the edit that was held for this file before, which was never applied and is now dropped.";
export const OTHER_DRAFT_OPEN =
  "It was not kept, because the file has another draft open: commit or discard that first.";
export const tooLarge = ({ chars, maxChars }: { chars: number; maxChars: number }) =>
  `This text was not kept: the draft would have ${chars} characters, and the draft size limit is ${maxChars}. Split the file, or generate it with a script.`;

export const nothingKept = (tool: string, cause: CutCause) =>
  `${CAUSES[cause]}, so this ${tool} did not run and no file changed.`;
export const SEND_AGAIN = "Send it again.";
export const PATH_FIRST =
  "Its path had not arrived, and several drafts are open. Send this part again, with the path first.";
export const AFTER_GAP =
  "This call did not run: an earlier part of the same file, in this reply, was cut off or refused.";
export const READ_FIRST =
  "Not committed: read the earlier result for this file, then commit again if that is still right.";
export const NEEDS_PATH = "Give the path of the file.";

export const noDraft = (path: string, open: readonly Draft[]) =>
  `No draft is open for ${named(path)}.${open.length > 0 ? ` Open drafts: ${open.map((draft) => named(draft.path)).join(", ")}.` : ""}`;
export const fileChanged = (path: string) => `Not committed: ${named(path)} has changed since the draft began.`;
export const startAfresh = (path: string) =>
  `Committing would undo that change. The draft is kept. Read the file, drop the draft with ${call(path, "discard")}, and make your change with edit.`;
export const commitFailed = (path: string, reason: string) =>
  `The commit of ${named(path)} failed. The draft is kept, with any content of this call; commit again or discard it.\n${reason}`;
export const committed = (path: string, draft: Draft) =>
  draft.edit ? `Applied the held edit to ${named(path)}.` : `Wrote ${named(path)}: ${sizeOf(summarizeDraft(draft))}.`;
export const discarded = (path: string) => `Discarded the draft. ${named(path)} is untouched.`;
export const SUPERSEDED = "The draft that was open for this file is now out of date, and was dropped.";

export const reminder = (drafts: readonly Draft[]) =>
  paragraphs(
    "You are about to finish with a draft open. Finish and commit it, or discard it with write_draft; then give your final answer in full.",
    ...drafts.map(draftState),
  );
