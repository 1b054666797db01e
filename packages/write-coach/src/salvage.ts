import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type CutCall, type DraftEvent, readCutCall, reduceDrafts } from "@pi-guards/guard-core/writes/drafts";
import { claimReply, createRunStopper, hasFailed, modelName, parseArguments, wasCut } from "@pi-guards/pi-kit";
import { readFileCalls } from "./check-calls.ts";
import { type Coach, type Cut, DRAFT_TOOL } from "./coach.ts";
import { type ArrivedCall, doubtfulCall, lostCallOf, sortCalls, watchStream } from "./cut-reply.ts";
import * as say from "./messages.ts";
import { STALLED, toModel } from "./notices.ts";
import { locate } from "./target.ts";

/** Less than this of a first line is not worth a draft. */
const MIN_KEPT_CHARS = 100;

const changesFile = ({ call, json }: ArrivedCall) =>
  ["write", "edit", DRAFT_TOOL].includes(call.name) ||
  (call.name === "bash" && /\b(?:cat|tee)\b[^\\]{0,200}<</.test(json));

/** What a cut call means to the draft protocol; undefined if it has nothing to keep. */
function eventOf(
  { call: { name: tool }, json }: ArrivedCall,
  { path, action, edits = [], oldText, closed, ...read }: CutCall,
): Cut["event"] | undefined {
  const text = read.text + read.fragment;
  const end = closed ? "unsure" : "cut";
  if (tool === "write" && (read.text || text.length >= MIN_KEPT_CHARS))
    return { type: "cut", change: { content: text }, end };
  if (tool === DRAFT_TOOL && text && action !== "discard") return { type: "part", text, end };
  if (tool !== "edit" || !path) return undefined;
  if (oldText && text) return { type: "cut", change: { edits: [...edits, { oldText, newText: text }] }, end };
  // A server that closes the JSON of a cut call also closes its last `newText`.
  return edits[0] && { type: "cut", change: { edits }, end: parseArguments(json) ? "unsure" : "closed" };
}

/** Whether this reply is the last of too many in a row that get nowhere. It is played through a copy of the state. */
async function isStalled(coach: Coach, calls: readonly ToolCall[], lost: boolean, cwd: string): Promise<boolean> {
  const { settings } = coach.guard;
  let { state } = coach;
  const spare = settings.maxStalledRounds - 1 - state.stalls;
  if (spare > 0) return false;
  let writes = false;
  const play = (event: DraftEvent) => {
    if (state.reply.halted) return;
    const step = reduceDrafts(state, event, settings);
    state = step.state;
    writes ||= step.decision.action === "write";
  };
  for (const { id, name, arguments: args } of calls) {
    const target = await locate(typeof args.path === "string" ? args.path : "", cwd);
    const file = { ...target, base: state.drafts[target.key]?.base ?? "" };
    const cut = coach.reply.cuts.get(id);
    const [whole] = name === "bash" ? [] : readFileCalls(name, args);
    if (cut) play({ ...cut.event, file });
    else if (whole) play({ type: "call", file, change: whole.change });
    else if (name === DRAFT_TOOL && (args.action === "append" || args.action === "commit")) {
      play({ type: "part", file, text: String(args.content ?? ""), end: args.action === "commit" ? "closed" : "open" });
      if (args.action === "commit") play({ type: "commit", file, harm: false });
    }
  }
  // A whole write beside a cut one may yet succeed, so it earns one more reply.
  return (lost || state.reply.setback === true) && !state.reply.gained && (!writes || spare < 0);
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
    coach.afterStep(async ({ entries }, ctx) => {
      if (ctx.signal?.aborted) return undefined;
      coach.dispatch(ctx, { type: "lost" });
      return toModel("write-coach:ask-again", content, entries);
    });

  /** The call that runs in place of one that arrived. Pi refuses one that has an `argumentsError`. */
  function rescue(arrived: ArrivedCall): ToolCall {
    const { call, json, cause } = arrived;
    if (!cause) return call;
    const read = readCutCall(json);
    const event = coach.canDraft() ? eventOf(arrived, read) : undefined;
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
    return { ...sound, arguments: read.path ? { path: read.path } : {}, argumentsError: text };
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
    if (!coach.isOn("salvage") || ctx.signal?.aborted || wasCut(ctx)) return undefined;

    const unsent = coach.canWrite() ? lostCallOf(message, limit) : undefined;
    const arrived = unsent ? [] : sortCalls(message, json);
    const salvages = arrived.some(changesFile);
    const calls = salvages ? arrived.map(rescue) : message.content.filter((block) => block.type === "toolCall");
    const keeps = coach.reply.cuts.size > 0 || arrived.some((call) => changesFile(call) && !call.cause);
    // With nothing to keep, Pi's own retry, which backs off, is the better answer to an error.
    if (hasFailed(message) && !unsent && !keeps) return undefined;
    const lost = unsent !== undefined || [...refusals.values()].some((refusal) => refusal.lost);
    if (await isStalled(coach, calls, lost, ctx.cwd)) return stopRun(message, STALLED);
    if (!(unsent || salvages) || ctx.signal?.aborted) return undefined;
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
