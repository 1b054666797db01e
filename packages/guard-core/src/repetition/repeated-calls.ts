import { askedRuns } from "./request.ts";

/** Copies in a row that make a loop. This leaves room for a dozen identical subagents or dice rolls. */
const MAX_COPIES_IN_A_ROW = 15;
/** Large calls are cut on fewer copies: by now the model has wasted as much as on any loop in a file. */
const MAX_COPIED_CHARS = 6000;
/** A batch may be meant twice or three times, as when tests run before and after a change. */
const MIN_ROUNDS = 4;
/** With new calls in between, one call may come back often: a test after each edit. */
const MAX_SCATTERED_COPIES = 64;

export interface RepeatedCall {
  /** The first copy among the calls that repeat. */
  readonly blockIndex: number;
  readonly repeats: number;
}

/** Counts the finished tool calls of one reply, to see one call or one batch made without end. */
export class RepeatedCalls {
  private readonly request: string;
  private askedTimes: number | undefined;
  private readonly seen = new Map<string, { times: number; secondIndex: number }>();
  /** The latest calls, if all are copies. */
  private run: { firstIndex: number; chars: number; copies: number; rounds: Map<object, number> } | undefined;
  private lastRounds = 0;

  constructor(request = "") {
    this.request = request;
  }

  add(blockIndex: number, call: string): RepeatedCall | undefined {
    const seen = this.seen.get(call) ?? { times: 0, secondIndex: blockIndex };
    this.seen.set(call, seen);
    if (++seen.times === 1) {
      this.run = undefined;
      return undefined;
    }
    if (seen.times === 2) seen.secondIndex = blockIndex;
    this.run ??= { firstIndex: blockIndex, chars: 0, copies: 0, rounds: new Map() };
    const { run } = this;
    run.copies++;
    run.chars += call.length;
    this.lastRounds = (run.rounds.get(seen) ?? 1) + 1;
    run.rounds.set(seen, this.lastRounds);
    if (run.copies >= MAX_COPIES_IN_A_ROW || run.chars >= MAX_COPIED_CHARS) {
      const repeated = this.ending();
      if (repeated) return repeated;
    }
    if (seen.times < MAX_SCATTERED_COPIES || this.isAsked(seen.times)) return undefined;
    return { blockIndex: seen.secondIndex, repeats: seen.times };
  }

  /** The calls that the reply ends with, if they have gone round more often than a batch is meant to. */
  ending(): RepeatedCall | undefined {
    if (!this.run || this.lastRounds < MIN_ROUNDS || this.isAsked(this.lastRounds)) return undefined;
    return { blockIndex: this.run.firstIndex, repeats: this.lastRounds };
  }

  private isAsked(times: number): boolean {
    this.askedTimes ??= Math.max(0, ...askedRuns(this.request));
    return times <= this.askedTimes;
  }
}
