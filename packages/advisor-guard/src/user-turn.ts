import { createWatchBudget } from "@pi-guards/guard-core/advice";
import { trackUserInput } from "@pi-guards/pi-kit";
import { nextPhase, type Phase, type RunEvent } from "./phase.ts";
import type { AdvisorGuard } from "./settings.ts";

export type UserTurn = ReturnType<typeof trackUserTurn>;

/** Everything since the user's last message. Advisories and other extensions' messages do not start one. */
export function trackUserTurn(guard: AdvisorGuard) {
  const budget = createWatchBudget();
  const listeners: (() => void)[] = [];
  let number = 0;
  let phase: Phase = "idle";
  const advance = (event: RunEvent) => {
    phase = nextPhase(phase, event);
  };

  guard.on("session_start", () => budget.setLimits(guard.settings));
  trackUserInput(guard, () => {
    number++;
    budget.beginUserTurn();
    advance("user-message");
    for (const listener of listeners) listener();
  });
  guard.on("input", () => advance("prompt"));
  guard.on("agent_start", () => advance("start"));
  guard.on("agent_end", ({ messages }, ctx) => {
    const last = messages.at(-1);
    const isAnswer = last?.role === "assistant" && last.stopReason === "stop";
    advance(ctx.signal?.aborted ? "abort" : isAnswer ? "answer" : "end");
  });
  guard.on("agent_settled", ({ aborted }) => advance(aborted ? "abort" : "settle"));
  guard.on("session_shutdown", () => advance("shutdown"));

  return {
    budget,
    get number() {
      return number;
    },
    get phase() {
      return phase;
    },
    onBegin: (listener: () => void) => void listeners.push(listener),
    /** Takes this user message's one wake. The run counts as started, though Pi has yet to say so. */
    takeWake(): boolean {
      if (!budget.takeWake()) return false;
      advance("start");
      return true;
    },
  };
}
