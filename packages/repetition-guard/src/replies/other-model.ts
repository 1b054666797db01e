import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { modelName } from "@pi-guards/pi-kit";
import type { Session } from "../session.ts";

export type Model = NonNullable<ExtensionContext["model"]>;

export function otherModels({ modelRegistry, model: current }: ExtensionContext): Model[] {
  return modelRegistry.getAvailable().filter((model) => !current || modelName(model) !== modelName(current));
}

/** The model that `fallbackModel` names, unless it is the one in use. */
export function fallbackModel({ guard }: Session, ctx: ExtensionContext): Model | undefined {
  const name = guard.settings.fallbackModel;
  if (!name || (ctx.model && modelName(ctx.model) === name)) return undefined;
  const model = otherModels(ctx).find((model) => modelName(model) === name);
  const problem = `repetition-guard: fallbackModel "${name}" is not an available provider/id. See pi --list-models.`;
  if (!model) guard.notify(ctx, problem, "warning");
  return model;
}

/** Lends the session to another model until `giveBack`. */
export function createModelLoan({ guard: { pi } }: Session) {
  let loan: { from: Model; thinkingLevel: ReturnType<typeof pi.getThinkingLevel>; to: string } | undefined;

  return {
    /** False if Pi has no credentials for it. */
    async lend(model: Model, ctx: ExtensionContext): Promise<boolean> {
      const owner = loan ?? (ctx.model && { from: ctx.model, thinkingLevel: pi.getThinkingLevel() });
      if (!owner || !(await pi.setModel(model).catch(() => false))) return false;
      loan = { ...owner, to: modelName(model) };
      return true;
    },
    async giveBack(ctx: ExtensionContext): Promise<void> {
      const ended = loan;
      loan = undefined;
      // A model that the user picked meanwhile stays.
      if (!ended || !ctx.model || modelName(ctx.model) !== ended.to) return;
      await pi.setModel(ended.from);
      pi.setThinkingLevel(ended.thinkingLevel);
    },
  };
}
