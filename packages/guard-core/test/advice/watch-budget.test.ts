import { expect, it } from "vitest";
import { createWatchBudget } from "../../src/advice/index.ts";

/** The steps, counted from 1, at which an update ran. */
function updatesAt(budget, steps, outcome) {
  return Array.from({ length: steps }, (_, at) => at + 1).filter(() => {
    budget.recordStep();
    if (budget.pause(false)) return false;
    budget.beginUpdate();
    budget.endUpdate(outcome);
    return true;
  });
}

it("allows three requests in each update", () => {
  const budget = createWatchBudget();
  for (const _update of [1, 2]) {
    budget.beginUpdate();
    expect([1, 2, 3, 4].map(budget.takeRequest)).toEqual([true, true, true, false]);
  }
});

it("keeps a turn's last update for the final answer, and refills for the next turn", () => {
  const budget = createWatchBudget({ maxUpdatesPerTurn: 3 });
  expect(updatesAt(budget, 9, "useful")).toEqual([1, 2]);
  expect([budget.pause(false), budget.pause(true)]).toEqual(["update-limit", undefined]);
  budget.beginUpdate();
  expect(budget.pause(true)).toBe("update-limit");
  budget.beginUserTurn();
  expect(budget.pause(false)).toBeUndefined();
});

it("stops updates and requests at the cost limit, and ignores a cost that is not a number", () => {
  const budget = createWatchBudget({ maxCostPerTurn: 0.1 });
  budget.beginUpdate();
  for (const cost of [0.06, Number.NaN]) budget.recordCost(cost);
  expect(budget.takeRequest()).toBe(true);
  budget.recordCost(0.06);
  expect([budget.takeRequest(), budget.pause(true)]).toEqual([false, "cost-limit"]);
});

it("backs off ever further from noise, up to a limit, but not from silence", () => {
  expect(updatesAt(createWatchBudget(), 60, "noise")).toEqual([1, 2, 3, 4, 6, 10, 18, 34, 50]);
  expect(updatesAt(createWatchBudget(), 20, "silent")).toHaveLength(20);
});

it("backs off from the first failure, and recovers with the first real note", () => {
  const budget = createWatchBudget();
  expect(updatesAt(budget, 14, "failed")).toEqual([1, 3, 7]);
  expect(updatesAt(budget, 3, "useful")).toEqual([1, 2, 3]);
});

it("still reviews the end of real work while backing off from noise, but not a bare reply", () => {
  const budget = createWatchBudget();
  updatesAt(budget, 10, "noise");
  expect([budget.pause(false), budget.pause(true)]).toEqual(["backing-off", undefined]);
  budget.beginUserTurn();
  budget.recordStep();
  expect(budget.pause(true)).toBe("backing-off");
  budget.forgive();
  expect(budget.pause(true)).toBeUndefined();
});

it("allows one wake for each user turn", () => {
  const budget = createWatchBudget();
  expect([budget.takeWake(), budget.takeWake()]).toEqual([true, false]);
  budget.beginUserTurn();
  expect(budget.takeWake()).toBe(true);
});

it("caps tokens, keeps the last tenth for the final answer, and takes new limits without forgetting", () => {
  const budget = createWatchBudget({ maxTokensPerTurn: 1000 });
  budget.beginUpdate();
  budget.recordTokens(950);
  expect([budget.pause(false), budget.pause(true)]).toEqual(["token-limit", undefined]);
  budget.recordTokens(50);
  expect([budget.takeRequest(), budget.pause(true)]).toEqual([false, "token-limit"]);
  budget.setLimits({ maxTokensPerTurn: 2000 });
  expect([budget.pause(false), budget.spent().tokens]).toEqual([undefined, 1000]);
});
