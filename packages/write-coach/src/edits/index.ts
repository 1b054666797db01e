import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { explainMiss, findBreak } from "@pi-guards/guard-core/edits";
import { toPlain } from "@pi-guards/guard-core/internal/edits/match";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { Guard } from "@pi-guards/pi-kit";
import { DRAFT_TOOL } from "../coach.ts";
import { readHistory } from "../history.ts";
import type { Settings } from "../settings.ts";
import { locate, readLocal } from "../target.ts";
import * as say from "./messages.ts";
import { type EditInput, editsLocally, repairReply } from "./repair.ts";

function explain({ path, edits }: EditInput, text: string, id: string, ctx: ExtensionContext): string | undefined {
  const miss = explainMiss(text, edits);
  const edit = miss && edits[miss.index];
  if (!miss || !edit) return undefined;
  const { isSeen, hasMade } = readHistory(ctx);
  const mayBeMade = miss.kind === "near" || miss.kind === "absent";
  const help = say.missed(miss, edits.length, { path, lines: toPlain(text).split("\n"), isSeen });
  return mayBeMade && hasMade(path, edit, id) ? `${say.sentBefore(miss.index, edits.length)}\n${help}` : help;
}

/** Repairs calls that have only one reading, explains edits that miss, and reports edits that break a file. */
export function registerEditHelp(guard: Guard<Settings>): void {
  const { pi } = guard;
  /** What was repaired in each call of this step. */
  const repairs = new Map<string, string[]>();
  /** The edits of this step that passed every gate and ran. */
  const ran = new Map<string, EditInput>();
  /** Each edited file's text before this step, and the last call that edits it. */
  const originals = new Map<string, { text: string | undefined; lastId: string }>();

  async function repair(reply: AssistantMessage, ctx: ExtensionContext) {
    if (!guard.settings.repairEdits || (reply.stopReason !== "toolUse" && reply.stopReason !== "stop"))
      return undefined;
    const { content, faults } = await repairReply(pi, reply, ctx.cwd);
    for (const [id, found] of faults) repairs.set(id, found);
    return faults.size > 0 ? { message: { ...reply, content } } : undefined;
  }

  /** Runs once the reply's calls are over, so no other edit is writing the file. */
  async function describe(result: ToolResultMessage, ctx: ExtensionContext): Promise<string | undefined> {
    const { toolCallId: id, toolName, isError } = result;
    if (isError && messageText(result) === `Tool ${toolName} not found`) {
      const tools = pi.getActiveTools().filter((name) => name !== DRAFT_TOOL);
      return tools.length > 0 ? say.toolList(tools) : undefined;
    }
    const input = ran.get(id);
    if (!input) return undefined;
    const { key, text } = await readLocal(await locate(input.path, ctx.cwd));
    if (text === undefined || text.includes("\0")) return undefined;
    const { text: before, lastId } = originals.get(key) ?? {};
    const found = lastId === id && before !== undefined && findBreak({ path: input.path, before, after: text });
    return [isError && explain(input, text, id, ctx), found && say.broken(input.path, found)]
      .filter(Boolean)
      .join("\n");
  }

  guard.on("turn_start", () => {
    for (const map of [repairs, ran, originals]) map.clear();
  });

  guard.on("tool_call", async ({ toolName, toolCallId, parentToolCallId, input }, ctx) => {
    if (!guard.enabled || toolName !== "edit" || parentToolCallId !== undefined || !editsLocally(pi)) return undefined;
    const file = await locate((input as EditInput).path, ctx.cwd);
    const { text } = originals.get(file.key) ?? (await readLocal(file));
    originals.set(file.key, { text, lastId: toolCallId });
    return undefined;
  });

  guard.on("tool_result", ({ toolName, toolCallId, input, content }) => {
    if (toolName === "edit" && originals.size > 0) ran.set(toolCallId, input as EditInput);
    const faults = repairs.get(toolCallId);
    if (!faults) return undefined;
    guard.tally("repaired");
    return { content: [...content, { type: "text", text: say.repaired(faults) }] };
  });

  guard.on("message_end", async ({ message }, ctx) => {
    if (!guard.enabled) return undefined;
    if (message.role === "assistant") return repair(message, ctx);
    if (message.role !== "toolResult") return undefined;
    const text = await describe(message, ctx);
    return text ? { message: { ...message, content: [...message.content, { type: "text", text }] } } : undefined;
  });
}
