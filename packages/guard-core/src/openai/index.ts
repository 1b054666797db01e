import type OpenAI from "openai";
import type { Stream } from "openai/streaming";
import { taskOf, toolShape } from "../recovery/task.ts";
import { type Attempt, createReplyGuard, type GuardOptions, type Reading } from "../replies/relay.ts";

type Params = OpenAI.ChatCompletionCreateParamsStreaming;
type Chunk = OpenAI.ChatCompletionChunk;
type Message = OpenAI.ChatCompletionMessageParam;

export type GuardChatOptions = GuardOptions<string>;

export interface GuardedChat {
  /** Like `client.chat.completions.create` with `stream: true`. */
  create(params: Params, requestOptions?: OpenAI.RequestOptions): Promise<Stream<Chunk>>;
}

function read({ choices }: Chunk): Reading {
  const [choice] = choices ?? [];
  if (!choice) return {};
  // Compatible servers send thinking under either name.
  const delta: Chunk["choices"][number]["delta"] & { reasoning_content?: string; reasoning?: string } =
    choice.delta ?? {};
  const thinking = delta.reasoning_content || delta.reasoning;
  const pieces: Reading["pieces"] = [];
  if (typeof thinking === "string" && thinking) pieces.push({ block: "thinking", channel: "thinking", text: thinking });
  if (typeof delta.content === "string" && delta.content)
    pieces.push({ block: "text", channel: "text", text: delta.content });
  for (const { index, function: call } of delta.tool_calls ?? []) {
    pieces.push({ block: `call ${index}`, channel: "tool", toolName: call?.name, text: call?.arguments ?? "" });
  }
  const { finish_reason: reason } = choice;
  const isOther = delta.refusal || delta.function_call || "audio" in delta || reason === "content_filter";
  const ending = reason === "length" ? "limit" : isOther ? "other" : undefined;
  return { pieces, ending, hold: reason || delta.tool_calls?.length ? "verdict" : undefined };
}

/** Strict chat templates refuse a user message straight after another, or after a tool result. */
function withNote(messages: Message[], note: string): Message[] {
  const last = messages.at(-1);
  if (!note) return messages;
  if (last?.role !== "user" && last?.role !== "tool") return [...messages, { role: "user", content: note }];
  const text = `\n\n${note}`;
  const content = typeof last.content === "string" ? last.content + text : [...last.content, { type: "text", text }];
  return messages.with(-1, { ...last, content } as Message);
}

function paramsFor(params: Params, { note, sampling, model }: Attempt<string>): Params {
  return {
    ...params,
    model: model ?? params.model,
    messages: withNote(params.messages, note),
    ...(sampling?.temperature && { temperature: sampling.temperature }),
    ...(sampling?.presencePenalty && { presence_penalty: sampling.presencePenalty }),
  };
}

/** Streams chat completions, cutting a reply that loops and asking again. Throws a `LoopError` if all attempts loop. */
export function guardChat(client: OpenAI, options: GuardChatOptions = {}): GuardedChat {
  const guard = createReplyGuard(options);
  return {
    async create(given, requestOptions) {
      // The caller may add the reply to its history while it streams.
      const params = { ...given, messages: [...given.messages] };
      if (params.stream !== true) throw new TypeError("guardChat needs stream: true");
      if ((params.n ?? 1) > 1) throw new RangeError("guardChat watches one choice, so n must be 1");
      const controller = new AbortController();
      const signal = AbortSignal.any([controller.signal, ...(requestOptions?.signal ? [requestOptions.signal] : [])]);
      const tools = params.tool_choice === "none" ? [] : (params.tools ?? []);
      const shapes = tools.flatMap((tool) =>
        tool.type === "function" ? toolShape(tool.function.name, tool.function.parameters) : [],
      );
      let stream: Stream<Chunk> | undefined;
      let lastText: Chunk | undefined;

      const chunks = await guard<Chunk>(
        {
          modelName: params.model,
          task: { ...taskOf(params.messages), tools: shapes },
          sampling: {
            temperature: params.temperature ?? undefined,
            presencePenalty: params.presence_penalty ?? undefined,
          },
          async open(attempt, signal) {
            lastText = undefined;
            stream = await client.chat.completions.create(paramsFor(params, attempt), { ...requestOptions, signal });
            return stream;
          },
          read(chunk) {
            if (chunk.choices?.[0]?.delta?.content) lastText = chunk;
            return read(chunk);
          },
          seam: () =>
            lastText
              ? [{ ...lastText, usage: null, choices: [{ index: 0, delta: { content: "\n\n" }, finish_reason: null }] }]
              : [],
        },
        signal,
      );
      // The client's own class, for `tee` and `toReadableStream`.
      const ClientStream = stream?.constructor as typeof Stream<Chunk>;
      return new ClientStream(() => chunks, controller, client);
    },
  };
}
