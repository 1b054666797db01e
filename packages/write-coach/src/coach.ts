import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  createProgressMeter,
  type Damage,
  type FileChange,
  inspectEdit,
  inspectWrite,
} from "@pi-guards/guard-core/writes";
import { type Guard, matchesModel, modelName, trackUserInput } from "@pi-guards/pi-kit";
import { createDraftStore } from "./draft-store.ts";
import type { CutCause } from "./messages.ts";
import type { Settings } from "./settings.ts";
import { fingerprint, type Target } from "./target.ts";

export const DRAFT_TOOL = "write_draft";

/** A cut call that runs as a `write_draft` call. */
export interface Cut {
  cause: CutCause;
  fragment: string;
  /** It was a `write`, which starts at the top of the file. */
  fromTop: boolean;
  /** The arguments of the call that replaced it. */
  args: { path: string; action: "append"; content: string };
}

/** State that lasts for one reply and its tool calls. */
function newReply() {
  return {
    cuts: new Map<string, Cut>(),
    /** Files with a result that the model has yet to read. A later call of the same reply is no answer to it. */
    unread: new Set<string>(),
    /** Files whose draft lacks a part, so that anything appended would land in the wrong place. */
    gapped: new Set<string>(),
    /** Files whose write or edit was held. */
    held: new Set<string>(),
  };
}

/** State that lasts until the user's next message. */
function newRequest(settings: Settings) {
  return { progress: createProgressMeter(settings.maxStalledRounds), reminded: new Set<string>() };
}

export type Coach = ReturnType<typeof createCoach>;

/** The state that the coach's layers share. */
export function createCoach(guard: Guard<Settings>) {
  /** By file, the fingerprint of the change that the model was last warned of. */
  const warnings = new Map<string, string>();

  const coach = {
    guard,
    drafts: createDraftStore(guard),
    reply: newReply(),
    request: newRequest(guard.settings),
    /** The `write_draft` call whose own write or edit is under way. */
    committing: undefined as string | undefined,
    /** Files whose draft was dropped because the model changed them another way. */
    superseded: new Set<string>(),

    isOn: (layer: "steer" | "sizeGuard" | "salvage" | "damageCheck") => guard.enabled && guard.settings[layer],
    canDraft: () => guard.pi.getActiveTools().includes(DRAFT_TOOL),
    coachesModel: ({ model }: ExtensionContext) =>
      model !== undefined && matchesModel(modelName(model), guard.settings.models),

    /** True the first time for a change; asking for the same change again, once warned, confirms it. */
    needsWarning({ key }: Target, change: FileChange): boolean {
      const print = fingerprint(JSON.stringify(change));
      if (warnings.get(key) === print && !coach.reply.unread.has(key)) return false;
      warnings.set(key, print);
      coach.reply.unread.add(key);
      return true;
    },

    findDamage({ path }: Target, change: FileChange, before: string | undefined): Damage | undefined {
      if (!coach.isOn("damageCheck")) return undefined;
      const verdict = "edits" in change ? inspectEdit({ path, ...change }) : inspectWrite({ path, before, ...change });
      return verdict.level === "damaging" ? verdict.damage : undefined;
    },

    landed({ key }: Target): void {
      warnings.delete(key);
      coach.request.progress.advance(key);
    },

    startRequest(): void {
      coach.request = newRequest(guard.settings);
    },
  };

  guard.on("turn_start", () => {
    coach.reply = newReply();
  });
  guard.on("session_start", coach.startRequest);
  guard.on("session_tree", () => {
    warnings.clear();
    coach.superseded.clear();
  });
  trackUserInput(guard, coach.startRequest);
  return coach;
}
