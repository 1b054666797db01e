export { ADVICE_GATE_DEFAULTS, type AdviceGate, type AdviceGateOptions, createAdviceGate } from "./gate.ts";
export { ADVICE_SEVERITIES, type Advice, type AdviceDecision, type AdviceSeverity } from "./types.ts";
export {
  createWatchBudget,
  WATCH_BUDGET_DEFAULTS,
  type WatchBudget,
  type WatchBudgetOptions,
  type WatchOutcome,
  type WatchPause,
} from "./watch-budget.ts";
export { WATCHER_LIMITS } from "./watcher-limits.ts";
