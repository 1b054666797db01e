import type { ExtensionContext, ToolCallEvent } from "@earendil-works/pi-coding-agent";
import {
  DEFAULT_WRITE_LIMITS,
  type FileChange,
  type FileRef,
  isSizeExempt,
  judgeSize,
  type TextEdit,
} from "@pi-guards/guard-core/writes";
import { type Coach, findDamage } from "./coach.ts";
import { type Heredoc, heredocTargets, readHeredoc } from "./heredoc.ts";
import { readHistory } from "./history.ts";
import * as say from "./messages.ts";
import { globPath, isReplaced, locate, readLocal, takesMore, trackRemoteTexts } from "./target.ts";

type FileCall = { path: string; change: FileChange; heredoc?: Heredoc };

const isEdit = (edit: Partial<TextEdit> | null) =>
  typeof edit?.oldText === "string" && typeof edit.newText === "string";

/** What a call puts into a file, if its arguments have Pi's shape. */
function readFileCall(tool: string, { path, content, edits, command }: Record<string, unknown>): FileCall | undefined {
  const heredoc = tool === "bash" && typeof command === "string" && readHeredoc(command);
  if (heredoc) return { path: heredoc.path, change: { content: heredoc.content }, heredoc };
  if (typeof path !== "string" || path === "") return undefined;
  if (tool === "write" && typeof content === "string") return { path, change: { content } };
  const isEdits = tool === "edit" && Array.isArray(edits) && edits.length > 0 && edits.every(isEdit);
  return isEdits ? { path, change: { edits } } : undefined;
}

/**
 * The size guard and the damage check. A call is held only if a commit can stand for it. Any other runs as it came,
 * and its result says what it did to the file.
 */
