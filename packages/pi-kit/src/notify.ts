import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { terminalSafe } from "./safe-text.ts";
import { processState } from "./shared-state.ts";

export type NoticeLevel = "info" | "warning" | "error";

/** Tells the user in any mode. Print and JSON have no UI, and their stdout belongs to the answer. */
export function notify(ctx: ExtensionContext, text: string, level: NoticeLevel = "info"): void {
  if (ctx.hasUI) ctx.ui.notify(terminalSafe(text), level);
  else process.stderr.write(`${terminalSafe(text)}\n`);
}

/** Warns once for the life of this Pi process, however many guards or sessions find the same problem. */
export function warnOnce(ctx: ExtensionContext, text: string): void {
  const warned = processState("warned", () => new Set<string>());
  if (warned.has(text)) return;
  warned.add(text);
  notify(ctx, text, "warning");
}
