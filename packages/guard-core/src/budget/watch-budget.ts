import { withDefaults } from "./limits.ts";

/** The watcher's default limits. */
export const WATCH_BUDGET_DEFAULTS = {
  /** The review, a judge and one to spare. */
  maxRequestsPerUpdate: 3,
  maxUpdatesPerTurn: 30,
  /** In US dollars. */
  maxCostPerTurn: 0.5,
  /** About what $0.50 buys from a mid-priced model. Local and subscription models have no price. */
  maxTokensPerTurn: 200_000,
  /** A useful watcher often restates itself two or three times between findings. */
  noisyUpdatesBeforeBackoff: 4,
  /** The longest back-off, in steps of the agent. */
  maxBackoffSteps: 16,
} as const;

/** The rest of the dollars and tokens is kept for the final answer. */
const SHARE_BEFORE_FINAL = 0.9;

export type WatchBudgetOptions = Partial<Record<keyof typeof WATCH_BUDGET_DEFAULTS, number>>;

/** Why the watcher may not start an update now. */
export type WatchPause = "update-limit" | "cost-limit" | "token-limit" | "backing-off";

/** How an update ended: with a real note, with no note, with only dropped notes, or with an error. */
export type WatchOutcome = "useful" | "silent" | "noise" | "failed";

/** Caps what a watcher spends. It counts the agent's steps, not time. */
export interface WatchBudget {
  /** Refills the budget. Call it only for a message from the user. */
  beginUserTurn(): void;
  /** Counts one step of the agent: a reply and its tool results. */
  recordStep(): void;
  /** Why no update may start, if so. A turn's last update is kept for its final answer. */
  pause(isFinal: boolean): WatchPause | undefined;
  beginUpdate(): void;
  /** Takes one request from the current update, if it has one left and the turn is within its cost and tokens. */
  takeRequest(): boolean;
  recordCost(dollars: number): void;
  recordTokens(tokens: number): void;
  endUpdate(outcome: WatchOutcome): void;
  /** Takes the user turn's one chance to wake a finished agent. */
  takeWake(): boolean;
  /** Ends any back-off, as for a new model. Refills nothing. */
  forgive(): void;
  /** Replaces the limits. What was spent still counts. */
  setLimits(options: WatchBudgetOptions): void;
  /** What the current user turn has used. */
  spent(): { updates: number; cost: number; tokens: number };
}

/** Creates the budget and back-off of a watcher model. */
export function createWatchBudget(options: WatchBudgetOptions = {}): WatchBudget {
  const check = (given: WatchBudgetOptions) => withDefaults(WATCH_BUDGET_DEFAULTS, given, { maxCostPerTurn: 0 });
  let limits = check(options);
  const freshTurn = () => ({ steps: 0, updates: 0, cost: 0, tokens: 0, hasWoken: false });
  const noBackoff = () => ({ noisyUpdates: 0, failures: 0, stepsToWait: 0 });
  let turn = freshTurn();
  let backoff = noBackoff();
  let requests = 0;

  function exhausted(share = 1): WatchPause | undefined {
    if (turn.cost > 0 && turn.cost >= limits.maxCostPerTurn * share) return "cost-limit";
    return turn.tokens >= limits.maxTokensPerTurn * share ? "token-limit" : undefined;
  }
  const backOff = (doublings: number) => {
    if (doublings > 0) backoff.stepsToWait = Math.min(2 ** doublings, limits.maxBackoffSteps);
  };

  return {
    beginUserTurn() {
      turn = freshTurn();
    },
    recordStep() {
      turn.steps++;
      if (backoff.stepsToWait > 0) backoff.stepsToWait--;
    },
    pause(isFinal) {
      const limit = exhausted(isFinal ? 1 : SHARE_BEFORE_FINAL);
      if (limit) return limit;
      if (turn.updates >= limits.maxUpdatesPerTurn - (isFinal ? 0 : 1)) return "update-limit";
      // The end of real work is worth a look even from a noisy watcher, but not from one that is failing.
      const isExempt = isFinal && turn.steps > 1 && backoff.failures < 2;
      return backoff.stepsToWait > 0 && !isExempt ? "backing-off" : undefined;
    },
    beginUpdate() {
      turn.updates++;
      requests = 0;
    },
    takeRequest: () => !exhausted() && requests++ < limits.maxRequestsPerUpdate,
    recordCost(dollars) {
      if (dollars > 0) turn.cost += dollars;
    },
    recordTokens(tokens) {
      if (tokens > 0) turn.tokens += tokens;
    },
    endUpdate(outcome) {
      if (outcome === "failed") return backOff(++backoff.failures);
      backoff.failures = 0;
      if (outcome === "noise") backOff(++backoff.noisyUpdates - limits.noisyUpdatesBeforeBackoff + 1);
      else backoff = noBackoff();
    },
    takeWake() {
      const isFirst = !turn.hasWoken;
      turn.hasWoken = true;
      return isFirst;
    },
    forgive() {
      backoff = noBackoff();
    },
    setLimits(given) {
      limits = check(given);
    },
    spent: () => ({ updates: turn.updates, cost: turn.cost, tokens: turn.tokens }),
  };
}
