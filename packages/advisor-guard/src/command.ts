import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { modelName, registerGuardCommand, terminalSafe } from "@pi-guards/pi-kit";
import { commandText, logText, rejectedModel, statusText, watcherModelIs } from "./messages.ts";
import type { Parts } from "./parts.ts";
import type { Reviews } from "./reviews.ts";
import type { AdvisorGuard } from "./settings.ts";
import { oneLine } from "./text.ts";

const MAX_NOTES_OFFERED = 20;
const MAX_LABEL_CHARS = 120;

export function registerAdvisorCommand(
  guard: AdvisorGuard,
  { admission, delivery, log, models, turn, isWatching, publish }: Parts,
  reviews: Reviews,
  onSwitch: (ctx: ExtensionContext) => void,
): void {
  function pickModel(ctx: ExtensionContext): Promise<string | undefined> | undefined {
    if (!ctx.hasUI) return undefined;
    // The user's own shortlist, if there is one.
    const scoped = ctx.scopedModels.map(({ model }) => model);
    const names = (scoped.length > 0 ? scoped : ctx.modelRegistry.getAvailable()).map(modelName);
    return ctx.ui.select(commandText.pickModel(models.describe(ctx)), ["default", ...names]);
  }

  /** The newest note that holds `words`. With none given, the user picks one. */
  async function pickNote(words: string, ctx: ExtensionContext): Promise<string | undefined> {
    const lines = log.read(ctx.sessionManager.getEntries()).filter(({ outcome }) => outcome !== "dropped");
    const notes = [...new Set(lines.map(({ note }) => note).reverse())];
    const found = notes.find((note) => oneLine(note).toLowerCase().includes(oneLine(words).toLowerCase()));
    if (!found) guard.notify(ctx, commandText.noSuchNote, "warning");
    if (!found || words || !ctx.hasUI) return found;
    const labels = notes
      .slice(0, MAX_NOTES_OFFERED)
      .map((note, at) => terminalSafe(`${at + 1}. ${oneLine(note).slice(0, MAX_LABEL_CHARS)}`));
    return notes[labels.indexOf((await ctx.ui.select(commandText.pickNote, labels)) ?? "")];
  }

  registerGuardCommand(guard, {
    name: "advisor",
    description: commandText.command,
    onSwitch,
    onSet: () => turn.budget.setLimits(guard.settings),
    subcommands: {
      status: {
        description: commandText.status,
        run: (_argument, ctx) =>
          statusText({
            isOn: isWatching(),
            model: models.describe(ctx),
            totals: log.totals(),
            turn: turn.budget.spent(),
            limits: guard.settings,
            ...reviews.state(),
          }),
      },
      log: {
        description: commandText.log,
        run: (_argument, ctx) => logText(log.read(ctx.sessionManager.getEntries())),
      },
      model: {
        description: commandText.model,
        argument: "[provider/id | default]",
        async run(argument, ctx) {
          const name = argument || (await pickModel(ctx));
          if (name) {
            if (!models.choose(ctx, name === "default" ? "" : name)) return rejectedModel(name);
            turn.budget.forgive();
          }
          return watcherModelIs(models.describe(ctx));
        },
      },
      mute: {
        description: commandText.mute,
        argument: "[words from the note]",
        async run(words, ctx) {
          const note = await pickNote(words, ctx);
          if (!note) return undefined;
          admission.mute(note);
          delivery.withdraw(note);
          publish(ctx);
          return commandText.muted(note);
        },
      },
      unmute: {
        description: commandText.unmute,
        run(_argument, ctx) {
          const count = admission.unmute();
          publish(ctx);
          return commandText.unmuted(count);
        },
      },
    },
  });
}
