import { registerGuardCommand } from "@pi-guards/pi-kit";
import { type Coach, DRAFT_TOOL } from "./coach.ts";
import { describeDraft, discardedByUser, NO_DRAFTS, status } from "./notices.ts";
import type { SizeBlocks } from "./size-blocks.ts";
import { locate } from "./target.ts";

/** Takes `write_draft` out of requests while the coach is off and no draft needs it. Returns the update function. */
function withdrawToolWhileOff(coach: Coach): () => void {
  const { guard } = coach;
  let withdrawn = false;
  const update = () => {
    const wanted = guard.enabled || coach.drafts.open.size > 0;
    if (wanted ? !withdrawn : !coach.canDraft()) return;
    const others = guard.pi.getActiveTools().filter((name) => name !== DRAFT_TOOL);
    guard.pi.setActiveTools(wanted ? [...others, DRAFT_TOOL] : others);
    withdrawn = !wanted;
  };
  guard.on("session_start", update);
  return update;
}

export function registerCommand(coach: Coach, blocks: SizeBlocks): void {
  const { guard, drafts } = coach;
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
            settings: guard.settings,
            coachesModel: coach.coachesModel(ctx),
            canDraft: coach.canDraft(),
            drafts: drafts.open.size,
            released: [...blocks.counts].filter(([, n]) => n >= guard.settings.releaseAfterBlocks).map(([key]) => key),
          }),
      },
      drafts: {
        description: "List the open drafts",
        run: () => [...drafts.open.values()].map(describeDraft).join("\n") || NO_DRAFTS,
      },
      discard: {
        description: "Drop one file's draft, or all drafts",
        argument: "[path]",
        async run(path, ctx) {
          const only = path ? (await locate(path, ctx.cwd)).key : undefined;
          const chosen = [...drafts.open].filter(([key]) => only === undefined || key === only);
          for (const [key] of chosen) drafts.apply(ctx, key, { op: "close" });
          return discardedByUser(
            chosen.map(([, draft]) => draft),
            path,
          );
        },
      },
    },
  });
}
