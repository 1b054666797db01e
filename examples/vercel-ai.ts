// Cut and retry with Vercel's `ai`.
//   OPENAI_API_KEY=… OPENAI_BASE_URL=… node examples/vercel-ai.ts <model> <prompt>
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createRetryBudget, guardStream, LoopError } from "@pi-guards/guard-core";
import { type LanguageModel, type ModelMessage, streamText } from "ai";

const [modelId, prompt] = process.argv.slice(2);
const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey } = process.env;
if (!modelId || !prompt || !baseURL) throw new Error("Set OPENAI_BASE_URL, and pass <model> <prompt>");

async function* reply(model: LanguageModel, messages: ModelMessage[]) {
  const controller = new AbortController();
  try {
    for await (const part of streamText({ model, messages, abortSignal: controller.signal }).fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta") yield part.text;
    }
  } finally {
    // `ai` keeps reading the response after its stream is dropped; only the signal closes the connection.
    controller.abort();
  }
}

async function answer(model: LanguageModel, messages: ModelMessage[], budget = createRetryBudget(2)): Promise<string> {
  let text = "";
  try {
    for await (const delta of guardStream(reply(model, messages))) text += delta;
    return text;
  } catch (error) {
    if (!(error instanceof LoopError) || !budget.spend()) throw error;
    const useful = text.slice(0, error.finding.onset);
    const correction = `You kept repeating ${JSON.stringify(error.finding.sample)}. Give your complete answer now.`;
    return answer(
      model,
      [...messages, { role: "assistant", content: useful }, { role: "user", content: correction }],
      budget,
    );
  }
}

const provider = createOpenAICompatible({ name: "example", baseURL, apiKey });
console.log(await answer(provider(modelId), [{ role: "user", content: prompt }]));
