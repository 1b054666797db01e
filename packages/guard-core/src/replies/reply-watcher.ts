import {
  createLoopDetector,
  type LoopChannel,
  type LoopDetector,
  type LoopFinding,
  type LoopSensitivity,
} from "../repetition/index.ts";
import { sampleOf } from "../text/clip.ts";
import { hashText } from "../text/hash.ts";

/** Leaves room for a dozen identical subagents or dice rolls in one reply. */
const MAX_IDENTICAL_CALLS = 16;

export interface ReplyWatcherOptions {
  sensitivity?: LoopSensitivity;
  /** All three by default. */
  channels?: readonly LoopChannel[];
  exemptTools?: readonly string[];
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
  /** The block that `onset` and `at` count in. */
  blockIndex: number;
}

export interface ReplyWatcher {
  /** Returns a finding when a block first becomes `suspect`, and when it is a `loop`. */
  push(block: ReplyBlock, delta: string): ReplyFinding | undefined;
  /** The raw JSON arguments of a tool call so far. */
  argumentsOf(blockIndex: number): string;
}

interface WatchedBlock extends ReplyBlock {
  detector: LoopDetector | undefined;
  suspected: boolean;
  rawArguments: string;
}

/** Watches a whole streamed reply: each block for repetition, and the reply for one call made over and over. */
export function createReplyWatcher({ sensitivity, channels, exemptTools }: ReplyWatcherOptions = {}): ReplyWatcher {
  const blocks = new Map<number, WatchedBlock>();
  const calls = new Map<number, { times: number; secondIndex: number }>();
  let lastCall: WatchedBlock | undefined;

  function countFinishedCall({ index, toolName, rawArguments }: WatchedBlock): ReplyFinding | undefined {
    const call = `${toolName} ${rawArguments}`;
    const key = hashText(call);
    const seen = calls.get(key) ?? { times: 0, secondIndex: index };
    calls.set(key, seen);
    if (++seen.times === 2) seen.secondIndex = index;
    if (seen.times < MAX_IDENTICAL_CALLS) return undefined;
    const where = { channel: "tool", blockIndex: seen.secondIndex, onset: 0, at: 0 } as const;
    return { level: "loop", signal: "repeated-call", sample: sampleOf(call), ...where };
  }

  function open(block: ReplyBlock): WatchedBlock {
    const { channel, toolName = "" } = block;
    const watched = (channels?.includes(channel) ?? true) && !exemptTools?.includes(toolName);
    const detector = watched ? createLoopDetector({ channel, sensitivity }) : undefined;
    const opened = { ...block, detector, suspected: false, rawArguments: "" };
    blocks.set(block.index, opened);
    return opened;
  }

  return {
    push(part, delta) {
      const known = blocks.get(part.index);
      const block = known ?? open(part);
      if (block.channel === "tool") {
        block.rawArguments += delta;
        if (!known) {
          const finished = lastCall;
          lastCall = block;
          const flood = finished?.detector && countFinishedCall(finished);
          if (flood) return flood;
        }
      }
      const verdict = block.detector?.push(delta);
      if (!verdict || verdict.level === "ok" || (verdict.level === "suspect" && block.suspected)) return undefined;
      block.suspected = true;
      return { ...verdict, channel: block.channel, blockIndex: block.index };
    },
    argumentsOf: (blockIndex) => blocks.get(blockIndex)?.rawArguments ?? "",
  };
}
