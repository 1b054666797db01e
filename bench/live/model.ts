// A real model behind the scripted server, so that two runs can be given the same replies.
import type { Json, Reply } from "@pi-guards/pi-kit/testing";
import OpenAI from "openai";

export interface ModelOptions {
  url: string;
  model?: string;
  "max-tokens": string;
  temperature?: string;
}

export type LiveModel = Awaited<ReturnType<typeof connect>>;

export function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

async function ask(client: OpenAI, body: OpenAI.ChatCompletionCreateParamsStreaming): Promise<Reply> {
  const reply = { thinking: "", text: "", tools: [] as { name: string; args: string }[], finish: "eof", usage: {} };
  try {
    for await (const { choices, usage } of await client.chat.completions.create(body)) {
      const delta: Json = choices[0]?.delta ?? {};
      reply.thinking += delta.reasoning_content ?? delta.reasoning ?? "";
      reply.text += delta.content ?? "";
      for (const { index, function: piece } of delta.tool_calls ?? []) {
        const { name = "", args = "" } = reply.tools[index] ?? {};
        reply.tools[index] = { name: name || (piece?.name ?? ""), args: args + (piece?.arguments ?? "") };
      }
      reply.finish = choices[0]?.finish_reason ?? reply.finish;
      if (usage) reply.usage = { input: usage.prompt_tokens, output: usage.completion_tokens };
    }
    return { ...reply, tools: reply.tools.filter(Boolean) };
  } catch (error) {
    return { status: (error as { status?: number }).status ?? 502, error: String(error) };
  }
}

export async function connect(options: ModelOptions) {
  const maxTokens = Number(options["max-tokens"]);
  if (!(Number.isInteger(maxTokens) && maxTokens > 0)) fail("--max-tokens must be a whole number above 0.");
  const temperature = options.temperature === undefined ? undefined : Number(options.temperature);
  if (temperature !== undefined && !(temperature >= 0)) fail("--temperature must be a number, 0 or above.");
  const client = new OpenAI({ baseURL: options.url, apiKey: process.env.LIVE_API_KEY ?? "none", maxRetries: 0 });
  const served = await client.models
    .list({ timeout: 10_000 })
    .catch((error) =>
      fail(
        `No OpenAI-compatible server answers at ${options.url} (${error.message})\n` +
          "Start one, such as `ollama serve`, or pass --url. Set LIVE_API_KEY if it needs a key.",
      ),
    );
  const name = options.model ?? served.data?.[0]?.id ?? fail("The server lists no model. Load one, or pass --model.");

  const askModel = ({ prompt_cache_key: _session, ...body }: Json) => ask(client, { ...body, model: name });

  return {
    name,
    maxTokens,
    ask: askModel,
    /** Its entry in Pi's models.json. */
    spec: {
      reasoning: false,
      maxTokens,
      compat: { maxTokensField: "max_tokens", supportsDeveloperRole: false },
      ...(temperature !== undefined && { samplingParams: { temperature } }),
    },
    /** Each run of a pair takes one asker. The nth copy of a request gets the same reply in both. */
    pair() {
      const recorded = new Map<string, Reply[]>();
      return () => {
        const asked: string[] = [];
        return async ({ prompt_cache_key: _session, ...body }: Json): Promise<Reply> => {
          const key = JSON.stringify(body);
          const copy = asked.filter((earlier) => earlier === key).length;
          asked.push(key);
          const replies = recorded.get(key) ?? [];
          recorded.set(key, replies);
          replies[copy] ??= await askModel(body);
          return replies[copy];
        };
      };
    },
  };
}
