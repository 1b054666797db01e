import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { modelName, registerGuardCommand, terminalSafe } from "@pi-guards/pi-kit";
import type { Delivery } from "./deliver/index.ts";
import type { Gate } from "./gate/index.ts";
import type { Log } from "./log.ts";
import { dollars, logText, PAUSES } from "./messages.ts";
import type { Reviews } from "./review/index.ts";
import type { AdvisorGuard } from "./settings.ts";
import { oneLine } from "./text.ts";
import type { UserTurn } from "./user-turn.ts";

const MAX_NOTES_OFFERED = 20;
const MAX_LABEL_CHARS = 120;

export function registerAdvisorCommand(
  guard: AdvisorGuard,
  {
    turn,
    log,
    reviews,
    gate,
    delivery,
  }: { turn: UserTurn; log: Log; reviews: Reviews; gate: Gate; delivery: Delivery },
  onSwitch: (ctx: ExtensionContext) => void,
): void {
  const { models } = reviews;

  function status(ctx: ExtensionContext): string {
    const [{ settings }, { totals }, spent, pause] = [guard, log, turn.budget.spent(), turn.budget.pause(false)];
    const failure = reviews.lastFailure();
    return [
      `advisor-guard is ${reviews.isWatching() ? `on${pause ? ` (${PAUSES[pause]})` : ""}` : "off"}.`,
      `Model: ${models.describe(ctx)}`,
      guard.totals(ctx),
      `Notes: ${totals.delivered} delivered, ${totals.dropped} dropped, ${totals.shown} shown to you. Cost: ${dollars(totals.cost)}`,
      `Your last message: ${spent.tokens} of ${settings.maxTokensPerTurn} tokens, ${dollars(spent.cost)} of ${dollars(settings.maxCostPerTurn)}`,
      ...(failure ? [`Last review failed: ${oneLine(failure)}`] : []),
    ].join("\n");
  }

  function pickModel(ctx: ExtensionContext): Promise<string | undefined> | undefined {
    if (!ctx.hasUI) return undefined;
    // The user's own shortlist, if there is one.
    const scoped = ctx.scopedModels.map(({ model }) => model);
    const names = (scoped.length > 0 ? scoped : ctx.modelRegistry.getAvailable()).map(modelName);
    return ctx.ui.select(`Watcher model (now ${models.describe(ctx)})`, ["default", ...names]);
  }

  /** The newest note that holds `words`. With none given, the user picks one. */
  async function pickNote(words: string, ctx: ExtensionContext): Promise<string | undefined> {
    const lines = log.read(ctx.sessionManager.getEntries()).filter(({ outcome }) => outcome !== "dropped");
    const notes = [...new Set(lines.map(({ note }) => note).reverse())];
    const found = notes.find((note) => oneLine(note).toLowerCase().includes(oneLine(words).toLowerCase()));
    if (!found) guard.notify(ctx, "No note matches. /advisor log lists them.", "warning");
    if (!found || words || !ctx.hasUI) return found;
    const labels = notes
      .slice(0, MAX_NOTES_OFFERED)
      .map((note, at) => terminalSafe(`${at + 1}. ${oneLine(note).slice(0, MAX_LABEL_CHARS)}`));
    return notes[labels.indexOf((await ctx.ui.select("Mute which finding?", labels)) ?? "")];
  }

  registerGuardCommand(guard, {
    name: "advisor",
    description: "Control the watcher model that advises the agent",
    onSwitch,
    onSet: () => turn.budget.setLimits(guard.settings),
    subcommands: {
      status: { description: "Show the model, counts and spending", run: (_argument, ctx) => status(ctx) },
      log: {
        description: "Show every note and what became of it",
        run: (_argument, ctx) => logText(log.read(ctx.sessionManager.getEntries())),
      },
      model: {
        description: "Pick the watcher's model for this session",
        argument: "[provider/id | default]",
        async run(argument, ctx) {
          const name = argument || (await pickModel(ctx));
          if (name && !models.choose(ctx, name === "default" ? "" : name)) {
            return `Pi has no model "${name}" with credentials, so nothing changed. Use a provider/id from \`pi --list-models\`.`;
          }
          if (name) turn.budget.forgive();
          return `The watcher uses ${models.describe(ctx)}.`;
        },
      },
      mute: {
        description: "Stop a finding from being raised again in this session",
        argument: "[words from the note]",
        async run(words, ctx) {
          const note = await pickNote(words, ctx);
          if (!note) return undefined;
          gate.mute(note);
          delivery.withdraw(note);
          log.publish(ctx);
          return `Muted: ${oneLine(note)}`;
        },
      },
      unmute: {
        description: "Let muted findings be raised again",
        run(_argument, ctx) {
          const count = gate.unmute();
          log.publish(ctx);
          return `${count} ${count === 1 ? "finding is" : "findings are"} no longer muted.`;
        },
      },
    },
  });
}
