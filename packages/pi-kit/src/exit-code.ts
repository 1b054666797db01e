import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Guard } from "./define-guard.ts";
import { processState } from "./shared-state.ts";

type FailureTest = (ctx: ExtensionContext) => boolean;

const state = () => processState("exit-code", () => ({ tests: new Set<FailureTest>(), isKept: false }));

/** Makes Pi exit 1 if `isFailing` holds when it quits. */
export function failOnQuit(guard: Guard, isFailing: FailureTest): void {
  guard.on("session_start", () => void state().tests.add(isFailing));
  guard.on("session_shutdown", ({ reason }, ctx) => {
    state().tests.delete(isFailing);
    if (reason === "quit" && !state().isKept && isFailing(ctx)) process.exitCode = 1;
  });
}

/** If no guard would fail the run now, none does for what follows. Returns a function that ends this. */
export function keepExitCode(ctx: ExtensionContext): () => void {
  state().isKept = ![...state().tests].some((isFailing) => isFailing(ctx));
  return () => {
    state().isKept = false;
  };
}
