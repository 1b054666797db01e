import { type AssistantMessage, type ToolCall, validateToolArguments } from "@earendil-works/pi-ai";
import { createEditToolDefinition, type ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type Replacement, repairArguments, repairEdits, repairToolName } from "@pi-guards/guard-core/edits";
import { applyEdits } from "@pi-guards/guard-core/internal/edits/repair-text";
import { isReplaced, locate, readLocal } from "../target.ts";

export type EditInput = { path: string; edits: Replacement[] };

const READ_ONLY_TOOLS = ["read", "grep", "find", "ls"];

/** Behind another extension's `edit` or `read`, the model may be working on another machine. */
export const editsLocally = (pi: ExtensionAPI) => !isReplaced(pi, "edit") && !isReplaced(pi, "read");

/** The arguments that Pi would hand to the tool, or undefined if it would refuse the call. */
function validated(pi: ExtensionAPI, call: ToolCall): Record<string, unknown> | undefined {
  const tool = pi.getAllTools().find(({ name }) => name === call.name);
  const prepare = call.name === "edit" ? createEditToolDefinition("").prepareArguments : undefined;
  try {
    const args = prepare?.(structuredClone(call.arguments)) ?? call.arguments;
    return tool && validateToolArguments(tool, { ...call, arguments: args as ToolCall["arguments"] });
  } catch {
    return undefined;
  }
}

/** Repairs the name and the arguments of a call that Pi would refuse. Only Pi's own tools have their arguments changed. */
function repairShape(pi: ExtensionAPI, call: ToolCall): ToolCall {
  const active = pi.getActiveTools();
  const isKnown = pi.getAllTools().some(({ name }) => name === call.name);
  const name = isKnown ? call.name : repairToolName(call.name, active);
  if (!name || !active.includes(name)) return call;
  if (isReplaced(pi, name))
    return !isKnown && name.toLowerCase() === call.name.toLowerCase() ? { ...call, name } : call;
  if (isKnown && validated(pi, call)) return call;
  const args = repairArguments(name, call.arguments);
  const repaired = { ...call, name, arguments: args as ToolCall["arguments"] };
  return args && validated(pi, repaired) ? repaired : call;
}

/** Repairs the calls of a reply. `faults` says what was wrong with each repaired call, by its id. */
export async function repairReply(pi: ExtensionAPI, reply: AssistantMessage, cwd: string) {
  const content = [...reply.content];
  const faults = new Map<string, string[]>();
  /** Each file as the calls so far will leave it, or undefined where that is not known. */
  const expected = new Map<string, string | undefined>();
  let canForesee = editsLocally(pi);

  /** An earlier call may yet be refused, so a repair has to hold both with and without it. */
  async function repairText({ path, edits }: EditInput) {
    const file = await readLocal(await locate(path, cwd));
    const text = expected.has(file.key) ? expected.get(file.key) : file.text;
    if (file.text === undefined || text === undefined) return undefined;
    const found = repairEdits(file.text, edits);
    const holds = text === file.text || JSON.stringify(repairEdits(text, edits)) === JSON.stringify(found);
    expected.set(file.key, applyEdits(text, (holds && found?.edits) || edits));
    return holds ? found : undefined;
  }

  for (const [index, sent] of reply.content.entries()) {
    if (sent.type !== "toolCall" || sent.argumentsError) continue;
    // A provider may check a signed call against its signature.
    const isFixed = sent.thoughtSignature !== undefined || sent.namespace !== undefined;
    let call = isFixed ? sent : repairShape(pi, sent);
    const wrong = call === sent ? [] : [call.name === sent.name ? "arguments" : "tool name"];
    if (call.name === "edit") {
      const input = canForesee ? (validated(pi, call) as EditInput | undefined) : undefined;
      const found = input && (await repairText(input));
      if (found && !isFixed) {
        call = { ...call, arguments: { path: input.path, edits: found.edits.map((edit) => ({ ...edit })) } };
        wrong.push(...found.slips);
      }
    } else if (call.name === "write" && typeof call.arguments.path === "string") {
      expected.set((await locate(call.arguments.path, cwd)).key, undefined);
    } else if (!READ_ONLY_TOOLS.includes(call.name)) canForesee = false;
    content[index] = call;
    if (wrong.length > 0) faults.set(call.id, wrong);
  }
  return { content, faults };
}
