// Loaded for the first review.
import type { Api, Context, Message, Model, Tool, ToolCall, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { ADVICE_SEVERITIES, type Advice, createAdviceGate } from "@pi-guards/guard-core/advice";
import { failures, RECORDED } from "../messages.ts";
import { ADVISE_TOOL, adviceFrom, type NoteDoubt } from "../note.ts";
import type { Settings } from "../settings.ts";
import { shorten, textOf } from "../text.ts";
import type { Backlog } from "../work/backlog.ts";
import type { AgentRequest } from "../work/feed.ts";
import { digestOf } from "./digest.ts";
import { fileTools, runFileTool } from "./file-tools.ts";
import { judge } from "./judge.ts";
import { reviewText, toolText, watcherPrompt } from "./prompts.ts";
import { createAsk, type Meter } from "./request.ts";
import { routeFor } from "./route.ts";
import { type ContextFile, readRules, shareOut } from "./rules.ts";

/** Low even for code, so that a small context window also has room for the reply. */
const CHARS_PER_WINDOW_TOKEN = 2;
const MAX_LOOKUPS_PER_REQUEST = 4;
const MAX_SAID_CHARS = 200;

export interface WatcherOptions {
  model: Model<Api>;
  agent: AgentRequest;
  settings: Settings;
  contextFiles: readonly ContextFile[];
  signal: AbortSignal;
  meter: Meter;
  /** Hides what the agent's provider was not sent. */
  screen(text: string): string;
}

export interface Review {
  notes: Advice[];
  failure?: string;
  /** Whether the model did reply, though not in a way that can be used. */
  isUnusable?: boolean;
}

const adviseTool = (): Tool => ({
  name: ADVISE_TOOL,
  description: toolText.advise,
  parameters: {
    type: "object",
    properties: {
      note: { type: "string", description: toolText.note },
      severity: { type: "string", enum: ADVICE_SEVERITIES },
    },
    required: ["note", "severity"],
  },
});

/** Prepares one review. It starts a conversation of its own, so no reply or thinking of an earlier one is sent back. */
export async function openWatcher(ctx: ExtensionContext, options: WatcherOptions) {
  const { model, agent, settings, signal } = options;
  const route = await routeFor(ctx, model, agent, settings);
  const ask = createAsk(ctx, route, signal, options.meter);
  const tools = [adviseTool(), ...(settings.readOnlyTools ? fileTools() : [])];
  const contextChars = Math.min(settings.maxContextChars, model.contextWindow * CHARS_PER_WINDOW_TOKEN || Infinity);
  /** For text that did not come from the agent's request. */
  const clean = (text: string) => route.mask(options.screen(text));

  async function answer(calls: ToolCall[]): Promise<ToolResultMessage[]> {
    const results: ToolResultMessage[] = [];
    let lookups = 0;
    for (const call of calls) {
      let [text, isError] = [RECORDED, false];
      if (!tools.some(({ name }) => name === call.name)) [text, isError] = [toolText.unknown, true];
      else if (call.name !== ADVISE_TOOL) {
        const isAllowed = ++lookups <= MAX_LOOKUPS_PER_REQUEST;
        [text, isError] = isAllowed ? await runFileTool(call, ctx.cwd, signal, clean) : [toolText.tooMany, true];
      }
      const content = [{ type: "text" as const, text }];
      results.push({
        role: "toolResult",
        toolCallId: call.id,
        toolName: call.name,
        content,
        isError,
        timestamp: Date.now(),
      });
    }
    return results;
  }

  const saysNothing = (note: string) =>
    createAdviceGate({ extraFiller: settings.extraFiller }).submit({ note, severity: "nit" }).outcome === "dropped";

  async function converse(context: Context & { messages: Message[] }): Promise<Review> {
    const notes: Advice[] = [];
    const unusable = (failure: string) => ({ notes, failure, isUnusable: true });
    for (
      let reply = await ask(context, settings.maxOutputTokens);
      reply;
      reply = await ask(context, settings.maxOutputTokens)
    ) {
      const { message, calls, failure } = reply;
      const advised = calls.filter(({ name }) => name === ADVISE_TOOL);
      // This tool is only for notes, so a lone `message` is one too.
      notes.push(...advised.flatMap((call) => adviceFrom({ severity: "concern", ...call.arguments }) ?? []));
      if (failure || !message) return { notes, failure };
      if (message.stopReason === "length") return unusable(failures.length);
      if (advised.length > 0 && notes.length === 0) return unusable(failures.noNote);
      const prose = notes.length === 0 && calls.length === 0 ? textOf(message.content) : "";
      if (!saysNothing(prose)) return unusable(failures.prose(prose));
      // "Recorded." is not worth a request of its own.
      if (advised.length === calls.length) return { notes };
      context.messages.push(message, ...(await answer(calls)));
    }
    return notes.length > 0 ? { notes } : unusable(failures.requests);
  }

  return {
    async review(
      backlog: Backlog,
      { roomChars, said, isFinal }: { roomChars: number; said: string[]; isFinal: boolean },
    ) {
      const found = await Promise.all(readRules(ctx, options.contextFiles, agent.sent, options.screen).map(route.mask));
      const rules = shareOut(found, contextChars / 4);
      const systemPrompt = watcherPrompt(rules, settings.priorities, settings.readOnlyTools);
      const maxRecapChars = contextChars / 8;
      const left = contextChars - maxRecapChars - rules.join("").length;
      const limits = { roomChars, maxRecapChars, maxUpdateChars: Math.min(settings.maxUpdateChars, left) };
      const { steps, update, recap, work } = await digestOf(backlog, limits, route.mask);
      const brief = await Promise.all(said.map(async (note) => shorten(await clean(note), MAX_SAID_CHARS)));
      // The run may have ended while this review was being prepared.
      const last = steps.at(-1);
      const hasFinished = (isFinal || last?.items[0]?.tag === "answer") && last === backlog.pending.at(-1);
      const content = reviewText(recap, brief, update, hasFinished);
      const review = await converse({
        systemPrompt,
        tools,
        messages: [{ role: "user", content, timestamp: Date.now() }],
      });
      return { ...review, steps, work, overheadChars: systemPrompt.length + content.length - update.length };
    },
    judge: (doubts: readonly NoteDoubt[]) => judge(doubts, ask, { clean, thinks: model.reasoning }),
  };
}
