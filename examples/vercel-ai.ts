// Vercel's `ai`, guarded.
//   OPENAI_API_KEY=… OPENAI_BASE_URL=… node examples/vercel-ai.ts <model> <prompt>
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { guardMiddleware } from "@pi-guards/guard-core/ai-sdk";
import { streamText, wrapLanguageModel } from "ai";

const [modelId, prompt] = process.argv.slice(2);
const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey } = process.env;
if (!modelId || !prompt || !baseURL) throw new Error("Set OPENAI_BASE_URL, and pass <model> <prompt>");
const provider = createOpenAICompatible({ name: "example", baseURL, apiKey });

const model = wrapLanguageModel({ model: provider(modelId), middleware: guardMiddleware({ buffer: true }) });

for await (const text of streamText({ model, prompt }).textStream) process.stdout.write(text);
process.stdout.write("\n");
