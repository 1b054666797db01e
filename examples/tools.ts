// An agent with one tool. If the model keeps calling it in vain, it gets notes and then a stop.
//   OPENAI_API_KEY=… OPENAI_BASE_URL=… node examples/tools.ts <model> "Where is order 1001?"
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { LoopError } from "@pi-guards/guard-core";
import { guardMiddleware } from "@pi-guards/guard-core/ai-sdk";
import { jsonSchema, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";

const [modelId, prompt] = process.argv.slice(2);
const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey } = process.env;
if (!modelId || !prompt || !baseURL) throw new Error("Set OPENAI_BASE_URL, and pass <model> <prompt>");
const provider = createOpenAICompatible({ name: "example", baseURL, apiKey });

const orders = new Map([["1001", "Shipped on Monday"]]);
const findOrder = tool({
  description: "Gives the status of an order.",
  inputSchema: jsonSchema<{ id: string }>({ type: "object", properties: { id: { type: "string" } }, required: ["id"] }),
  execute({ id }) {
    // An error tells the guard that the call did nothing, so a loop of them is stopped sooner.
    if (!orders.has(id)) throw new Error(`There is no order ${id}`);
    return orders.get(id);
  },
});

const { textStream } = streamText({
  model: wrapLanguageModel({ model: provider(modelId), middleware: guardMiddleware({ buffer: true }) }),
  prompt,
  tools: { findOrder },
  stopWhen: stepCountIs(100),
  onError({ error }) {
    console.error(error instanceof LoopError ? `Stopped: ${error.message}` : error);
    process.exitCode = 1;
  },
});
for await (const text of textStream) process.stdout.write(text);
process.stdout.write("\n");
