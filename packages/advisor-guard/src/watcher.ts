import type { Api, AssistantMessage, Message, Model, Tool, ToolCall, ToolResultMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { ADVICE_SEVERITIES, type Advice, WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import { fileTools, runFileTool } from "./file-tools.ts";
import { RECORDED, toolText, updateText, watcherPrompt } from "./messages.ts";
import { ADVISE_TOOL, adviceFrom } from "./note.ts";
import { requestReply } from "./request.ts";
import type { Settings } from "./settings.ts";
import { renderExcerpt } from "./transcript.ts";

export interface ReviewOptions {
  model: Model<Api>;
  /** What is new, newest first. */
  entries: Parameters<typeof renderExcerpt>[0];
  isFinal: boolean;
  signal: AbortSignal;
  takeRequest(): boolean;
  onReply(message: AssistantMessage): void;
}

export interface Review {
  notes: Advice[];
  failure?: string;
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

function resultOf(call: ToolCall, text: string, isError = false): ToolResultMessage {
  const content = [{ type: "text" as const, text }];
  return { role: "toolResult", toolCallId: call.id, toolName: call.name, content, isError, timestamp: Date.now() };
}

/** One conversation with the watcher model. Make a new one to have it forget. */
export function createWatcher(settings: Settings) {
  const systemPrompt = watcherPrompt(settings.priorities, settings.readOnlyTools);
  const tools = [adviseTool(), ...(settings.readOnlyTools ? fileTools() : [])];
  /** Earlier updates with their replies, oldest first. */
  const memory: { messages: Message[]; chars: number; hasRequest: boolean }[] = [];
  let request: string | undefined;

  /** Forgets down to half at once, so that the provider's prompt cache lasts between trims. */
  function forgetOldest(room: number): void {
    const used = () => memory.reduce((sum, { chars }) => sum + chars, 0);
    if (used() <= room) return;
    while (memory.length > 0 && used() > room / 2) memory.shift();
  }

  async function answer(calls: ToolCall[], ctx: ExtensionContext, signal: AbortSignal): Promise<ToolResultMessage[]> {
    const results: ToolResultMessage[] = [];
    let lookups = 0;
    for (const call of calls) {
      if (call.name === ADVISE_TOOL) results.push(resultOf(call, RECORDED));
      else if (!tools.some(({ name }) => name === call.name)) results.push(resultOf(call, toolText.unknown, true));
      else if (++lookups > WATCHER_LIMITS.maxToolCallsPerRequest) results.push(resultOf(call, toolText.tooMany, true));
      else results.push(resultOf(call, ...(await runFileTool(call, ctx.cwd, signal))));
    }
    return results;
  }

  async function review(ctx: ExtensionContext, options: ReviewOptions): Promise<Review> {
    const { model, signal } = options;
    const windowChars = model.contextWindow * WATCHER_LIMITS.charsPerWindowToken;
    const contextChars = Math.min(settings.maxContextChars, windowChars || Number.POSITIVE_INFINITY);
    const excerpt = renderExcerpt(options.entries, Math.min(settings.maxUpdateChars, contextChars / 2));
    if (!excerpt.text) return { notes: [] };
    forgetOldest(contextChars - excerpt.text.length - (request?.length ?? 0));
    // Work cannot be judged without the request that it serves.
    const recalled = excerpt.request || memory.some(({ hasRequest }) => hasRequest) ? undefined : request;
    const content = updateText(recalled ? `${recalled}\n${excerpt.text}` : excerpt.text, options.isFinal);

    const messages: Message[] = [{ role: "user", content, timestamp: Date.now() }];
    const notes: Advice[] = [];
    while (options.takeRequest()) {
      const context = { systemPrompt, tools, messages: [...memory.flatMap((update) => update.messages), ...messages] };
      const { message, calls, failure } = await requestReply(ctx, model, context, {
        signal,
        maxTokens: settings.maxOutputTokens,
      });
      if (message) options.onReply(message);
      // This tool is only for notes, so a lone `message` is one too.
      const advised = calls.filter(({ name }) => name === ADVISE_TOOL);
      notes.push(...advised.flatMap((call) => adviceFrom({ severity: "concern", ...call.arguments }) ?? []));
      if (failure || !message) return { notes, failure };
      const said = message.content.flatMap((block): AssistantMessage["content"] =>
        block.type === "toolCall" ? calls.filter(({ id }) => id === block.id).slice(0, 1) : [block],
      );
      messages.push({ ...message, content: said }, ...(await answer(calls, ctx, signal)));
      // "Recorded." is not worth a request of its own.
      if (calls.every((call) => call.name === ADVISE_TOOL) || signal.aborted) break;
    }

    if (excerpt.request) for (const update of memory) update.hasRequest = false;
    request = excerpt.request ?? request;
    const chars = JSON.stringify(messages.map((message) => message.content)).length;
    memory.push({ messages, chars, hasRequest: Boolean(excerpt.request ?? recalled) });
    return { notes };
  }

  return { review };
}
