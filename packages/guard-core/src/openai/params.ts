import type OpenAI from "openai";
import { toolShape } from "../recovery/task.ts";
import type { Change } from "../replies/client-call.ts";
import { parseArguments, type ToolMessage } from "../replies/past-calls.ts";
import { messageText } from "../text/message.ts";

export type Params = OpenAI.ChatCompletionCreateParams;
type Message = OpenAI.ChatCompletionMessageParam;

/** Strict chat templates refuse a user message straight after another, or after a tool result. */
function withNote(messages: Message[], note: string): Message[] {
  const last = messages.at(-1);
  if (!note) return messages;
  if (last?.role !== "user" && last?.role !== "tool") return [...messages, { role: "user", content: note }];
  const text = `\n\n${note}`;
  const content = Array.isArray(last.content) ? [...last.content, { type: "text", text }] : messageText(last) + text;
  return messages.with(-1, { ...last, content } as Message);
}

export function paramsFor(params: Params, { note, sampling, thinkingLevel, model }: Change<string>): Params {
  return {
    ...params,
    model: model ?? params.model,
    messages: withNote(params.messages, note),
    ...(sampling?.temperature && { temperature: sampling.temperature }),
    ...(sampling?.presencePenalty && { presence_penalty: sampling.presencePenalty }),
    ...(thinkingLevel && { reasoning_effort: thinkingLevel }),
  };
}

function toolMessageOf(message: Message): ToolMessage {
  if (message.role === "tool") return { results: [{ id: message.tool_call_id, result: messageText(message) }] };
  const calls = (message.role === "assistant" && message.tool_calls) || [];
  return {
    calls: calls.map((call) =>
      call.type === "custom"
        ? { id: call.id, name: call.custom.name, args: call.custom.input }
        : { id: call.id, name: call.function.name, args: parseArguments(call.function.arguments) },
    ),
  };
}

export function describeCall(params: Params) {
  const offered = params.tool_choice === "none" ? [] : (params.tools ?? []);
  const functions = offered.flatMap((tool) => (tool.type === "function" ? tool.function : []));
  return {
    modelName: params.model,
    messages: params.messages,
    toolMessages: (start: number) => params.messages.slice(start).map(toolMessageOf),
    tools: functions.map(({ name, parameters }) => toolShape(name, parameters)),
    sampling: { temperature: params.temperature ?? undefined, presencePenalty: params.presence_penalty ?? undefined },
    thinkingLevel: params.reasoning_effort,
  };
}
