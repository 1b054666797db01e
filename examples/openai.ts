// Cut and retry with the `openai` client.
//   OPENAI_API_KEY=… node examples/openai.ts <model> <prompt>      (OPENAI_BASE_URL picks another server)
import { createRetryBudget, guardStream, LoopError } from "@pi-guards/guard-core";
import OpenAI from "openai";

const [model, prompt] = process.argv.slice(2);
if (!model || !prompt) throw new Error("Usage: node examples/openai.ts <model> <prompt>");
const client = new OpenAI();
const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: prompt }];

// Leaving this loop early makes the client close its connection.
async function* reply(model: string) {
  for await (const chunk of await client.chat.completions.create({ model, messages, stream: true })) {
    yield chunk.choices[0]?.delta.content ?? "";
  }
}

for (const budget = createRetryBudget(2); ; ) {
  let text = "";
  try {
    for await (const delta of guardStream(reply(model))) text += delta;
    console.log(text);
    break;
  } catch (error) {
    if (!(error instanceof LoopError) || !budget.spend()) throw error;
    const { onset, sample } = error.finding;
    messages.push(
      { role: "assistant", content: text.slice(0, onset) },
      { role: "user", content: `You kept repeating ${JSON.stringify(sample)}. Give your complete answer now.` },
    );
  }
}
