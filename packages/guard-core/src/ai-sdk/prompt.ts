import { taskOf, toolShape } from "../recovery/task.ts";
import type { Attempt } from "../replies/relay.ts";
import type { Model, Params, Prompt } from "./types.ts";

/** Ends the last part of a failed reply. The SDK hands it back as `providerOptions` in later prompts. */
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

export function paramsFor(params: Params, { note, sampling }: Attempt<Model>, abortSignal: AbortSignal): Params {
  return { ...params, ...sampling, prompt: withNote(withoutDiscarded(params.prompt), note), abortSignal };
}

export function describeCall({ prompt, tools = [], toolChoice, temperature, presencePenalty }: Params, model: Model) {
  const offered = toolChoice?.type === "none" ? [] : tools;
  const shapes = offered.flatMap((tool) => (tool.type === "function" ? toolShape(tool.name, tool.inputSchema) : []));
  return {
    modelName: `${model.provider}/${model.modelId}`,
    task: { ...taskOf(prompt), tools: shapes },
    sampling: { temperature, presencePenalty },
  };
}
