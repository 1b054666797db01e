import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AdvisorGuard } from "./settings.ts";

/** Calls back once for each compaction. One that an extension returns from `turn_end` has no event of its own. */
export function onCompaction(guard: AdvisorGuard, callback: (ctx: ExtensionContext) => void): void {
  let checkedId: string | null = null;
  const markChecked = (_event: unknown, ctx: ExtensionContext) => {
    checkedId = ctx.sessionManager.getLeafId();
  };
  guard.on("session_start", markChecked);
  guard.on("session_tree", markChecked);
  guard.on("session_compact", (event, ctx) => {
    markChecked(event, ctx);
    callback(ctx);
  });
  guard.on("turn_start", (event, ctx) => {
    let entry = ctx.sessionManager.getLeafEntry();
    while (entry && entry.id !== checkedId && entry.type !== "compaction") {
      entry = entry.parentId ? ctx.sessionManager.getEntry(entry.parentId) : undefined;
    }
    const isCompacted = entry !== undefined && entry.id !== checkedId;
    markChecked(event, ctx);
    if (isCompacted) callback(ctx);
  });
}
