import { createWatchBudget } from "@pi-guards/guard-core/advice";
import { trackUserInput } from "@pi-guards/pi-kit";
import { nextPhase, type Phase, type RunEvent } from "./phase.ts";
import type { AdvisorGuard } from "./settings.ts";

export type UserTurn = ReturnType<typeof trackUserTurn>;

/** A user turn is everything since the user's last message. Notes and other extensions' messages do not start one. */
export function trackUserTurn(guard: AdvisorGuard) {
  const listeners: (() => void)[] = [];
  const turn = {
    budget: createWatchBudget(),
    number: 0,
    phase: "idle" as Phase,
    onBegin: (listener: () => void) => void listeners.push(listener),
    advance(event: RunEvent): void {
      turn.phase = nextPhase(turn.phase, event);
    },
  };

  guard.on("session_start", () => turn.budget.setLimits(guard.settings));
  trackUserInput(guard, () => {
    turn.number++;
    turn.budget.beginUserTurn();
    turn.advance("user-message");
    for (const listener of listeners) listener();
  });
  guard.on("input", () => turn.advance("prompt"));
  guard.on("agent_start", () => turn.advance("start"));
  guard.on("agent_end", ({ messages }, ctx) => {
    const last = messages.at(-1);
    const isAnswer = last?.role === "assistant" && last.stopReason === "stop";
    turn.advance(ctx.signal?.aborted ? "abort" : isAnswer ? "answer" : "end");
  });
  guard.on("agent_settled", ({ aborted }) => turn.advance(aborted ? "abort" : "settle"));
  guard.on("session_shutdown", () => turn.advance("shutdown"));
  return turn;
}
