import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { defineGuard } from "@pi-guards/pi-kit";
import { createAdmission } from "./admission.ts";
import { registerAdvisorCommand } from "./command.ts";
import { onCompaction } from "./compaction.ts";
import { createDelivery } from "./delivery.ts";
import { gateForeignAdvice } from "./foreign-advise.ts";
import { createLog } from "./log.ts";
import { footer, footerOff } from "./messages.ts";
import { createModelChoice } from "./model-choice.ts";
import { createReviews } from "./reviews.ts";
import { settingsKey, settingsSchema } from "./settings.ts";
import { trackUserTurn } from "./user-turn.ts";

export default defineGuard({ name: "advisor-guard", settingsKey, schema: settingsSchema }, (guard) => {
  const log = createLog(guard);
  const turn = trackUserTurn(guard);
  const admission = createAdmission(guard, log);
  const delivery = createDelivery(guard, admission, turn, publish);
  const parts = { log, turn, admission, delivery, publish, models: createModelChoice(guard) };
  // Before the reviews' own handlers, so that a reset never cancels the update that follows it.
  onCompaction(guard, reset);
  const reviews = createReviews(guard, parts);
  gateForeignAdvice(guard, parts);
  let wasEnabled = false;

  function publish(ctx: ExtensionContext): void {
    log.save(ctx);
    guard.setStatus(ctx, guard.enabled ? footer(log.totals(), reviews.state.pause) : footerOff);
  }

  /** Discards the review under way and shows the user every note that was still waiting. */
  function reset(ctx: ExtensionContext): void {
    reviews.forget();
    delivery.reset();
    admission.reset();
    publish(ctx);
  }

  guard.on("session_start", (_event, ctx) => {
    wasEnabled = guard.enabled;
    reviews.skipToPresent(ctx);
    publish(ctx);
  });
  guard.on("session_tree", (_event, ctx) => {
    reset(ctx);
    reviews.skipToPresent(ctx);
  });
  // A new, resumed or forked session gets a fresh instance of the extension.
  guard.on("session_shutdown", (_event, ctx) => reset(ctx));

  registerAdvisorCommand(guard, parts, reviews, (ctx) => {
    if (!guard.enabled) {
      reviews.forget();
      delivery.reset();
      admission.flush();
    } else if (!wasEnabled) {
      // What happened while it was off is never sent.
      reviews.skipToPresent(ctx);
    }
    wasEnabled = guard.enabled;
    publish(ctx);
  });
});
