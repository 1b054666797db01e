export {
  createWatchBudget,
  WATCH_BUDGET_DEFAULTS,
  type WatchBudget,
  type WatchBudgetOptions,
  type WatchOutcome,
  type WatchPause,
} from "../budget/watch-budget.ts";
export { WATCHER_LIMITS } from "../budget/watcher-limits.ts";
export { createAdviceGate } from "./gate.ts";
export { ADVICE_GATE_DEFAULTS, type AdviceGate, type AdviceGateOptions } from "./gate-api.ts";
export {
  ADVICE_SEVERITIES,
  type Advice,
  type AdviceDecision,
  type AdviceDoubt,
  type AdviceRuling,
  type AdviceSeverity,
} from "./types.ts";
