// The `openai` client, guarded.
//   OPENAI_API_KEY=… node examples/openai.ts <model> <prompt>      (OPENAI_BASE_URL picks another server)
import { guardChat } from "@pi-guards/guard-core/openai";
import OpenAI from "openai";

const [model, prompt] = process.argv.slice(2);
if (!model || !prompt) throw new Error("Usage: node examples/openai.ts <model> <prompt>");

const chat = guardChat(new OpenAI(), { buffer: true });

const stream = await chat.create({ model, messages: [{ role: "user", content: prompt }], stream: true });
for await (const chunk of stream) process.stdout.write(chunk.choices[0]?.delta.content ?? "");
process.stdout.write("\n");
