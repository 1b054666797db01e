import { expect, it } from "vitest";
import { createPace } from "../../src/budget/pace.ts";
import { finalWaitAfter, fitWindow } from "../../src/budget/watcher-limits.ts";

const edit = { steps: 1, matters: true, leastChars: 200, mostChars: 3000 };

it("waits on reads, and on the agent's input once the first reviews are spent", () => {
  const pace = createPace({ maxInputShare: 0.1 });
  expect([pace.isDue({ ...edit, matters: false }, 0), pace.isDue(edit, 0)]).toEqual([false, true]);
  Object.assign(pace.chars, { watcher: 8000, agent: 100_000 });
  expect(pace.isDue(edit, 1)).toBe(false);
  pace.chars.agent = 150_000;
  expect([pace.isDue(edit, 1), pace.isDue(edit, 8), pace.isDue({ ...edit, steps: 4 }, 8)]).toEqual([true, false, true]);
});

it("waits for the last review as long as the run took, within bounds", () => {
  expect([100, 12_000, 600_000].map(finalWaitAfter)).toEqual([5000, 12_000, 30_000]);
});

it.each([
  [4096, false, 1024, 6144],
  [200_000, false, 4096, 32_000],
  [200_000, true, 16_384, 32_000],
  [0, false, 4096, 32_000],
])("shares a window of %i tokens (hard thinking: %s)", (window, thinksHard, outputTokens, inputChars) => {
  expect(fitWindow(window, thinksHard)).toEqual({ outputTokens, inputChars });
});
