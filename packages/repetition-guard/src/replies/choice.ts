import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { modelName } from "@pi-guards/pi-kit";
import { type Model, otherModels } from "./other-model.ts";

const OTHER_MODEL = "Try another model";
const LET_IT_RUN = "Ask again and let it run";
const STOP = "Stop";
/** Queued input must not wait for a user who has left. */
const WAIT_WITH_QUEUED_INPUT_MS = 30_000;

/** Asks what to do now that the retries are spent. Esc is `stop`, and no answer in time is `away`. */
export async function askUser(problem: string, ctx: ExtensionContext): Promise<Model | "let-run" | "stop" | "away"> {
  const timeout = ctx.hasPendingMessages() ? WAIT_WITH_QUEUED_INPUT_MS : undefined;
  const models = otherModels(ctx);
  const choices = [...(models.length > 0 ? [OTHER_MODEL] : []), LET_IT_RUN, STOP];
  const askedAt = Date.now();
  const choice = await ctx.ui.select(`${problem}, and no retries are left.`, choices, { signal: ctx.signal, timeout });
  if (choice === LET_IT_RUN) return "let-run";
  // Pi gives the same result for Esc and for a countdown that ran out.
  if (choice !== OTHER_MODEL) return !choice && timeout && Date.now() - askedAt >= timeout - 500 ? "away" : "stop";
  const name = await ctx.ui.select("Which model should finish this request?", models.map(modelName), {
    signal: ctx.signal,
  });
  return models.find((model) => modelName(model) === name) ?? askUser(problem, ctx);
}
