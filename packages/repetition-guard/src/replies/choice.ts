import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { modelName } from "@pi-guards/pi-kit";
import { type Model, otherModels } from "./other-model.ts";

const OTHER_MODEL = "Try another model";
const LET_IT_RUN = "Ask again and let it run";
const STOP = "Stop";
/** Queued input must not wait for a user who has left. */
const WAIT_WITH_QUEUED_INPUT_MS = 30_000;

/** Asks what to do now that the retries are spent. Only the TUI is sure to have a person in front of it. */
export async function askUser(problem: string, ctx: ExtensionContext): Promise<Model | "let-run" | "stop"> {
  if (ctx.mode !== "tui" || ctx.signal?.aborted) return "stop";
  const dialog = { signal: ctx.signal, timeout: ctx.hasPendingMessages() ? WAIT_WITH_QUEUED_INPUT_MS : undefined };
  const models = otherModels(ctx);
  const choices = [...(models.length > 0 ? [OTHER_MODEL] : []), LET_IT_RUN, STOP];
  const choice = await ctx.ui.select(`${problem}, and no retries are left.`, choices, dialog);
  if (choice !== OTHER_MODEL) return choice === LET_IT_RUN ? "let-run" : "stop";
  const name = await ctx.ui.select("Which model should finish this request?", models.map(modelName), dialog);
  return models.find((model) => modelName(model) === name) ?? askUser(problem, ctx);
}
