import type { Item, Step } from "./steps.ts";

/** Far more than pass between two reviews, unless the watcher has hit a cap. */
const MAX_PENDING_STEPS = 1000;
const MAX_EARLIER_STEPS = 60;
const MAX_USER_MESSAGES = 3;

export type Backlog = ReturnType<typeof createBacklog>;

/** The work as the watcher may see it. The watcher has no other memory. */
export function createBacklog() {
  const backlog = {
    /** Steps that no review has covered, oldest first. */
    pending: [] as Step[],
    /** The latest of those that one has, and the user's messages among them. */
    earlier: [] as Step[],
    requests: [] as Item[],

    add(step: Step): void {
      if (step.items.length > 0) backlog.pending.push(step);
      if (backlog.pending.length > MAX_PENDING_STEPS) backlog.pass(backlog.pending.slice(0, 1));
    },
    /** Whether the agent has used a tool since the last review. */
    hasWork: () => backlog.pending.some(({ items }) => items.some(({ tag }) => tag === "tool_call")),
    /** Passes the pending steps and the user's messages through `screen` once more, and forgets the rest. */
    rescreen(screen: (text: string) => string): void {
      const again = ({ tag, text }: Item) => ({ tag, text: screen(text) });
      for (const step of backlog.pending) step.items = step.items.map(again);
      backlog.requests = backlog.requests.map(again);
      backlog.earlier = [];
    },
    /** Moves steps from `pending` to `earlier`. */
    pass(steps: readonly Step[]): void {
      const passed = new Set(steps);
      const requests = steps.flatMap(({ items }) => items.filter(({ tag }) => tag === "user"));
      backlog.pending = backlog.pending.filter((step) => !passed.has(step));
      backlog.earlier = [...backlog.earlier, ...steps].slice(-MAX_EARLIER_STEPS);
      backlog.requests = [...backlog.requests, ...requests].slice(-MAX_USER_MESSAGES);
    },
  };
  return backlog;
}
