import type { ReplyWatcher } from "../replies/reply-watcher.ts";
import type { Failure, RecoveryLadder } from "./ladder.ts";
import { isRelapse } from "./relapse.ts";
import { type EndedReply, findStall, type StallContext } from "./stalls.ts";

export interface EndingContext extends StallContext {
  watcher: ReplyWatcher;
  ladder: RecoveryLadder;
  /** Whether to look for stalls. True by default. */
  stalls?: boolean | undefined;
}

/** What is wrong with a reply that was not cut, if anything. */
export function judgeEnding(reply: EndedReply, context: EndingContext): Failure | undefined {
  const finding = reply.atLimit ? context.watcher.reachedLimit() : undefined;
  if (finding) return { kind: "loop", finding };
  if (!reply.hasCalls && context.ladder.isEcho(reply.text)) return { kind: "echo" };
  if (context.ladder.isOnTrial && isRelapse(reply)) return { kind: "relapse" };
  const stall = context.stalls === false ? undefined : findStall(reply, context);
  return stall && { kind: "stall", stall };
}
