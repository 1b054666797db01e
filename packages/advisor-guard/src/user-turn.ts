import { createWatchBudget, type WatchBudget } from "@pi-guards/guard-core/advice";
import { trackUserInput } from "@pi-guards/pi-kit";
import type { AdvisorGuard } from "./settings.ts";

/** Everything since the user's last message. Advisories and other extensions' messages do not start one. */
export interface UserTurn {
  readonly number: number;
  readonly budget: WatchBudget;
  /** False after Esc, and while the user's next message is on its way. */
  readonly mayBeWoken: boolean;
}

export function trackUserTurn(guard: AdvisorGuard): UserTurn {
  const turn = { number: 0, budget: createWatchBudget(), mayBeWoken: true };
  let wasAborted = false;

  guard.on("session_start", () => {
    turn.budget = createWatchBudget(guard.settings);
  });
  trackUserInput(guard, () => {
    turn.number++;
    turn.budget.beginUserTurn();
    wasAborted = false;
    turn.mayBeWoken = true;
  });
  // Pi refuses a prompt if a run starts while it is preparing one.
  guard.on("input", (_event, ctx) => {
    if (ctx.isIdle()) turn.mayBeWoken = false;
  });
  guard.on("agent_start", () => {
    turn.mayBeWoken = !wasAborted;
  });

  function noteAbort(isAborted: boolean | undefined): void {
    if (!isAborted) return;
    wasAborted = true;
    turn.mayBeWoken = false;
  }
  guard.on("agent_end", (_event, ctx) => noteAbort(ctx.signal?.aborted));
  guard.on("agent_settled", ({ aborted }) => noteAbort(aborted));
  return turn;
}
