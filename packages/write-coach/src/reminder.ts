import type { Draft } from "@pi-guards/guard-core/writes/drafts";
import { failOnQuit } from "@pi-guards/pi-kit";
import type { Coach } from "./coach.ts";
import { reminder } from "./messages.ts";
import { leftOpen, toModel } from "./notices.ts";
import { isReplaced, readLocal } from "./target.ts";

/** When a run is about to end with a draft open, reminds the model once. Then it tells the user, and the run fails. */
export function registerReminder(coach: Coach): void {
  const { guard } = coach;
  /** Drafts as they were when the user was last told. A draft that changes is a new object. */
  const told = new WeakSet<Draft>();
  const openDrafts = () => (guard.enabled ? Object.values(coach.state.drafts) : []);

  guard.on("agent_before_settle", async (event, ctx) => {
    if (openDrafts().length === 0 || event.outcome !== "completed") return undefined;
    // A draft is moot once other means, such as a script, have put its text in the file or made its harmful change.
    for (const [key, { path, base, held, warned, edit, parts }] of Object.entries(coach.state.drafts)) {
      const file = !isReplaced(guard.pi, "write") && (await readLocal({ key, path }));
      if (file && file.base !== base && ((held && warned) || (!edit && file.text?.startsWith(parts.join("")))))
        coach.dispatch(ctx, { type: "discard", file });
    }
    const decision = event.continue ? undefined : coach.dispatch(ctx, { type: "finish" });
    if (decision?.action !== "remind") return undefined;
    return toModel("write-coach:reminder", reminder(decision.drafts, coach.canDraft()), event.entries);
  });

  guard.on("agent_settled", (_event, ctx) => {
    const untold = openDrafts().filter((draft) => !told.has(draft));
    for (const draft of untold) told.add(draft);
    if (untold.length > 0) guard.notify(ctx, leftOpen(untold), "warning");
  });

  const hasUnwritten = () => guard.enabled && Object.keys(coach.state.drafts).some((key) => coach.touched.has(key));
  failOnQuit(guard, ({ mode }) => (mode === "print" || mode === "json") && hasUnwritten());
}
