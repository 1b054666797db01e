import type { AssistantMessage, ToolCall } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type CutRound, planAppend, readCutCall } from "@pi-guards/guard-core/writes";
import { createRunStopper, wasCut } from "@pi-guards/pi-kit";
import { type Coach, DRAFT_TOOL } from "./coach.ts";
import { type ArrivedCall, collectArguments, sortCalls } from "./cut-reply.ts";
import * as say from "./messages.ts";
import { STALLED } from "./notices.ts";
import { routeText } from "./staging.ts";
import { locate, type Target, UNNAMED } from "./target.ts";

/** What becomes of one call: it runs as it is, runs as a `write_draft`, or is answered with `guidance`. */
interface Rescue {
  call: ToolCall;
  guidance?: string;
  grows?: boolean;
  beginning?: CutRound["beginnings"][number];
}

const changesFile = ({ call }: ArrivedCall) => ["write", "edit", DRAFT_TOOL].includes(call.name);

/** The draft that a `write_draft` cut before its path is for; undefined if it could be one of several. */
function guessTarget({ drafts }: Coach): Target | undefined {
  const [only, ...others] = drafts.open;
  if (!only || drafts.open.has(UNNAMED.key)) return UNNAMED;
  return others.length === 0 ? { key: only[0], path: only[1].path } : undefined;
}

/** Keeps a call from running. Pi refuses one that has an `argumentsError`. */
function refuse(call: ToolCall, path: string | undefined, ...parts: Parameters<typeof say.paragraphs>): Rescue {
  const guidance = say.paragraphs(...parts);
  return { call: { ...call, arguments: path ? { path } : {}, argumentsError: guidance }, guidance };
}

async function rescue(coach: Coach, ctx: ExtensionContext, arrived: ArrivedCall): Promise<Rescue> {
  const { call, json, cause } = arrived;
  if (!cause) return { call };
  const nothingKept = say.nothingKept(call.name, cause);
  if (!changesFile(arrived)) return cause === "json" ? { call } : refuse(call, undefined, nothingKept, say.SEND_AGAIN);

  const { path, action, text, fragment } = readCutCall(json);
  const fromTop = call.name !== DRAFT_TOOL;
  const target = path || fromTop ? await locate(path ?? "", ctx.cwd) : guessTarget(coach);
  if (!target) return refuse(call, path, nothingKept, say.PATH_FIRST);
  const { settings } = coach.guard;
  if (call.name === "edit" || action === "discard" || text === "" || !coach.canDraft()) {
    // Pi's own answer to bad JSON names the fault, which helps more than advice about size.
    if (cause === "json" && call.name === "edit") return { call };
    const draft = coach.canDraft() && call.name !== "edit" ? coach.drafts.open.get(target.key) : undefined;
    if (!fromTop) coach.reply.unread.add(target.key);
    return refuse(call, path, nothingKept, draft ? say.draftState(draft) : say.inSections(settings));
  }

  const args = { path: target.path, action: "append", content: text } as const;
  coach.reply.cuts.set(call.id, { cause, fragment, fromTop, args });
  const { argumentsError: _fault, ...sound } = call;
  const staging = { ...sound, name: DRAFT_TOOL, arguments: args };
  const route = routeText(coach, target, text, fromTop);
  if (route.kind !== "append") return { call: staging, beginning: { key: target.key, chars: text.length } };
  const plan = planAppend(route.draft, { text, fragment }, settings.maxDraftChars);
  return { call: staging, grows: plan.kind === "step" && "text" in plan.step && plan.step.text !== "" };
}

/** The reply with its calls replaced, as one that ended normally, so that Pi runs them in this turn. */
function asToolUse({ errorMessage: _error, ...message }: AssistantMessage, rescues: Rescue[]): AssistantMessage {
  const calls = rescues.values();
  const content = message.content.map((block) =>
    block.type === "toolCall" ? (calls.next().value?.call ?? block) : block,
  );
  return { ...message, content, stopReason: "toolUse" };
}

/** Turns a write that was cut off into a `write_draft` call, and stops a run whose cuts get nowhere. */
export function registerSalvage(coach: Coach): void {
  const { guard } = coach;
  const takeArguments = collectArguments(guard);
  const stopRun = createRunStopper(guard);
  let rescues: Rescue[] = [];

  async function salvage(message: AssistantMessage, calls: ArrivedCall[], ctx: ExtensionContext) {
    const planned = await Promise.all(calls.map((call) => rescue(coach, ctx, call)));
    if (ctx.signal?.aborted) return undefined;
    const otherWork = calls.some((call) => changesFile(call) && !call.cause);
    // With nothing to keep, Pi's own retry, which backs off, is the better answer to a lost connection.
    if (message.stopReason === "error" && !otherWork && coach.reply.cuts.size === 0) return undefined;
    if (calls.some((call) => changesFile(call) && call.cause)) {
      const beginnings = planned.flatMap(({ beginning }) => beginning ?? []);
      const round = { grows: planned.some(({ grows }) => grows), beginnings, otherWork };
      if (coach.request.progress.record(round).level === "stalled") return stopRun(message, STALLED);
    }
    rescues = planned;
    return { message: asToolUse(message, planned) };
  }

  guard.on("message_end", ({ message }, ctx) => {
    if (message.role === "toolResult") {
      // Pi words a refused call as invalid arguments.
      const text = rescues.find(({ call }) => call.id === message.toolCallId)?.guidance;
      return text ? { message: { ...message, content: [{ type: "text", text }] } } : undefined;
    }
    if (message.role !== "assistant") return undefined;
    rescues = [];
    const streamed = takeArguments();
    // A reply that the user stopped, or that was cut for looping, is not to be continued.
    if (!coach.isOn("salvage") || ctx.signal?.aborted || wasCut(ctx)) return undefined;
    const calls = sortCalls(message, streamed);
    if (calls.some(changesFile)) return salvage(message, calls, ctx);
    coach.request.progress.pass();
    return undefined;
  });
}
