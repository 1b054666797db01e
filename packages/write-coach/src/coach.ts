import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  type Damage,
  DEFAULT_WRITE_LIMITS,
  type DraftDecision,
  type DraftEvent,
  type FileChange,
  type FileRef,
  inspectEdit,
  inspectWrite,
  NO_DRAFTS,
  reduceDrafts,
} from "@pi-guards/guard-core/writes";
import { defineRecords, type Guard, matchesModel, modelName, trackUserInput } from "@pi-guards/pi-kit";
import { createDraftStore } from "./draft-store.ts";
import type { CutCause } from "./messages.ts";
import { footer } from "./notices.ts";
import type { Settings } from "./settings.ts";

export const DRAFT_TOOL = "write_draft";

export function findDamage({ path, text: before }: FileRef, change: FileChange): Damage | undefined {
  const verdict =
    "edits" in change ? inspectEdit({ path, before, ...change }) : inspectWrite({ path, before, ...change });
  return verdict.level === "damaging" ? verdict.damage : undefined;
}

/** A cut call that runs as a `write_draft` call. */
export interface Cut {
  cause: CutCause;
  /** The event that it stands for, without the file. */
  event: Omit<Extract<DraftEvent, { type: "cut" }>, "file"> | Omit<Extract<DraftEvent, { type: "part" }>, "file">;
  /** The arguments of the call that replaced it. */
  args: { path: string; action: "append"; content: string };
}

/** What is known of the latest reply. */
export interface Reply {
  /** The model that the user had picked. */
  picked?: string | undefined;
  /** The model that answered, as `provider/id`. A virtual model or a gateway may have routed to it. */
  models: string[];
  /** Its last call, if the reply came near the output limit or ended oddly. */
  doubtful?: string | undefined;
  cuts: Map<string, Cut>;
}

export type Coach = ReturnType<typeof createCoach>;

/** Holds the state of guard-core's draft protocol, and keeps the session and the footer in step with it. */
export function createCoach(guard: Guard<Settings>) {
  const { settings } = guard;
  const store = createDraftStore(guard.pi);
  const sizeHolds = defineRecords<{ key: string }>(guard.pi, { type: "write-coach:size-block", version: 1 });
  let state = NO_DRAFTS;
  const showDrafts = (ctx: ExtensionContext) => guard.setStatus(ctx, ...footer(Object.values(state.drafts)));

  const coach = {
    guard,
    get state() {
      return state;
    },
    reply: { models: [], cuts: new Map() } as Reply,
    /** The `write_draft` call whose own write or edit is under way. */
    committing: undefined as string | undefined,
    /** Whether requests name `write_draft`. It stays so once set, since each change costs the provider's cache. */
    isDeclared: false,

    isOn: (layer: "steer" | "sizeGuard" | "salvage" | "damageCheck") => guard.enabled && settings[layer] !== false,
    canDraft: () => guard.pi.getActiveTools().includes(DRAFT_TOOL),
    canWrite: () => guard.pi.getActiveTools().some((name) => name === "write" || name === "edit"),
    coachesModel({ model }: ExtensionContext): boolean {
      const picked = model ? modelName(model) : "";
      const routed = coach.reply.picked === picked ? coach.reply.models : [];
      return [picked, ...routed].some((name) => matchesModel(name, settings.models));
    },

    noteSizeHold: sizeHolds.append,
    /** The files that were held for size often enough. That counts for the whole session, whatever the branch. */
    released(ctx: ExtensionContext): string[] {
      const keys = sizeHolds.read(ctx.sessionManager.getEntries()).map(({ key }) => key);
      return [...new Set(keys)].filter(
        (key) => keys.filter((k) => k === key).length >= DEFAULT_WRITE_LIMITS.releaseAfterBlocks,
      );
    },

    dispatch(ctx: ExtensionContext, event: DraftEvent): DraftDecision {
      const { drafts } = state;
      const step = reduceDrafts(state, event);
      state = step.state;
      if (store.save(drafts, state.drafts)) showDrafts(ctx);
      return step.decision;
    },
  };

  function restore(_event: unknown, ctx: ExtensionContext): void {
    const had = Object.keys(state.drafts).length;
    state = { ...NO_DRAFTS, drafts: store.load(ctx.sessionManager.getBranch()) };
    if (had + Object.keys(state.drafts).length > 0) showDrafts(ctx);
  }
  guard.on("session_start", restore);
  guard.on("session_tree", restore);
  trackUserInput(guard, () => {
    state = reduceDrafts(state, { type: "user-message" }).state;
  });
  return coach;
}
