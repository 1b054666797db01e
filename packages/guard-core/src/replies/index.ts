export { type GuardStreamOptions, guardStream, LoopError } from "./guard-stream.ts";
export { isChinese } from "./language.ts";
export {
  createReplyWatcher,
  type ReplyBlock,
  type ReplyFinding,
  type ReplyWatcher,
  type ReplyWatcherOptions,
} from "./reply-watcher.ts";
export { createRetryBudget, type RetryBudget } from "./retry-budget.ts";
