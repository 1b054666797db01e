import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Guard } from "./define-guard.ts";

/** Makes Pi exit 1 if `isFailing` holds when it quits. */
export function failOnQuit(guard: Guard, isFailing: (ctx: ExtensionContext) => boolean): void {
  guard.on("session_shutdown", ({ reason }, ctx) => {
    if (reason === "quit" && isFailing(ctx)) process.exitCode = 1;
  });
}
