import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { applyDraftStep, type Draft, type DraftStep } from "@pi-guards/guard-core/writes";
import { defineRecords, type Guard } from "@pi-guards/pi-kit";
import { footer } from "./notices.ts";

/** `mute` records that the model needs no reminder of a draft until it works on it again. */
type DraftRecord = { key: string } & (DraftStep | { op: "mute" });

export type DraftStore = ReturnType<typeof createDraftStore>;

/** The open drafts of the current branch, by file. Each step is a session entry, so the branch is the only truth. */
export function createDraftStore(guard: Guard) {
  const records = defineRecords<DraftRecord>(guard.pi, { type: "write-coach:draft", version: 1 });
  const drafts = new Map<string, Draft>();
  const muted = new Set<string>();

  function replay(record: DraftRecord): void {
    if (record.op === "mute") {
      muted.add(record.key);
      return;
    }
    const draft = applyDraftStep(drafts.get(record.key), record);
    if (draft) drafts.set(record.key, draft);
    else drafts.delete(record.key);
    muted.delete(record.key);
  }

  const showProgress = (ctx: ExtensionContext) => guard.setStatus(ctx, footer([...drafts.values()]));

  function restore(_event: unknown, ctx: ExtensionContext): void {
    const hadDrafts = drafts.size > 0;
    drafts.clear();
    muted.clear();
    for (const record of records.read(ctx.sessionManager.getBranch())) replay(record);
    if (hadDrafts || drafts.size > 0) showProgress(ctx);
  }
  guard.on("session_start", restore);
  guard.on("session_tree", restore);

  function save(record: DraftRecord): void {
    records.append(record);
    replay(record);
  }

  return {
    open: drafts as ReadonlyMap<string, Draft>,
    /** Stores a step, and returns the draft after it. */
    apply(ctx: ExtensionContext, key: string, step: DraftStep): Draft | undefined {
      save({ key, ...step });
      showProgress(ctx);
      return drafts.get(key);
    },
    isMuted: (key: string) => muted.has(key),
    mute(key: string): void {
      if (!muted.has(key)) save({ key, op: "mute" });
    },
  };
}
