import type { Draft } from "@pi-guards/guard-core/writes";
import { failOnQuit } from "@pi-guards/pi-kit";
import type { Coach } from "./coach.ts";
import { reminder } from "./messages.ts";
import { leftOpen, ownMessage, unwritten } from "./notices.ts";
import { isReplaced, readLocal } from "./target.ts";

/** When a run is about to end with a draft open, reminds the model once. Then it tells the user, and the run fails. */
export function registerReminder(coach: Coach): void {
  const { guard } = coach;
  /** Drafts as they were when the user was last told. A draft that changes is a new object. */
  const told = new WeakSet<Draft>();
  const openDrafts = () => (guard.enabled ? Object.entries(coach.state.drafts) : []);

  guard.on("agent_before_settle", async (event, ctx) => {
    for (const [key, { path }] of openDrafts())
      if (!isReplaced(guard.pi, "write")) coach.dispatch(ctx, { type: "found", file: await readLocal({ key, path }) });
    if (openDrafts().length === 0 || !guard.secondLook.isOpen(event, ctx)) return undefined;
    const decision = coach.dispatch(ctx, { type: "finish" });
    if (decision.action !== "remind") return undefined;
    const message = ownMessage("write-coach:reminder", reminder(decision.drafts));
    return guard.secondLook.take(event, ctx, { message, doubt: unwritten(decision.drafts) });
  });

  guard.on("agent_settled", (_event, ctx) => {
    const untold = openDrafts().flatMap(([, draft]) => (told.has(draft) ? [] : draft));
    for (const draft of untold) told.add(draft);
    if (untold.length > 0) guard.notify(ctx, leftOpen(untold), "warning");
  });

  const hasUnwritten = () => openDrafts().some(([key]) => key in coach.state.attempts);
  failOnQuit(guard, ({ mode }) => (mode === "print" || mode === "json") && hasUnwritten());
}
