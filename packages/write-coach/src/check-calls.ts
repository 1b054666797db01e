import type { ExtensionContext, ToolCallEvent } from "@earendil-works/pi-coding-agent";
import { type FileChange, type FileRef, judgeSize, type TextEdit } from "@pi-guards/guard-core/writes/drafts";
import { type Coach, findDamage, loadChecks } from "./coach.ts";
import { findHeredocs, type Heredoc } from "./heredoc.ts";
import * as say from "./messages.ts";
import { globPath, isReplaced, locate, readLocal, type Snapshot, trackRemoteTexts } from "./target.ts";

interface FileCall {
  path: string;
  change: FileChange;
  heredoc?: Heredoc;
}

/** A call that was let through: its files, and what to add to its result. */
type Run = { files: FileRef[]; notes: string[]; onError?: string };

const isEdit = (edit: Partial<TextEdit> | null) =>
  typeof edit?.oldText === "string" && typeof edit.newText === "string";

/** What a call puts into files. Another extension's tool of the same name may take other arguments, and is left alone. */
export function readFileCalls(tool: string, { path, content, edits, command }: Record<string, unknown>): FileCall[] {
  if (tool === "bash" && typeof command === "string")
    return findHeredocs(command).map((heredoc) => ({ ...heredoc, change: { content: heredoc.content }, heredoc }));
  if (typeof path !== "string" || path === "") return [];
  if (tool === "write" && typeof content === "string") return [{ path, change: { content } }];
  if (tool !== "edit" || !Array.isArray(edits) || edits.length === 0 || !edits.every(isEdit)) return [];
  return [{ path, change: { edits: edits.map(({ oldText, newText }) => ({ oldText, newText })) } }];
}

/** The size guard and the damage check, and the stop that a held call puts to the rest of its reply. */
export function registerCallChecks(coach: Coach): void {
  const { guard } = coach;
  const { settings } = guard;
  const running = new Map<string, Run>();
  const remoteTexts = trackRemoteTexts(guard);
  let held: string | undefined;

  /** Pi checks all calls of a reply before it runs any, so earlier ones may have changed the file since. */
  async function lookAgain(target: FileRef, ctx: ExtensionContext): Promise<undefined> {
    const file = await readLocal(target);
    if (file.base !== coach.state.drafts[file.key]?.base) coach.dispatch(ctx, { type: "seen", file });
  }

  async function oversize({ path, change }: FileCall, key: string, ctx: ExtensionContext) {
    if (!coach.isOn("sizeGuard") || !coach.coachesModel(ctx)) return undefined;
    const { level, size } = judgeSize(change, 0, settings);
    if (level === "ok" || coach.released(ctx).includes(key)) return undefined;
    return (await loadChecks()).isSizeExempt(globPath(path, ctx.cwd), settings.allowlist) ? undefined : size;
  }

  /** Returns the reason to block the call, or else adds to `run`. */
  async function check(call: FileCall, target: FileRef, event: ToolCallEvent, ctx: ExtensionContext, run: Run) {
    const { path, change, heredoc } = call;
    const open = coach.state.drafts[target.key];
    if (heredoc?.append) {
      if (!open || open.edit) return undefined;
      coach.dispatch(ctx, { type: "lost" });
      coach.touched.add(target.key);
      return say.paragraphs(say.APPENDS_TO_DISK, say.draftState(open, coach.canDraft()));
    }
    // What another tool writes did not pass through the model's output limit.
    const size = heredoc || event.parentToolCallId !== undefined ? undefined : await oversize(call, target.key, ctx);
    const remote = isReplaced(guard.pi, "write");
    const file: Snapshot = remote ? { ...target, text: remoteTexts.get(target.key) } : await readLocal(target);
    const found =
      (size || coach.isOn("damageCheck")) &&
      (await findDamage(path, change, "content" in change ? file.text : undefined));
    const damage = found && (coach.isOn("damageCheck") || found.kind === "unfinished") ? found : undefined;
    const unclosed = heredoc?.closed === false && coach.isOn("damageCheck");
    const doubt = unclosed || damage?.kind === "unfinished" || event.toolCallId === coach.reply.doubtful;
    const tooLarge = size && (doubt || settings.sizeGuard === "always");
    const harm = Boolean(damage) || unclosed;
    const objection = harm || tooLarge ? { doubt, harm } : undefined;
    const decision = coach.dispatch(ctx, { type: "call", file, change, objection, shell: heredoc?.expands });

    if (decision.action === "write") {
      const kept =
        "edits" in decision.change && "edits" in change ? decision.change.edits.length - change.edits.length : 0;
      if (kept > 0) Object.assign(event.input, decision.change);
      if (kept > 0) run.notes.push(say.withKeptEdits(kept));
      if (kept > 0) run.onError = say.keptEditsFailed(path, kept);
      if (open?.edit && !open.held && open.end !== "closed" && "edits" in change)
        run.notes.push(say.cutEditLeftOut(open.edit.oldText));
      if (size) run.notes.push(say.paragraphs(say.oversized(size, settings), say.inSections(settings)));
      return undefined;
    }
    const isHeld = decision.action === "keep" && ["held", "replaced"].includes(decision.reason);
    if (isHeld) held = target.key;
    if (isHeld && !remote) coach.afterStep((_event, later) => lookAgain(target, later));
    if (isHeld && tooLarge) coach.noteSizeHold({ key: target.key });
    const judged = isHeld || decision.action === "refuse";
    return say.paragraphs(
      heredoc && (unclosed ? say.HEREDOC_UNCLOSED : say.COMMAND_NOT_RUN),
      judged && damage && say.damaged(path, damage),
      judged && tooLarge && say.oversized(size, settings),
      say.decision(decision, { ...coach.state, path, settings, canDraft: coach.canDraft() }),
    );
  }

  guard.on("tool_call", async (event, ctx) => {
    if (!guard.enabled || (coach.committing && event.parentToolCallId === coach.committing)) return undefined;
    // A tool that was already running when the call was held carries on.
    if (coach.state.reply.halted && event.parentToolCallId === undefined) return { block: true, reason: say.NOT_RUN };
    const run: Run = { files: [], notes: [] };
    for (const call of readFileCalls(event.toolName, event.input)) {
      const target = await locate(call.path, ctx.cwd);
      const reason = await check(call, target, event, ctx, run);
      if (reason) return { block: true, reason };
      run.files.push(target);
    }
    if (run.files.length > 0) running.set(event.toolCallId, run);
    return undefined;
  });

  guard.on("tool_result", (event, ctx) => {
    const run = running.get(event.toolCallId);
    running.delete(event.toolCallId);
    if (!run) return undefined;
    for (const file of event.isError ? [] : run.files) {
      const draft = coach.state.drafts[file.key];
      // An earlier call of the reply, or another tool's, says nothing about what the model wants of the draft.
      if (draft && (held === file.key || (event.parentToolCallId !== undefined && !draft.warned))) continue;
      const decision = coach.dispatch(ctx, { type: "landed", file });
      if (decision.action === "drop" && !decision.draft.warned && (decision.draft.held || !decision.draft.edit))
        run.notes.push(say.SUPERSEDED);
    }
    const text = event.isError ? run.onError : say.paragraphs(...run.notes);
    return text ? { content: [...event.content, { type: "text", text }] } : undefined;
  });

  guard.on("turn_start", () => {
    held = undefined;
    running.clear();
  });
}
