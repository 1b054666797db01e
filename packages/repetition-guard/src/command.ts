import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerGuardCommand } from "@pi-guards/pi-kit";
import { describeAction, describeSighting, type Sighting } from "./records.ts";
import type { watchReplies } from "./replies/watch-replies.ts";
import type { Session } from "./session.ts";

const MAX_LOG_LINES = 30;

const logLine = (label: string, sighting: Sighting) =>
  `${label}: ${describeSighting(sighting)}: ${JSON.stringify(sighting.sample)}`;

export function registerRunawayCommand(session: Session, replies: ReturnType<typeof watchReplies>): void {
  const { guard, records } = session;
  const state = () => (guard.enabled ? "on" : "off");
  guard.on("session_start", (_event, ctx) => guard.setStatus(ctx, "guard:on"));

  function status(_argument: string, ctx: ExtensionContext): string {
    const { sensitivity, retries, channels, toolLoops, excludedModels, exemptTools } = guard.settings;
    const entries = ctx.sessionManager.getBranch();
    const list = (items: string[]) => items.join(", ") || "none";
    return [
      `repetition-guard is ${state()}. Sensitivity: ${sensitivity}. Retries left: ${replies.retriesLeft()} of ${retries}.`,
      `Channels: ${list(channels)}. Repeated steps: ${toolLoops ? "watched" : "not watched"}.`,
      `Excluded models: ${list(excludedModels)}. Exempt tools: ${list(exemptTools)}.`,
      `Interventions: ${records.interventions.read(entries).length}. Suspects: ${records.suspects.read(entries).length}.`,
      guard.totals(ctx),
    ].join("\n");
  }

  function log(_argument: string, ctx: ExtensionContext): string {
    const lines = ctx.sessionManager
      .getBranch()
      .flatMap((entry) => [
        ...records.suspects.read([entry]).map((suspect) => logLine("suspect", suspect)),
        ...records.interventions.read([entry]).map((acted) => logLine(describeAction(acted), acted)),
      ]);
    if (lines.length === 0) return "No loops or suspects in this session.";
    const earlier =
      lines.length > MAX_LOG_LINES ? [`(${lines.length - MAX_LOG_LINES} earlier, in the session file)`] : [];
    return [...earlier, ...lines.slice(-MAX_LOG_LINES)].join("\n");
  }

  registerGuardCommand(guard, {
    name: "runaway",
    description: "Switch or inspect the repetition guard",
    subcommands: {
      status: { description: "Show its state and settings", run: status },
      log: { description: "List this session's suspects and interventions", run: log },
      undo: {
        description: "Ask again for the reply that was cut last, and leave it alone",
        run: async (_argument, ctx) =>
          (await import("./replies/undo.ts")).undoCut(session, replies.leaveNextAlone, ctx),
      },
      scan: {
        description: "Report what it would have cut in saved sessions",
        argument: "[path]",
        run: async (path, ctx) => (await import("./scan/run-scan.ts")).runScan(guard, path, ctx),
      },
    },
  });
}
