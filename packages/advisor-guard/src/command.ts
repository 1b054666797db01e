import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerGuardCommand } from "@pi-guards/pi-kit";
import { commandText, logText, rejectedModel, statusText, watcherModelIs } from "./messages.ts";
import type { Parts, Reviews } from "./reviews.ts";
import type { AdvisorGuard } from "./settings.ts";

export function registerAdvisorCommand(
  guard: AdvisorGuard,
  { log, models, turn }: Parts,
  reviews: Reviews,
  onSwitch: (ctx: ExtensionContext) => void,
): void {
  registerGuardCommand(guard, {
    name: "advisor",
    description: commandText.command,
    onSwitch,
    subcommands: {
      status: {
        description: commandText.status,
        run: (_argument, ctx) =>
          statusText({
            isOn: guard.enabled,
            model: models.describe(ctx),
            totals: log.totals(),
            turn: turn.budget.spent(),
            limits: guard.settings,
            pause: reviews.state.pause,
            lastFailure: reviews.state.lastFailure,
          }),
      },
      log: {
        description: commandText.log,
        run: (_argument, ctx) => logText(log.read(ctx.sessionManager.getEntries())),
      },
      model: {
        description: commandText.model,
        argument: "[provider/id | default]",
        run(name, ctx) {
          if (name) {
            if (!models.choose(ctx, name === "default" ? "" : name)) return rejectedModel(name);
            turn.budget.forgive();
          }
          return watcherModelIs(models.describe(ctx));
        },
      },
    },
  });
}
