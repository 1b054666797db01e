import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerGuardCommand, type Subcommand } from "@pi-guards/pi-kit";
import type { Coach } from "./coach.ts";
import { commit, discard, save, view } from "./draft-commands.ts";
import { count } from "./messages.ts";
import { describeDraft, NONE_OPEN } from "./notices.ts";

function status(coach: Coach, ctx: ExtensionContext): string {
  const { enabled, settings } = coach.guard;
  const [coachesModel, canDraft, released] = [coach.coachesModel(ctx), coach.canDraft(), coach.released(ctx)];
  const state = (on: boolean | string, applies = true) =>
    on && !applies ? "not for this model" : on === true ? "on" : on || "off";
  const layers = [
    `Steer: ${state(settings.steer, coachesModel)}. Size guard: ${state(settings.sizeGuard, coachesModel)}.`,
    `Salvage: ${state(settings.salvage)}. Damage check: ${state(settings.damageCheck)}. Edit repairs: ${state(settings.repairEdits)}.`,
    ...(canDraft ? [] : ["write_draft is inactive, so no call is held or kept."]),
    `Limits: ${settings.maxLines} lines, ${settings.maxChars} characters. Models: ${settings.models.join(", ") || "none"}.`,
  ];
  return [
    `write-coach is ${state(enabled)}. ${count(Object.keys(coach.state.drafts).length, "open draft")}.`,
    ...(enabled ? layers : []),
    ...(released.length > 0 ? [`Released from the size guard: ${released.join(", ")}`] : []),
    coach.guard.totals(ctx),
  ].join("\n");
}

export function registerCommand(coach: Coach): void {
  const drafts = () => Object.values(coach.state.drafts);
  const onDraft = (act: typeof view, argument: string, description: string): Subcommand => ({
    description,
    argument,
    run: (text, ctx) => act(coach, text, ctx),
  });
  registerGuardCommand(coach.guard, {
    name: "write-coach",
    description: "Switch the write coach on or off, or show its status and drafts",
    subcommands: {
      status: { description: "Show the layers and limits in force", run: (_argument, ctx) => status(coach, ctx) },
      drafts: { description: "List the open drafts", run: () => drafts().map(describeDraft).join("\n") || NONE_OPEN },
      view: onDraft(view, "[path]", "Show a draft's text"),
      commit: onDraft(commit, "[path]", "Have the model finish a draft and write it"),
      save: onDraft(save, "[path]", "Save a copy of a draft beside its file"),
      discard: onDraft(discard, "[path]", "Drop one file's draft, or all drafts"),
    },
  });
}
