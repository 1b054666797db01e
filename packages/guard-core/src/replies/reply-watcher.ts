import { CallArguments, placeInArguments } from "../repetition/call-arguments.ts";
import { createLoopDetector } from "../repetition/detector.ts";
import { type RepeatedCall, RepeatedCalls } from "../repetition/repeated-calls.ts";
import type { EarlierCut, LoopChannel, LoopDetector, LoopFinding, LoopSensitivity } from "../repetition/types.ts";
import { sampleOf } from "../text/clip.ts";

export interface ReplyWatcherOptions {
  sensitivity?: LoopSensitivity | undefined;
  /** All three by default. */
  channels?: readonly LoopChannel[] | undefined;
  exemptTools?: readonly string[] | undefined;
  /** The user's message. Repetition that it asks for is not cut, up to what was asked. */
  request?: string | undefined;
  /** The findings of the cuts that this reply is a retry of. Only `channel`, `signal` and `sample` are read. */
  earlierCuts?: readonly EarlierCut[] | undefined;
  /** Whether repetition in the answer or a call is probably meant. It is then cut only after 30,000 repeated characters. */
  hasRoom?: boolean | undefined;
}

/** One part of a reply: its thinking, its text or one tool call. */
export interface ReplyBlock {
  index: number;
  channel: LoopChannel;
  toolName?: string;
}

export interface ReplyFinding extends Omit<LoopFinding, "signal"> {
  signal: LoopFinding["signal"] | "repeated-call";
  channel: LoopChannel;
  /** The block that `onset` and `at` count in. For `repeated-call`, the first copy among the calls that repeat. */
  blockIndex: number;
}

export interface ReplyWatcher {
  /** Returns a finding when a block first becomes `suspect`, and when it is a `loop`. */
  push(block: ReplyBlock, delta: string): ReplyFinding | undefined;
  /** Call it when the output limit ended the reply. Returns a loop if the reply was repeating itself as it ended. */
  reachedLimit(): ReplyFinding | undefined;
  /** The raw JSON arguments of a tool call so far. */
  argumentsOf(blockIndex: number): string;
}

interface WatchedBlock extends ReplyBlock {
  detector: LoopDetector | undefined;
  suspected: boolean;
  args: CallArguments | undefined;
}

function findingIn({ channel, index, args }: WatchedBlock, finding: LoopFinding): ReplyFinding {
  return { ...finding, ...(args && placeInArguments(finding)), channel, blockIndex: index };
}

/** Watches a whole streamed reply: each block for repetition, and the reply for calls made over and over. */
export function createReplyWatcher(options: ReplyWatcherOptions = {}): ReplyWatcher {
  const { sensitivity, channels, exemptTools, request, earlierCuts } = options;
  const blocks = new Map<number, WatchedBlock>();
  let calls: RepeatedCalls | undefined;
  let latest: WatchedBlock | undefined;
  let lastCall: WatchedBlock | undefined;

  function callOf(block: WatchedBlock | undefined): string {
    return `${block?.toolName} ${block?.args?.text}`;
  }

  function repeatedCall(repeated: RepeatedCall | undefined): ReplyFinding | undefined {
    if (!repeated) return undefined;
    const sample = sampleOf(callOf(blocks.get(repeated.blockIndex)));
    return { level: "loop", signal: "repeated-call", channel: "tool", onset: 0, at: 0, sample, ...repeated };
  }

  /** A call counts once the next begins, unless a provider streams them side by side and it is still open. */
  function countCall(call: WatchedBlock | undefined): ReplyFinding | undefined {
    if (!call?.detector || !call.args?.text.trimEnd().endsWith("}")) return undefined;
    calls ??= new RepeatedCalls(request);
    return repeatedCall(calls.add(call.index, callOf(call)));
  }

  function open({ index, channel, toolName = "" }: ReplyBlock): WatchedBlock {
    const watched = (channels?.includes(channel) ?? true) && !exemptTools?.includes(toolName);
    const followsCalls = lastCall !== undefined;
    const hasRoom = options.hasRoom && channel !== "thinking";
    const detector = watched
      ? createLoopDetector({ channel, sensitivity, request, earlierCuts, followsCalls, hasRoom })
      : undefined;
    const args = channel === "tool" ? new CallArguments() : undefined;
    const opened = { index, channel, toolName, detector, suspected: false, args };
    blocks.set(index, opened);
    return opened;
  }

  return {
    push(part, delta) {
      const known = latest?.index === part.index ? latest : blocks.get(part.index);
      const block = known ?? open(part);
      latest = block;
      const watched = block.args ? block.args.add(delta) : delta;
      const verdict = block.detector?.push(watched);
      if (!known && block.args) {
        const repeated = countCall(lastCall);
        lastCall = block;
        if (repeated) return repeated;
      }
      if (!verdict || verdict.level === "ok" || (verdict.level === "suspect" && block.suspected)) return undefined;
      block.suspected = true;
      return findingIn(block, verdict);
    },
    reachedLimit() {
      if (!latest) return undefined;
      const repeated = latest.args && repeatedCall(calls?.ending());
      if (repeated || latest.args?.isWatching === false) return repeated;
      const finding = latest.detector?.reachedLimit();
      return finding && findingIn(latest, finding);
    },
    argumentsOf: (blockIndex) => blocks.get(blockIndex)?.args?.text ?? "",
  };
}
