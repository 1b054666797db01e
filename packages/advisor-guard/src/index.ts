// The work flows one way: see → review → gate → deliver.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { defineGuard } from "@pi-guards/pi-kit";
import { registerAdvisorCommand } from "./command.ts";
import { createDelivery } from "./deliver/index.ts";
import { createGate } from "./gate/index.ts";
import { createLog } from "./log.ts";
import { trackParent } from "./review/child-pi.ts";
import { createReviews } from "./review/index.ts";
import { createSight } from "./see/index.ts";
import { removedSettings, settingsKey, settingsSchema } from "./settings.ts";
import { trackUserTurn } from "./user-turn.ts";

export default defineGuard({ name: "advisor-guard", settingsKey, schema: settingsSchema, removedSettings }, (guard) => {
  const parent = trackParent(guard);
  // Before the parts, so that their handlers see the phase that each event led to.
  const turn = trackUserTurn(guard);
  const log = createLog(guard, turn.budget, parent.isWatching);
  const gate = createGate(guard, turn, log, (notes, ctx) => delivery.send(notes, ctx));
  const delivery = createDelivery(guard, turn, log, gate.drain);
  const reviews = createReviews(guard, turn, log, parent.isWatching, gate.admit);
  const sight = createSight(guard, reviews);
  let wasWatching = false;
  let resetAt = Date.now();

  /** Discards the review under way, clears the gate, and shows the user every note that was still waiting. */
  function reset(ctx: ExtensionContext, options?: { keepShown: boolean }): void {
    resetAt = Date.now();
    reviews.cancel();
    delivery.reset(options);
    gate.reset();
    log.publish(ctx);
  }

  guard.on("session_start", (_event, ctx) => {
    wasWatching = parent.isWatching();
    sight.skipToPresent();
    if (wasWatching) delivery.restore(ctx, gate.isMuted, sight.stalenessOf);
    log.publish(ctx);
  });
  guard.on("session_compact", (_event, ctx) => reset(ctx, { keepShown: true }));
  // A compaction that an extension returns from `turn_end` has no event of its own.
  guard.on("context", ({ messages: [first] }, ctx) => {
    if (first?.role === "compactionSummary" && first.timestamp > resetAt) reset(ctx, { keepShown: true });
  });
  guard.on("session_tree", (_event, ctx) => {
    reset(ctx);
    sight.skipToPresent();
  });
  // A new, resumed or forked session gets a fresh instance of the extension.
  guard.on("session_shutdown", (_event, ctx) => reset(ctx));

  registerAdvisorCommand(guard, { turn, log, reviews, gate, delivery }, (ctx) => {
    parent.disown();
    if (!guard.enabled) {
      reviews.cancel();
      delivery.reset();
      gate.flush();
    } else if (!wasWatching) sight.skipToPresent();
    wasWatching = guard.enabled;
    log.publish(ctx);
  });
});
