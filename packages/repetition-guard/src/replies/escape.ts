import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { getKeybindings } from "@earendil-works/pi-tui";
import type { CutMethod, Guard } from "@pi-guards/pi-kit";

/** Returns a test for whether the user has cancelled the run since this cut. */
export function watchEscape(guard: Guard, method: CutMethod, ctx: ExtensionContext): () => boolean {
  const { signal } = ctx;
  if (method === "stream") return () => signal?.aborted ?? false;

  // The cut itself aborted the run, so only the key tells. Other extensions can keep the run from settling for long.
  let pressed = false;
  const stopListening = ctx.ui.onTerminalInput((data) => {
    pressed ||= getKeybindings().matches(data, "app.interrupt");
    return undefined;
  });
  const unsubscribe = guard.on("agent_settled", () => {
    unsubscribe();
    stopListening();
  });
  return () => pressed;
}
