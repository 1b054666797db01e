// What the user reads about drafts and cuts.
import { type Draft, viewDraft } from "@pi-guards/guard-core/writes";
import { type CutCause, count, sizeOf } from "./messages.ts";

/** Constant, and free of the words that make Pi retry an error. */
export const STALLED =
  "write-coach stopped the run: the model's writes or edits keep being cut off, held or misplaced, and make no progress. " +
  "Ask for smaller steps, or raise the model's output limit.";

export const NONE_OPEN = "No drafts are open.";

/** The messages that the coach sends by itself, with the title that the user sees. */
export const MESSAGE_TITLES = {
  "write-coach:reminder": "write-coach reminded the model of its open draft",
  "write-coach:ask-again": "write-coach asked the model to send a lost call in sections",
};

export const ownMessage = (customType: keyof typeof MESSAGE_TITLES, content: string) => ({
  customType,
  content,
  display: true,
});

export const nameOf = ({ path }: Pick<Draft, "path">) => path.replace(/\s+/g, " ") || "(no path yet)";
const brief = (draft: Draft) => (draft.edit ? "an edit" : count(viewDraft(draft).lines, "line"));
export const describeDraft = (draft: Draft) =>
  `${nameOf(draft)}: ${draft.edit ? "an edit" : sizeOf(viewDraft(draft))}${draft.end === "cut" ? ", cut off" : ""}`;

/** The footer's wordings, longest first. */
export function footer(drafts: readonly Draft[]): [string | undefined, string?] {
  const latest = drafts.at(-1);
  if (!latest) return [undefined];
  const more = drafts.length > 1 ? ` (+${drafts.length - 1} more)` : "";
  return [`draft ${nameOf(latest)}: ${brief(latest)}${more}`, count(drafts.length, "draft")];
}

const CUTS: Record<CutCause, string> = {
  length: "Saved from the output limit. ",
  context: "Saved from a full context window. ",
  json: "Saved from broken JSON. ",
  connection: "Saved from a broken stream. ",
};

/** The collapsed form of a `write_draft` result. */
export function headline(text: string, open: Draft | undefined, cut: CutCause | undefined): string {
  if (!open) return text.split("\n", 1).join("").replace(/:$/, ".");
  return `${cut ? CUTS[cut] : ""}The draft holds ${brief(open)}; nothing is written yet.`;
}

export const unwritten = (drafts: readonly Draft[]) =>
  `The model finished without writing ${drafts.map(nameOf).join(", ")}.`;

export const leftOpen = (drafts: readonly Draft[]) =>
  [
    `write-coach: ${drafts.length === 1 ? "a draft is" : "drafts are"} still open and not written to disk.`,
    ...drafts.map((draft) => `  ${describeDraft(draft)}`),
    "Ask the model to finish, or run /write-coach view, commit, save or discard.",
  ].join("\n");
