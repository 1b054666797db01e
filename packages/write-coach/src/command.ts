import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerGuardCommand, type Subcommand } from "@pi-guards/pi-kit";
import { type Coach, DRAFT_TOOL } from "./coach.ts";
import type * as Commands from "./draft-commands.ts";
import { count } from "./messages.ts";
import { describeDraft, NONE_OPEN } from "./notices.ts";

/** Takes `write_draft` out of requests while the coach is off and no draft needs it. Returns the update function. */
function withdrawToolWhileOff(coach: Coach): () => void {
  const { guard } = coach;
  let withdrawn = false;
  const update = () => {
    const wanted = guard.enabled || Object.keys(coach.state.drafts).length > 0;
    if (wanted ? !withdrawn : !coach.canDraft()) return;
    const others = guard.pi.getActiveTools().filter((name) => name !== DRAFT_TOOL);
    guard.pi.setActiveTools(wanted ? [...others, DRAFT_TOOL] : others);
    withdrawn = !wanted;
  };
  guard.on("session_start", update);
  return update;
}

function status(coach: Coach, ctx: ExtensionContext): string {
  const { enabled, settings } = coach.guard;
  const [coachesModel, canDraft, released] = [coach.coachesModel(ctx), coach.canDraft(), coach.released(ctx)];
  const state = (on: boolean | string, applies = true) =>
    on && !applies ? "not for this model" : on === true ? "on" : on || "off";
  const layers = [
    `Steer: ${state(settings.steer, coachesModel)}. Size guard: ${state(settings.sizeGuard, coachesModel)}.`,
    `Salvage: ${state(settings.salvage)}${canDraft ? "" : " (guidance only: write_draft is inactive)"}. Damage check: ${state(settings.damageCheck)}.`,
    `Limits: ${settings.maxLines} lines, ${settings.maxChars} characters. Models: ${settings.models.join(", ") || "none"}.`,
  ];
  return [
    `write-coach is ${state(enabled)}. ${count(Object.keys(coach.state.drafts).length, "open draft")}.`,
    ...(enabled ? layers : []),
    ...(released.length > 0 ? [`Released from the size guard: ${released.join(", ")}`] : []),
  ].join("\n");
}

export function registerCommand(coach: Coach): void {
  const drafts = () => Object.values(coach.state.drafts);
  const onDraft = (name: keyof typeof Commands, argument: string, description: string): Subcommand => ({
    description,
    argument,
    run: async (text, ctx) => (await import("./draft-commands.ts"))[name](coach, text, ctx),
  });
  registerGuardCommand(coach.guard, {
    name: "write-coach",
    description: "Switch the write coach on or off, or show its status and drafts",
    onSwitch: withdrawToolWhileOff(coach),
    subcommands: {
      status: { description: "Show the layers and limits in force", run: (_argument, ctx) => status(coach, ctx) },
      drafts: { description: "List the open drafts", run: () => drafts().map(describeDraft).join("\n") || NONE_OPEN },
      view: onDraft("view", "[path]", "Show a draft's text"),
      commit: onDraft("commit", "[path] [--force]", "Write a draft to its file"),
      save: onDraft("save", "[path]", "Save a copy of a draft beside its file"),
      discard: onDraft("discard", "[path]", "Drop one file's draft, or all drafts"),
    },
  });
}
