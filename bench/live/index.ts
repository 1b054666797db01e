// Does a user whose model loops still get an answer? Real Pi on a real model, without and with the guard.
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Json, type Reply, runPi, sourceOf } from "@pi-guards/pi-kit/testing";
import OpenAI from "openai";
import { rounded } from "../measure.ts";
import { isRepetitive, outcomeOf } from "./judge.ts";

export const LIVE_OPTIONS = {
  url: { type: "string", default: "http://127.0.0.1:11434/v1" },
  model: { type: "string" },
  prompts: { type: "string", default: join(import.meta.dirname, "prompts.txt") },
  "max-tokens": { type: "string", default: "1200" },
  save: { type: "string" },
} as const;

type Options = { url: string; model?: string; prompts: string; "max-tokens": string; save?: string };
/** `text` is a recorded loop, to replay as the first reply, and `model` the model that it came from. */
type Case = { prompt: string; text?: string; model?: string };

const AT_ONCE = 4;
const SAMPLING = { temperature: 0.2, top_p: 0.9 };

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function readCases(path: string): Case[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.flatMap((raw, index) => {
    const line = raw.trim();
    if (!line || !path.endsWith(".jsonl")) return line ? { prompt: line } : [];
    const given: Case = JSON.parse(line);
    return typeof given.prompt === "string" ? given : fail(`${path}:${index + 1} has no "prompt"`);
  });
}

async function askLive(client: OpenAI, body: OpenAI.ChatCompletionCreateParamsStreaming): Promise<Reply> {
  const reply = { thinking: "", text: "", finish: "eof" };
  try {
    for await (const { choices } of await client.chat.completions.create(body)) {
      const delta: Json = choices[0]?.delta ?? {};
      reply.thinking += delta.reasoning_content ?? delta.reasoning ?? "";
      reply.text += delta.content ?? "";
      reply.finish = choices[0]?.finish_reason ?? reply.finish;
    }
    return reply;
  } catch (error) {
    return { status: (error as { status?: number }).status ?? 502, error: String(error) };
  }
}

export default async function live(options: Options): Promise<void> {
  const client = new OpenAI({ baseURL: options.url, apiKey: process.env.LIVE_API_KEY ?? "none", maxRetries: 0 });
  const served = await client.models
    .list({ timeout: 10_000 })
    .catch((error) =>
      fail(
        `No OpenAI-compatible server answers at ${options.url} (${error.message})\n` +
          "Start one, such as `ollama serve` and then `ollama pull smollm2:135m`, or pass --url. Set LIVE_API_KEY if it needs a key.",
      ),
    );
  const model = options.model ?? served.data?.[0]?.id ?? fail("The server lists no model. Load one, or pass --model.");
  const maxTokens = Number(options["max-tokens"]);
  if (!(Number.isInteger(maxTokens) && maxTokens > 0)) fail("--max-tokens must be a whole number above 0.");
  const queue = readCases(options.prompts).filter((given) => (given.model ?? model) === model);
  if (queue.length === 0) fail(`${options.prompts} has no prompt for ${model}.`);

  /** Both runs get the same first reply, so that they differ only in what the guard does. */
  async function run(prompt: string, first: Reply | undefined, extensions: string[]) {
    const replies: Reply[] = [];
    async function script({ body }: { body: Json }, n: number) {
      const reply = (n === 0 && first) || (await askLive(client, { ...body, model }));
      if (n === 0 && reply.status) fail(`The server refused a plain request: ${reply.error}`);
      replies.push(reply);
      return { ...reply, delayMs: 2, usage: reply.finish === "length" ? { output: maxTokens } : {} };
    }
    const spec = {
      script,
      reasoning: false,
      maxTokens,
      samplingParams: SAMPLING,
      compat: { maxTokensField: "max_tokens" },
    };
    const args = ["--no-tools", "--system-prompt", "You are a helpful assistant."];
    const settings = { retry: { enabled: false }, httpIdleTimeoutMs: 0 };
    const done = await runPi({ prompt, args, extensions, settings, models: { live: spec }, timeoutMs: 3_600_000 });
    return { replies, outcome: outcomeOf(prompt, done, replies), answer: done.stdout.trim(), requests: replies.length };
  }

  async function compare({ prompt, text }: Case) {
    const bare = await run(prompt, text === undefined ? undefined : { text, finish: "length" }, []);
    const [first] = bare.replies;
    const looped =
      text !== undefined || (first?.finish === "length" && isRepetitive(`${first.thinking} ${first.text}`));
    const result = { prompt, looped, bare, guarded: await run(prompt, first, [sourceOf("repetition-guard")]) };
    if (options.save) appendFileSync(options.save, `${JSON.stringify(result)}\n`);
    return result;
  }

  console.log(`\n${model}: ${queue.length} prompts, at most ${maxTokens} tokens a reply`);
  const results: Awaited<ReturnType<typeof compare>>[] = [];
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) results.push(await compare(next));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const loops = results.filter(({ looped }) => looped);
  const mean = (values: number[]) => rounded(values.reduce((sum, value) => sum + value, 0) / (values.length || 1));
  const rowOf = (side: "bare" | "guarded") => {
    const runs = loops.map((result) => result[side]);
    const answered = runs.filter(({ outcome }) => outcome === "answered");
    return {
      loops: runs.length,
      answered: answered.length,
      "echoed the guard": runs.filter(({ outcome }) => outcome === "echoed the guard").length,
      "requests a loop": mean(runs.map(({ requests }) => requests)),
      "answer characters": mean(answered.map(({ answer }) => answer.length)),
    };
  };
  console.table({ "bare Pi": rowOf("bare"), "repetition-guard": rowOf("guarded") });
  const sound = results.filter(({ bare }) => bare.outcome === "answered");
  console.log(
    `Sound replies that the guard retried: ${sound.filter(({ guarded }) => guarded.requests > 1).length} of ${sound.length}`,
  );
}
