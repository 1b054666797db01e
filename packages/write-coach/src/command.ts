import { registerGuardCommand, type Subcommand } from "@pi-guards/pi-kit";
import { type Coach, DRAFT_TOOL } from "./coach.ts";
import { describeDraft, NONE_OPEN, status } from "./notices.ts";
import type { SizeBlocks } from "./size-blocks.ts";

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

export function registerCommand(coach: Coach, blocks: SizeBlocks): void {
  const { guard } = coach;
  const { settings } = guard;
  const drafts = () => Object.values(coach.state.drafts);
  const onDraft = (
    name: "view" | "commit" | "save" | "discard",
    argument: string,
    description: string,
  ): Subcommand => ({
    description,
    argument,
    run: async (text, ctx) => (await import("./draft-commands.ts"))[name](coach, text, ctx),
  });
  registerGuardCommand(guard, {
    name: "write-coach",
    description: "Switch the write coach on or off, or show its status and drafts",
    onSwitch: withdrawToolWhileOff(coach),
    subcommands: {
      status: {
        description: "Show the layers and limits in force",
        run: (_argument, ctx) =>
          status({
            enabled: guard.enabled,
            settings,
            coachesModel: coach.coachesModel(ctx),
            canDraft: coach.canDraft(),
            drafts: drafts().length,
            released: [...blocks.counts].filter(([, n]) => n >= settings.releaseAfterBlocks).map(([key]) => key),
          }),
      },
      drafts: { description: "List the open drafts", run: () => drafts().map(describeDraft).join("\n") || NONE_OPEN },
      view: onDraft("view", "[path]", "Show a draft's text"),
      commit: onDraft("commit", "[path] [--force]", "Write a draft to its file"),
      save: onDraft("save", "[path]", "Save a copy of a draft beside its file"),
      discard: onDraft("discard", "[path]", "Drop one file's draft, or all drafts"),
    },
  });
}
