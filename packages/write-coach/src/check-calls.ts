import type { ExtensionContext, ToolCallEvent, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import {
  continuesDraft,
  type Damage,
  draftChange,
  type FileChange,
  isSizeExempt,
  judgeSize,
  type TextEdit,
} from "@pi-guards/guard-core/writes";
import type { Coach } from "./coach.ts";
import * as say from "./messages.ts";
import type { SizeBlocks } from "./size-blocks.ts";
import { appendToDraft, dropUnnamedTwin, openDraft, type Staged } from "./staging.ts";
import { globPath, locate, snapshot, type Target } from "./target.ts";

interface FileCall {
  tool: string;
  path: string;
  change: FileChange;
  /** Made by another tool, not streamed by the model. */
  nested: boolean;
}

const isEdit = (edit: Partial<TextEdit> | null) =>
  typeof edit?.oldText === "string" && typeof edit.newText === "string";

/** Reads a write or edit. Another extension's tool of the same name may take other arguments, and is left alone. */
function readFileCall({
  toolName: tool,
  input,
  parentToolCallId,
}: ToolCallEvent | ToolResultEvent): FileCall | undefined {
  const { path, content, edits } = input as Record<string, unknown>;
  if (typeof path !== "string" || path === "") return undefined;
  const call = { tool, path, nested: parentToolCallId !== undefined };
  if (tool === "write" && typeof content === "string") return { ...call, change: { content } };
  if (tool !== "edit" || !Array.isArray(edits) || edits.length === 0 || !edits.every(isEdit)) return undefined;
  return { ...call, change: { edits: edits.map(({ oldText, newText }) => ({ oldText, newText })) } };
}

/** Keeps a blocked call as the file's draft, unless that would cost a better one. */
async function hold(
  coach: Coach,
  ctx: ExtensionContext,
  target: Target,
  change: FileChange,
  damage?: Damage,
): Promise<Staged> {
  const open = coach.drafts.open.get(target.key);
  const sibling = open && coach.reply.held.has(target.key) ? draftChange(open) : undefined;
  let toHold = change;
  if ("edits" in change && sibling && "edits" in sibling) {
    toHold = { edits: [...sibling.edits, ...change.edits] };
  } else if (open && !open.edit && ("edits" in change || (damage && change.content.length < open.chars))) {
    return { note: say.OTHER_DRAFT_OPEN };
  }
  const staged = await openDraft(coach, ctx, target, toHold, { from: "call" });
  if (!staged.draft) return staged;
  coach.reply.held.add(target.key);
  // Such a draft waits only for a confirmation, which the model should not be urged to give.
  if (damage?.kind === "placeholder") coach.drafts.mute(target.key);
  // Edits add up, so the model would take the earlier one for still pending.
  return open?.edit && toHold === change ? { ...staged, note: say.REPLACES_HELD_EDIT } : staged;
}

function nextStep({ guard }: Coach, { draft }: Staged, damage: Damage | undefined): string {
  if (!draft) return damage ? say.CONFIRM_BY_REPEAT : say.inSections(guard.settings);
  if (!damage) return say.held(draft);
  return say.paragraphs(damage.kind === "unfinished" && say.finishHeld(draft), say.confirmByCommit(draft.path));
}

/** The reason to block a call, if there is one. */
async function check(
  coach: Coach,
  blocks: SizeBlocks,
  ctx: ExtensionContext,
  call: FileCall,
): Promise<string | undefined> {
  const { tool, path, change, nested } = call;
  const { settings } = coach.guard;
  const target = await locate(path, ctx.cwd);
  const canDraft = !nested && coach.canDraft();

  const open = canDraft ? coach.drafts.open.get(target.key) : undefined;
  if (open && "content" in change && continuesDraft(open, change.content)) {
    const { draft, note } = appendToDraft(coach, ctx, target.key, open, { text: change.content });
    coach.reply.unread.add(target.key);
    return say.paragraphs(draft && say.TAKEN_AS_REST, note, say.draftState(draft ?? open));
  }

  const { level, size } = judgeSize(change, blocks.counts.get(target.key), settings);
  const sizeGuarded = !nested && coach.isOn("sizeGuard") && coach.coachesModel(ctx);
  const oversized = sizeGuarded && level === "oversized" && !isSizeExempt(globPath(path, ctx.cwd), settings.allowlist);
  const before = "content" in change && coach.isOn("damageCheck") ? (await snapshot(target)).text : undefined;
  const found = coach.findDamage(target, change, before);
  const damage = found && coach.needsWarning(target, change) ? found : undefined;
  if (!oversized && !damage) return undefined;

  if (oversized) blocks.add(target.key);
  const staged = canDraft ? await hold(coach, ctx, target, change, damage) : {};
  return say.paragraphs(
    oversized && say.oversized(tool, size, settings),
    damage && say.damaged(path, damage),
    staged.note,
    nextStep(coach, staged, damage),
  );
}

/** Settles a file's draft after the model changed the file directly. Returns whether the draft was dropped. */
async function afterChange(coach: Coach, ctx: ExtensionContext, { path, change }: FileCall): Promise<boolean> {
  const target = await locate(path, ctx.cwd);
  const { key } = target;
  coach.landed(target);
  if ("content" in change) dropUnnamedTwin(coach, ctx, change.content);
  const draft = coach.drafts.open.get(key);
  if (!draft) return false;
  if (coach.reply.held.has(key)) {
    // Sent together, so the model meant both. A held write would undo an edit, though, and stays out of date.
    if (draft.edit || "content" in change)
      coach.drafts.apply(ctx, key, { op: "rebase", base: (await snapshot(target)).base });
    return false;
  }
  coach.drafts.apply(ctx, key, { op: "close" });
  coach.superseded.add(key);
  return true;
}

/** The size guard and the damage check. */
export function registerCallChecks(coach: Coach, blocks: SizeBlocks): void {
  const { guard } = coach;
  const isOwnCommit = ({ parentToolCallId }: { parentToolCallId?: string }) =>
    parentToolCallId !== undefined && parentToolCallId === coach.committing;

  guard.on("tool_call", async (event, ctx) => {
    const call = guard.enabled && !isOwnCommit(event) ? readFileCall(event) : undefined;
    const reason = call && (await check(coach, blocks, ctx, call));
    return reason ? { block: true, reason } : undefined;
  });

  guard.on("tool_result", async (event, ctx) => {
    const call = event.isError || isOwnCommit(event) ? undefined : readFileCall(event);
    // Another tool's write is someone else's change: the draft stays, and its commit is refused.
    if (!call || call.nested || !(await afterChange(coach, ctx, call))) return undefined;
    return { content: [...event.content, { type: "text", text: say.SUPERSEDED }] };
  });
}
