import type { Item, Step } from "./steps.ts";

const MAX_STEPS = 1000;
/** Reviewed steps and user messages that are kept as background. */
const MAX_EARLIER_STEPS = 60;
const MAX_USER_MESSAGES = 3;

export type Backlog = ReturnType<typeof createBacklog>;

/** The work as the watcher may see it, oldest first. The watcher has no other memory. */
export function createBacklog() {
  const backlog = {
    steps: [] as Step[],
    requests: [] as Item[],
    pending: () => backlog.steps.filter(({ isReviewed }) => !isReviewed),
    add(step: Step): void {
      if (step.items.length === 0) return;
      const { steps, requests } = backlog;
      steps.push(step);
      const reviewed = steps.findIndex(({ isReviewed }) => !isReviewed);
      steps.splice(0, Math.max(reviewed - MAX_EARLIER_STEPS, steps.length - MAX_STEPS));
      backlog.requests = [...requests, ...step.items.filter(({ tag }) => tag === "user")].slice(-MAX_USER_MESSAGES);
    },
    /** Forgets the reviewed steps, and returns every item that is still kept. */
    dropReviewed(): Item[] {
      backlog.steps = backlog.pending();
      return [...new Set([...backlog.requests, ...backlog.steps.flatMap(({ items }) => items)])];
    },
  };
  return backlog;
}
