import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type CutCall, readCutCall } from "@pi-guards/guard-core/writes";
import { claimReply, createRunStopper, hasFailed, modelName, wasCut } from "@pi-guards/pi-kit";
import { type Coach, type Cut, DRAFT_TOOL } from "./coach.ts";
import { type ArrivedCall, doubtfulCall, lostCallOf, sortCalls, watchStream } from "./cut-reply.ts";
import * as say from "./messages.ts";
import { ownMessage, STALLED } from "./notices.ts";
import { takesMore } from "./target.ts";

/** Less than this of a first line is not worth a draft. */
const MIN_KEPT_CHARS = 100;

const changesFile = ({ call, json }: ArrivedCall) =>
  ["write", "edit", DRAFT_TOOL].includes(call.name) ||
  (call.name === "bash" && /\b(?:cat|tee)\b[^\\]{0,200}<</.test(json));

/** What a cut call means to the draft protocol; undefined if it has nothing to keep. */
function eventOf(tool: string, { path, action, edits, oldText, closed, ...read }: CutCall): Cut["event"] | undefined {
  const text = read.text + read.fragment;
  const end = closed ? "unsure" : "cut";
  if (tool === "write" && (read.text || text.length >= MIN_KEPT_CHARS))
    return { type: "cut", change: { content: text }, end };
  if (tool === DRAFT_TOOL && text && action !== "discard") return { type: "part", text, end };
  // Complete replacements are never kept: the model could not be relied on to send each of the others exactly once.
  const isFirstNewText = tool === "edit" && path && !edits && oldText && text;
  return isFirstNewText ? { type: "cut", change: { edits: [{ oldText, newText: text }] }, end } : undefined;
}

/** The reply as one that ended normally, so that Pi runs its calls. */
function mended({ errorMessage: _error, ...message }: AssistantMessage, calls: readonly ToolCall[]): AssistantMessage {
  const replacements = calls.values();
  const content = message.content.map((block) =>
    block.type === "toolCall" ? (replacements.next().value ?? block) : block,
  );
  return { ...message, content, stopReason: calls.length > 0 ? "toolUse" : "stop" };
}

/** Turns a write that was cut off into a `write_draft` call, and stops a run whose cuts get nowhere. */
export function registerSalvage(coach: Coach): void {
  const { guard } = coach;
  const takeStream = watchStream(guard);
  const stopRun = createRunStopper(guard);
  /** By call that cannot run, what its result says. */
  const refusals = new Map<string, { text: string; lost: boolean }>();

  const askAgain = (content: string) =>
    guard.afterStep(async ({ entries }, ctx) => {
      if (ctx.signal?.aborted) return undefined;
      coach.dispatch(ctx, { type: "lost" });
      guard.tally("asked");
      const message = { type: "custom_message", ...ownMessage("write-coach:ask-again", content) } as const;
      return { entries: [...entries, message], continue: true };
    });

  /** The call that runs in place of one that arrived. Pi refuses one that has an `argumentsError`. */
  function rescue(arrived: ArrivedCall): ToolCall {
    const { call, json, cause } = arrived;
    if (!cause) return call;
    const read = readCutCall(json);
    const mayKeep = call.name === DRAFT_TOOL || !takesMore(guard.pi, call.name);
    const event = mayKeep && coach.canDraft() ? eventOf(call.name, read) : undefined;
    const { argumentsError: _fault, ...sound } = call;
    if (event) {
      // Whole lines only, or the model would be tempted to resume at the cut character.
      const args = { path: read.path ?? "", action: "append", content: read.text || read.fragment } as const;
      coach.reply.cuts.set(call.id, { cause, event, args });
      return { ...sound, name: DRAFT_TOOL, arguments: args };
    }
    const lost = changesFile(arrived);
    // Pi's own answer to bad JSON names the fault, which helps more than advice about size.
    if (cause === "json" && (!lost || call.name === "edit")) return call;
    const text = say.nothingKept(call.name, cause, lost ? guard.settings : undefined);
    refusals.set(call.id, { text, lost });
    // A small model copies the shape of its last call, so the call keeps what arrived whole.
    const edits = read.edits?.map((edit) => ({ ...edit }));
    return {
      ...sound,
      arguments: { ...(read.path && { path: read.path }), ...(edits && { edits }) },
      argumentsError: text,
    };
  }

  async function review(ended: AssistantMessage, ctx: ExtensionContext) {
    const { json, content, limit: sentLimit } = takeStream();
    const limit = sentLimit || (ctx.modelRegistry.find(ended.provider, ended.model)?.maxTokens ?? 0);
    // After a lost connection, the pi-messages API ends with an empty message.
    const message = hasFailed(ended) && ended.content.length === 0 ? { ...ended, content } : ended;
    const models = [message.model, message.responseModel ?? []].flat().map((id) => modelName({ ...message, id }));
    const doubtful = wasCut(ctx) ? undefined : doubtfulCall(message, limit);
    coach.reply = { picked: ctx.model && modelName(ctx.model), models, doubtful, cuts: new Map() };
    refusals.clear();
    // A reply that the user stopped, or that was cut for looping, is not to be continued.
    const isSkipped = !coach.isOn("salvage") || ctx.signal?.aborted || wasCut(ctx);
    const unsent = !isSkipped && coach.canWrite() ? lostCallOf(message, limit) : undefined;
    const arrived = isSkipped || unsent ? [] : sortCalls(message, json);
    const salvages = arrived.some(changesFile);
    const calls = salvages ? arrived.map(rescue) : message.content.filter((block) => block.type === "toolCall");
    const keeps = coach.reply.cuts.size > 0 || arrived.some((call) => changesFile(call) && !call.cause);
    // With nothing to keep, Pi's own retry, which backs off, is the better answer to an error.
    const isLeftToPi = !guard.enabled || wasCut(ctx) || (hasFailed(message) && !unsent && !keeps);
    const isCut = unsent || arrived.some((call) => changesFile(call) && call.cause);
    const isWhole = calls.some((call) =>
      changesFile({ call, json: call.name === "bash" ? String(call.arguments.command) : "" }),
    );
    const writes = isLeftToPi ? undefined : isCut ? "cut" : isWhole ? "whole" : undefined;
    if (coach.dispatch(ctx, { type: "reply", writes }).action === "stop") return stopRun(message, STALLED);
    if (isLeftToPi || !(unsent || salvages)) return undefined;
    if (unsent) askAgain(say.neverArrived(unsent, guard.settings));
    return { message: claimReply(mended(message, calls)) };
  }

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") return review(message, ctx);
    // Pi words a refused call as invalid arguments.
    const text = message.role === "toolResult" && refusals.get(message.toolCallId)?.text;
    return text ? { message: { ...message, content: [{ type: "text", text }] } } : undefined;
  });

  guard.on("tool_execution_start", ({ toolCallId }, ctx) => {
    if (refusals.get(toolCallId)?.lost) coach.dispatch(ctx, { type: "lost" });
  });
}
