// Real Pi on a real model, without and with the guards. See docs/live.md.
import { join } from "node:path";
import { compareLoops } from "./loops.ts";
import { connect, type ModelOptions } from "./model.ts";
import { compareTasks } from "./tasks.ts";

export const LIVE_OPTIONS = {
  url: { type: "string", default: "http://127.0.0.1:11434/v1" },
  model: { type: "string" },
  tasks: { type: "string" },
  prompts: { type: "string" },
  "max-tokens": { type: "string", default: "1200" },
  temperature: { type: "string" },
  save: { type: "string" },
} as const;

const own = (name: string) => join(import.meta.dirname, name);

/** Given a file of tasks or of prompts, it runs only that half. */
export default async function live(options: ModelOptions & { tasks?: string; prompts?: string; save?: string }) {
  const { tasks, prompts, save } = options;
  const model = await connect(options);
  if (prompts || !tasks) await compareLoops(model, prompts ?? own("prompts.txt"), save);
  if (tasks || !prompts) await compareTasks(model, tasks ?? own("tasks.jsonl"), save);
}
