// Everything that only the user reads.
import { type Draft, summarizeDraft } from "@pi-guards/guard-core/writes";
import type { Outcome } from "./commit.ts";
import { type CutCause, count, sizeOf } from "./messages.ts";
import type { Settings } from "./settings.ts";

/** Constant, and free of the words that make Pi retry an error. */
export const STALLED =
  "write-coach stopped the run: the model's writes or edits keep being cut off and make no progress. " +
  "Ask for smaller steps, or raise the model's output limit.";

export const NO_DRAFTS = "No drafts are open.";
export const REMINDED = "write-coach reminded the model of its open draft";

export const nameOf = ({ path }: Pick<Draft, "path">) => path.replace(/\s+/g, " ") || "(no path yet)";
export const describeDraft = (draft: Draft) =>
  `${nameOf(draft)}: ${draft.edit ? "held edit" : sizeOf(summarizeDraft(draft))}`;

export function footer(drafts: readonly Draft[]): string | undefined {
  const latest = drafts.at(-1);
  if (!latest) return undefined;
  const size = latest.edit ? "held edit" : count(summarizeDraft(latest).lines, "line");
  return `draft ${nameOf(latest)}: ${size}${drafts.length > 1 ? ` (+${drafts.length - 1} more)` : ""}`;
}

const CUTS: Record<CutCause, string> = {
  length: "Saved from the output limit. ",
  json: "Saved from broken JSON. ",
  connection: "Saved from a dropped connection. ",
};

/** The collapsed form of a `write_draft` result. */
export function headline({ state, text }: Outcome, draft: Draft | undefined, cut: CutCause | undefined): string {
  if (state !== "open" || !draft) return text.split("\n", 1).join("").replace(/:$/, ".");
  const size = draft.edit ? "an edit" : count(summarizeDraft(draft).lines, "line");
  return `${cut ? CUTS[cut] : ""}The draft holds ${size}; nothing is written yet.`;
}

export const leftOpen = (drafts: readonly Draft[]) =>
  [
    `write-coach: ${drafts.length === 1 ? "a draft is" : "drafts are"} still open and not written to disk.`,
    ...drafts.map((draft) => `  ${describeDraft(draft)}`),
    "Ask the model to finish, or run /write-coach discard.",
  ].join("\n");

export interface Status {
  enabled: boolean;
  settings: Settings;
  coachesModel: boolean;
  canDraft: boolean;
  drafts: number;
  released: readonly string[];
}

export function status({ enabled, settings, coachesModel, canDraft, drafts, released }: Status): string {
  const state = (on: boolean, applies = true) => (on ? (applies ? "on" : "not for this model") : "off");
  const layers = [
    `Steer: ${state(settings.steer, coachesModel)}. Size guard: ${state(settings.sizeGuard, coachesModel)}.`,
    `Salvage: ${state(settings.salvage)}${canDraft ? "" : " (guidance only: write_draft is inactive)"}. Damage check: ${state(settings.damageCheck)}.`,
    `Limits: ${settings.maxLines} lines, ${settings.maxChars} characters. Models: ${settings.models.join(", ") || "none"}.`,
  ];
  return [
    `write-coach is ${state(enabled)}. ${count(drafts, "open draft")}.`,
    ...(enabled ? layers : []),
    ...(released.length > 0 ? [`Released from the size guard: ${released.join(", ")}`] : []),
  ].join("\n");
}

export function discardedByUser(drafts: readonly Draft[], path: string): string {
  if (drafts.length > 0) return drafts.map((draft) => `Discarded ${describeDraft(draft)}`).join("\n");
  return path ? `No draft is open for ${path}.` : NO_DRAFTS;
}
