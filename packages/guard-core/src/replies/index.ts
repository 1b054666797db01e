export type { GuardOptions } from "./client-call.ts";
export { type GuardStreamOptions, guardStream, LoopError } from "./guard-stream.ts";
export {
  createReplyWatcher,
  type ReplyBlock,
  type ReplyFinding,
  type ReplyWatcher,
  type ReplyWatcherOptions,
} from "./reply-watcher.ts";