export function registerCallChecks(coach: Coach): void {
  const { guard } = coach;
  const { pi, settings } = guard;
  const remoteTexts = trackRemoteTexts(guard);
  /** By call that was let through, what gives the notes for its result. */
  const running = new Map<string, (isError: boolean, ctx: ExtensionContext) => Promise<say.Paragraph[]>>();

  function oversize({ path, change }: FileCall, key: string, ctx: ExtensionContext) {
    if (!coach.isOn("sizeGuard") || !coach.coachesModel(ctx)) return undefined;
    const { level, size } = judgeSize(change, 0, { ...DEFAULT_WRITE_LIMITS, ...settings });
    const isFree = level === "ok" || coach.released(ctx).includes(key);
    return isFree || isSizeExempt(globPath(path, ctx.cwd), settings.allowlist) ? undefined : size;
  }

  /** Whether a commit can stand for a call of this tool. For the shell, `write` has to be on the same machine. */
  function canCommit(tool: string): boolean {
    if (takesMore(pi, tool)) return false;
    if (tool !== "bash") return true;
    return pi.getActiveTools().includes("write") && isReplaced(pi, "bash") === isReplaced(pi, "write");
  }

  /** Returns the reason to block the call, if there is one. */
  async function check(call: FileCall, event: ToolCallEvent, ctx: ExtensionContext): Promise<string | undefined> {
    const { path, change, heredoc } = call;
    const target = await locate(path, ctx.cwd);
    if (heredoc?.append) {
      // The model takes an unfinished draft for the file on disk.
      if ((coach.state.drafts[target.key]?.end ?? "closed") === "closed") return undefined;
      const decision = coach.dispatch(ctx, { type: "part", file: target, text: heredoc.content, end: "unsure" });
      return say.paragraphs(say.APPENDS_TO_DRAFT, say.decision(decision, path, coach.state));
    }
    const isNested = event.parentToolCallId !== undefined;
    // What another tool writes did not pass through the model's output limit.
    const size = heredoc || isNested ? undefined : oversize(call, target.key, ctx);
    const isRemote = isReplaced(pi, "write") || ("edits" in change && isReplaced(pi, "edit"));
    const file: FileRef = isRemote ? { ...target, text: remoteTexts.get(target.key) } : await readLocal(target);
    const found = (size || coach.isOn("damageCheck")) && findDamage(file, change);
    const damage = found && (coach.isOn("damageCheck") || found.kind === "unfinished") ? found : undefined;
    const unclosed = heredoc?.closed === false && coach.isOn("damageCheck");
    const doubt = unclosed || damage?.kind === "unfinished" || event.toolCallId === coach.reply.doubtful;
    const tooLarge = size && (doubt || settings.sizeGuard === "always");
    const harm = Boolean(damage) || unclosed;
    const objection = harm || tooLarge ? { doubt, harm } : undefined;
    const decision = coach.canDraft() && coach.dispatch(ctx, { type: "call", file, change, objection });

    if (!decision || decision.action === "write") {
      running.set(event.toolCallId, async (isError, later) => {
        // Another tool's write says nothing about what the model wants of the draft.
        const landed = !isError && !isNested && coach.dispatch(later, { type: "landed", file: target });
        const dropped = landed && landed.action === "drop" && !landed.draft.warned && say.superseded(landed.draft);
        const advice = size && say.paragraphs(say.oversized(size, settings), say.inSections(settings));
        return isError ? [] : [damage && say.damageDone(path, damage, readHistory(later).isSeen), dropped, advice];
      });
      return undefined;
    }
    guard.tally("held");
    const isHeld = decision.action === "keep" && decision.reason === "held";
    if (isHeld && tooLarge) coach.noteSizeHold({ key: target.key });
    // Pi checks all calls of a reply before it runs any, so earlier ones may yet change the file.
    if (isHeld && !isRemote)
      guard.afterStep(
        async (_event, later) => void coach.dispatch(later, { type: "seen", file: await readLocal(target) }),
      );
    const isJudged = isHeld || decision.action === "refuse";
    return say.paragraphs(
      isJudged && damage && say.damaged(path, damage, readHistory(ctx).isSeen),
      heredoc && say.commandNotRun(unclosed),
      isJudged && tooLarge && say.oversized(size, settings),
      say.decision(decision, path, coach.state),
    );
  }

  /** Compares the files of a command's here-documents with what they were, once it has run. */
  async function watchCommand(id: string, command: string, ctx: ExtensionContext): Promise<void> {
    const files = await Promise.all(heredocTargets(command).map((path) => locate(path, ctx.cwd).then(readLocal)));
    const noteOn = async (file: FileRef) => {
      const { text } = await readLocal(file);
      const damage = text !== undefined && findDamage(file, { content: text });
      return damage && say.damageDone(file.path, damage, readHistory(ctx).isSeen);
    };
    running.set(id, () => Promise.all(files.map(noteOn)));
  }

  guard.on("tool_call", async (event, ctx) => {
    if (!guard.enabled || (coach.committing && event.parentToolCallId === coach.committing)) return undefined;
    // A tool that was already running when the call was held carries on.
    if (coach.state.reply.halted && event.parentToolCallId === undefined) return { block: true, reason: say.NOT_RUN };
    const input: Record<string, unknown> = event.input;
    const call = readFileCall(event.toolName, input);
    const reason = call && canCommit(event.toolName) && (await check(call, event, ctx));
    if (reason) return { block: true, reason };
    const command = event.toolName === "bash" && !running.has(event.toolCallId) && input.command;
    if (typeof command === "string" && coach.isOn("damageCheck")) await watchCommand(event.toolCallId, command, ctx);
    return undefined;
  });

  guard.on("tool_result", async ({ toolCallId, isError, content }, ctx) => {
    const text = say.paragraphs(...((await running.get(toolCallId)?.(isError, ctx)) ?? []));
    running.delete(toolCallId);
    return text ? { content: [...content, { type: "text", text }] } : undefined;
  });
  // A call that another extension blocks has no `tool_result`.
  guard.on("turn_start", () => running.clear());
}
