import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  continuesDraft,
  type Draft,
  type DraftPart,
  draftChange,
  draftHolds,
  type FileChange,
  type Opening,
  opensLikeDraft,
  planAppend,
  planOpen,
} from "@pi-guards/guard-core/writes";
import type { Coach, Cut } from "./coach.ts";
import * as say from "./messages.ts";
import { snapshot, type Target, UNNAMED } from "./target.ts";

/** The outcome of adding text. Without `draft` the text was refused, and `note` says why. */
export interface Staged {
  draft?: Draft | undefined;
  note?: string | undefined;
}

/** What text does to a file's draft: starts it anew, adds to it, or only repeats its start. */
export type Route = { kind: "open" } | { kind: "append" | "repeat"; draft: Draft };

export function routeText(coach: Coach, { key }: Target, text: string, fromTop: boolean): Route {
  const draft = coach.drafts.open.get(key);
  if (!draft) return { kind: "open" };
  if (!fromTop || continuesDraft(draft, text)) return { kind: "append", draft };
  return draftHolds(draft, text) ? { kind: "repeat", draft } : { kind: "open" };
}

/** Drops the draft with no path once a write that begins the same way shows that the model started again. */
export function dropUnnamedTwin(coach: Coach, ctx: ExtensionContext, text: string): void {
  const unnamed = coach.drafts.open.get(UNNAMED.key);
  if (unnamed && opensLikeDraft(unnamed, text)) coach.drafts.apply(ctx, UNNAMED.key, { op: "close" });
}

/** Starts a draft of `target`, in place of any that is open. */
export async function openDraft(
  coach: Coach,
  ctx: ExtensionContext,
  target: Target,
  change: FileChange,
  opening: Opening,
): Promise<Staged> {
  const { base } = await snapshot(target);
  const plan = planOpen({ path: target.path, base }, change, opening, coach.guard.settings.maxDraftChars);
  if (plan.kind === "too-large") return { note: say.tooLarge(plan) };
  if ("content" in change) dropUnnamedTwin(coach, ctx, change.content);
  coach.superseded.delete(target.key);
  return { draft: coach.drafts.apply(ctx, target.key, plan.step) };
}

export function appendToDraft(coach: Coach, ctx: ExtensionContext, key: string, draft: Draft, part: DraftPart): Staged {
  const plan = planAppend(draft, part, coach.guard.settings.maxDraftChars);
  if (plan.kind === "too-large") return { note: say.tooLarge(plan) };
  if (plan.repeat?.kind === "ambiguous") coach.reply.unread.add(key);
  const after = coach.drafts.apply(ctx, key, plan.step);
  if (after && after.chars > draft.chars) coach.request.progress.advance();
  return { draft: after, note: plan.repeat && say.seam(draft.path, plan.repeat) };
}

/** Gives the draft that has no path to `target`, unless that file has a different draft of its own. */
export async function adoptUnnamed(coach: Coach, ctx: ExtensionContext, target: Target): Promise<boolean> {
  const unnamed = coach.drafts.open.get(UNNAMED.key);
  const change = unnamed && target !== UNNAMED && draftChange(unnamed);
  if (!change || !("content" in change)) return false;
  const own = coach.drafts.open.get(target.key);
  if (own && !opensLikeDraft(own, change.content)) return false;
  return (await openDraft(coach, ctx, target, change, { fragment: unnamed.expected })).draft !== undefined;
}

/** Adds the content of a `write_draft` call, or of the cut call that it stands for. */
export async function stagePart(
  coach: Coach,
  ctx: ExtensionContext,
  target: Target,
  part: DraftPart,
  cut: Cut | undefined,
): Promise<Staged> {
  const route = routeText(coach, target, part.text, cut?.fromTop ?? false);
  if (route.kind === "append") return appendToDraft(coach, ctx, target.key, route.draft, part);
  const { base, text } = await snapshot(target);
  if (route.kind === "repeat" && route.draft.base === base) return { draft: route.draft, note: say.ALREADY_KEPT };

  const replaces = coach.drafts.open.has(target.key);
  const opening: Opening = { fragment: part.fragment, from: part.closing ? "commit" : undefined };
  const staged = await openDraft(coach, ctx, target, { content: part.text }, opening);
  if (!staged.draft) return staged;
  if (cut?.fromTop) return { ...staged, note: replaces ? say.STARTED_OVER : undefined };
  // The model may believe that it is continuing something, so this is never committed unread.
  if (part.closing) coach.reply.unread.add(target.key);
  return { ...staged, note: say.startedDraft(text !== undefined) };
}
