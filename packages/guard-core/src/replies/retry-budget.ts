export interface RetryBudget {
  /** Takes one retry and returns its number, counting from 1, or undefined if none is left. */
  spend(): number | undefined;
  readonly remaining: number;
}

/** Use a new budget for each user turn. */
export function createRetryBudget(retries: number): RetryBudget {
  if (!Number.isInteger(retries) || retries < 0) throw new RangeError(`retries must be a whole number, not ${retries}`);
  let spent = 0;
  return {
    spend: () => (spent < retries ? ++spent : undefined),
    get remaining() {
      return retries - spent;
    },
  };
}
