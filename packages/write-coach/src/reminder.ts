import type { Draft } from "@pi-guards/guard-core";
import { renderCard } from "@pi-guards/pi-kit";
import type { Coach } from "./coach.ts";
import { reminder } from "./messages.ts";
import { leftOpen, REMINDED } from "./notices.ts";

const REMINDER_TYPE = "write-coach:reminder";

/** When a run is about to end with a draft open, reminds the model once, and then tells the user. */
export function registerReminder(coach: Coach): void {
  const { guard, drafts } = coach;
  /** Drafts as they were when the user was last told. A draft that changes is a new object. */
  const told = new WeakSet<Draft>();

  guard.pi.registerMessageRenderer(REMINDER_TYPE, ({ content }, options, theme) =>
    renderCard({ title: REMINDED, color: "warning", details: String(content) }, options, theme),
  );

  guard.on("agent_before_settle", (event) => {
    if (drafts.open.size === 0 || event.outcome !== "completed" || !guard.enabled || !coach.canDraft())
      return undefined;
    const due = [...drafts.open].filter(([key]) => !drafts.isMuted(key) && !coach.request.reminded.has(key));
    if (due.length === 0) return undefined;
    for (const [key] of due) {
      coach.request.reminded.add(key);
      drafts.mute(key);
    }
    const content = reminder(due.map(([, draft]) => draft));
    return {
      entries: [...event.entries, { type: "custom_message", customType: REMINDER_TYPE, content, display: true }],
      continue: true,
    };
  });

  // Read from the signal, since older Pi does not say in `agent_settled` whether the run was aborted.
  guard.on("agent_end", (_event, ctx) => {
    // After Esc, the user's next request must not be steered back to the write they stopped.
    if (ctx.signal?.aborted) for (const key of drafts.open.keys()) drafts.mute(key);
  });

  guard.on("agent_settled", (_event, ctx) => {
    const untold = [...drafts.open.values()].filter((draft) => !told.has(draft));
    for (const draft of untold) told.add(draft);
    if (untold.length > 0 && guard.enabled) guard.notify(ctx, leftOpen(untold), "warning");
  });
}
