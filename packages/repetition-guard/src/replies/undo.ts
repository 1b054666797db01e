import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { askForCutReply } from "@pi-guards/guard-core/internal/recovery/wording";
import { terminalSafe } from "@pi-guards/pi-kit";
import type { Session } from "../session.ts";
import { retryMessage } from "./corrections.ts";

/** Asks again for the reply that was cut last. Returns what to tell the user if there is none. */
export async function undoCut(session: Session, leaveAlone: () => void, ctx: ExtensionCommandContext) {
  const { guard, records } = session;
  function lastCut() {
    const branch = ctx.sessionManager.getBranch();
    for (const [index, entry] of [...branch.entries()].reverse()) {
      const [cut] = records.interventions.read([entry]);
      if (cut?.scope === "stream") return { id: entry.id, sample: cut.sample, since: branch.slice(index + 1) };
    }
  }

  const latest = lastCut();
  if (!latest) return "No reply was cut in this session.";
  const isOld = latest.since.some((entry) => entry.type === "message" && entry.message.role === "user");
  const question = `The last cut came before your latest message. It repeated:\n${terminalSafe(latest.sample)}`;
  if (isOld && ctx.hasUI && !(await ctx.ui.confirm("Ask the model for that text again?", question))) return undefined;
  if (!ctx.isIdle()) ctx.abort();
  await ctx.waitForIdle();
  const cut = lastCut();
  if (!cut) return undefined;
  // Going back is exact, but must not make the model forget what was said or done since.
  const canGoBack = cut.since.every(
    (entry) => entry.type !== "message" || entry.message.role === "assistant" || entry.message.role === "system",
  );
  if (canGoBack && (await ctx.navigateTree(cut.id)).cancelled) return undefined;
  leaveAlone();
  guard.pi.sendMessage(retryMessage(canGoBack ? "" : askForCutReply(cut.sample, session.chinese)), {
    triggerTurn: true,
  });
  return undefined;
}
