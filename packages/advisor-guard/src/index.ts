import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { defineGuard } from "@pi-guards/pi-kit";
import { createAdmission } from "./admission.ts";
import { trackParent } from "./child-pi.ts";
import { registerAdvisorCommand } from "./command.ts";
import { onCompaction } from "./compaction.ts";
import { createDelivery } from "./delivery.ts";
import { gateForeignAdvice } from "./foreign-advise.ts";
import { createLog } from "./log.ts";
import { footer, footerOff } from "./messages.ts";
import { createModelChoice } from "./model-choice.ts";
import { createReviews } from "./reviews.ts";
import { settingsKey, settingsSchema } from "./settings.ts";
import { trackChanges } from "./staleness.ts";
import { trackUserTurn } from "./user-turn.ts";

export default defineGuard({ name: "advisor-guard", settingsKey, schema: settingsSchema }, (guard) => {
  const parent = trackParent(guard);
  const isWatching = () => guard.enabled && !parent.isChild();
  const log = createLog(guard);
  // First, so that every other handler sees the phase that its event led to.
  const turn = trackUserTurn(guard);
  const admission = createAdmission(guard, log, turn);
  const delivery = createDelivery(guard, admission, turn, publish);
  const models = createModelChoice(guard, isWatching);
  const stalenessOf = trackChanges(guard);
  const parts = { log, turn, admission, delivery, models, stalenessOf, isWatching, publish };
  const reviews = createReviews(guard, parts);
  gateForeignAdvice(guard, parts);
  let wasWatching = false;

  function publish(ctx: ExtensionContext): void {
    log.save(ctx);
    const [text, ...shorter] = isWatching() ? footer(log.totals(), reviews.state().pause) : [footerOff];
    guard.setStatus(ctx, text, ...shorter);
  }

  /** Discards the review under way and shows the user every note that was still waiting. */
  function reset(ctx: ExtensionContext, options?: { keepShown: boolean }): void {
    reviews.cancel();
    delivery.reset(options);
    admission.reset();
    publish(ctx);
  }

  /** Takes up the notes that were kept for a prompt that this session has not had yet. */
  function restoreLateNotes(ctx: ExtensionContext): void {
    const branch = ctx.sessionManager.getBranch();
    const since = branch.slice(branch.findLastIndex((entry) => entry.type === "message") + 1);
    const seenAt = Date.parse(since[0]?.timestamp ?? "");
    const late = log.read(since).filter(({ reason, note }) => reason === "next-prompt" && !admission.isMuted(note));
    delivery.restore(
      late.map(({ note, severity }) => ({
        note,
        severity,
        origin: { userTurn: -1, isStale: stalenessOf(note, ctx.cwd, seenAt) },
      })),
    );
  }

  guard.on("session_start", (_event, ctx) => {
    wasWatching = isWatching();
    reviews.skipToPresent();
    if (isWatching()) restoreLateNotes(ctx);
    publish(ctx);
  });
  onCompaction(guard, (ctx) => reset(ctx, { keepShown: true }));
  guard.on("session_tree", (_event, ctx) => {
    reset(ctx);
    reviews.skipToPresent();
  });
  // A new, resumed or forked session gets a fresh instance of the extension.
  guard.on("session_shutdown", (_event, ctx) => reset(ctx));

  registerAdvisorCommand(guard, parts, reviews, (ctx) => {
    parent.disown();
    if (!guard.enabled) {
      reviews.cancel();
      delivery.reset();
      admission.flush();
    } else if (!wasWatching) {
      // What happened while it was off is never sent.
      reviews.skipToPresent();
    }
    wasWatching = isWatching();
    publish(ctx);
  });
});
