import { toolShape } from "../recovery/task.ts";
import type { Change } from "../replies/client-call.ts";
import type { ToolMessage } from "../replies/past-calls.ts";
import type { Model, Params, Prompt } from "./types.ts";

/** On the mark that ends a dropped reply. The SDK hands it back as `providerOptions` in later prompts. */
export const DISCARDED = { piGuards: { discarded: true } };

function withoutDiscarded(prompt: Prompt): Prompt {
  return prompt.flatMap((message): Prompt => {
    if (message.role !== "assistant") return [message];
    const last = message.content.findLastIndex((part) => part.providerOptions?.piGuards?.discarded);
    if (last < 0) return [message];
    return last + 1 < message.content.length ? [{ ...message, content: message.content.slice(last + 1) }] : [];
  });
}

/** Strict chat templates refuse a user message straight after another, or after a tool result. */
function withNote(prompt: Prompt, note: string): Prompt {
  if (!note) return prompt;
  const last = prompt.at(-1);
  const text = `\n\n${note}`;
  if (last?.role === "user") return prompt.with(-1, { ...last, content: [...last.content, { type: "text", text }] });
  const result = last?.role === "tool" ? last.content.at(-1) : undefined;
  if (last?.role !== "tool" || result?.type !== "tool-result" || result.output.type === "execution-denied") {
    return [...prompt, { role: "user", content: [{ type: "text", text: note }] }];
  }
  const { output } = result;
  const noted: typeof output =
    output.type === "content"
      ? { ...output, value: [...output.value, { type: "text", text }] }
      : {
          type: output.type.startsWith("error") ? "error-text" : "text",
          value: (typeof output.value === "string" ? output.value : JSON.stringify(output.value)) + text,
        };
  return prompt.with(-1, { ...last, content: last.content.with(-1, { ...result, output: noted }) });
}

export function paramsFor(params: Params, change: Change<Model>, abortSignal: AbortSignal): Params {
  const { note, sampling, thinkingLevel: reasoning } = change;
  const prompt = withNote(withoutDiscarded(params.prompt), note);
  return { ...params, ...sampling, ...(reasoning && { reasoning }), prompt, abortSignal };
}

function toolMessageOf(message: Prompt[number]): ToolMessage {
  if (message.role === "assistant") {
    const calls = message.content.filter((part) => part.type === "tool-call");
    return { calls: calls.map(({ toolCallId: id, toolName: name, input: args }) => ({ id, name, args })) };
  }
  const parts = message.role === "tool" ? message.content.filter((part) => part.type === "tool-result") : [];
  const results = parts.map(({ toolCallId: id, output }) =>
    output.type === "execution-denied"
      ? { id, result: output.reason, isError: true }
      : { id, result: output.value, isError: output.type.startsWith("error") },
  );
  return { results };
}

export function describeCall(params: Params, model: Model) {
  const { prompt, tools = [], toolChoice, temperature, presencePenalty } = params;
  const offered = toolChoice?.type === "none" ? [] : tools;
  return {
    modelName: `${model.provider}/${model.modelId}`,
    messages: prompt,
    toolMessages: (start: number) => prompt.slice(start).map(toolMessageOf),
    tools: offered.flatMap((tool) => (tool.type === "function" ? toolShape(tool.name, tool.inputSchema) : [])),
    sampling: { temperature, presencePenalty },
    thinkingLevel: params.reasoning,
  };
}
