import type { ExtensionToolContext } from "@earendil-works/pi-coding-agent";
import { type Draft, draftChange } from "@pi-guards/guard-core/writes";
import type { Coach } from "./coach.ts";
import * as say from "./messages.ts";
import { snapshot, type Target } from "./target.ts";

/** How a `write_draft` call ended. `text` is for the model. */
export interface Outcome {
  state: "open" | "refused" | "committed" | "discarded";
  text: string;
}

export const refused = (...parts: Parameters<typeof say.paragraphs>): Outcome => ({
  state: "refused",
  text: say.paragraphs(...parts),
});

/** Writes a draft through Pi's own `write` or `edit`. The draft stays open unless that succeeds. */
export async function commitDraft(
  coach: Coach,
  ctx: ExtensionToolContext,
  callId: string,
  target: Target,
  draft: Draft,
): Promise<Outcome> {
  const { path, key } = target;
  const { base, text: before } = await snapshot(target);
  if (base !== draft.base) return refused(say.fileChanged(path), say.startAfresh(path));

  const change = draftChange(draft);
  const damage = coach.findDamage(target, change, before);
  const stillCut = draft.expected !== "" && coach.isOn("damageCheck");
  if ((damage || stillCut) && coach.needsWarning(target, change)) {
    return refused(
      damage ? say.damaged(path, damage) : say.STILL_CUT,
      damage?.kind !== "placeholder" && say.finishHeld(draft),
      say.confirmByCommit(path),
    );
  }

  coach.committing = callId;
  const { isError, result } = await ctx.executeTool(draft.edit ? "edit" : "write", { path, ...change }).finally(() => {
    coach.committing = undefined;
  });
  // Passed on either way: other extensions may have added to it, such as a linter's findings.
  const report = say.textOfBlocks(result.content);
  if (isError) return refused(say.commitFailed(path, report));
  coach.drafts.apply(ctx, key, { op: "close" });
  coach.landed(target);
  return { state: "committed", text: say.paragraphs(say.committed(path, draft), report) };
}
