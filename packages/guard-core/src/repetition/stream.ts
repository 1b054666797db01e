import { CycleTracker } from "./cycle-tracker.ts";
import type { History } from "./history.ts";
import { Template } from "./template.ts";
import { Terms } from "./terms.ts";
import { classifyText, EXCERPT_CHARS, type TextKind, unescapeJson } from "./text-kind.ts";
import { Tokens } from "./tokens.ts";
import type { LoopChannel } from "./types.ts";

/** Classifying costs more than all signals together, so its answer is reused for half an excerpt. */
const KIND_LIFE_CHARS = EXCERPT_CHARS / 2;

/** About a dozen short steps: enough to tell a trace from a coincidence. */
const MIN_TRACE_CHARS = 500;
const MIN_TRACE_REPEATS = 3;

/** What every signal reads: the latest block of text and the measurements that several of them share. */
export class Stream {
  readonly history: History;
  readonly channel: LoopChannel;
  /** A cycle in the characters themselves. */
  readonly cycle: CycleTracker;
  readonly tokens = new Tokens();
  readonly terms = new Terms();
  /** A template in which only counters change. */
  readonly counted = new Template(this.terms.countersMasked, { window: 16 });
  /** A template in which any number may change. */
  readonly numeric = new Template(this.terms.numbersMasked, { window: 16 });
  /** A template in which a word here and there may change as well. */
  readonly slotted = new Template(this.terms.numbersMasked, { window: 4, allowsSwaps: true });
  /** The latest block runs from here to the end of the history. */
  blockStart = 0;

  private blockEnd = 0;
  private lastKind: TextKind = "prose";
  private kindExpiresAt = 0;

  constructor(history: History, channel: LoopChannel) {
    this.history = history;
    this.channel = channel;
    this.cycle = new CycleTracker(history.codes, { window: 32 });
  }

  /** Makes the text added to the history since the last call the latest block. */
  nextBlock(): void {
    const { history, tokens, terms } = this;
    this.blockStart = this.blockEnd;
    this.blockEnd = history.length;
    this.cycle.advance(this.blockEnd - this.blockStart);
    tokens.read(history, this.blockStart);
    terms.read(tokens, history, this.blockStart);
    this.counted.follow(terms, history);
    this.numeric.follow(terms, history);
    this.slotted.follow(terms, history);
  }

  /** The kind of the most recent text. Ask only once there is repetition to weigh. */
  kind(): TextKind {
    if (this.blockEnd >= this.kindExpiresAt) {
      const excerpt = this.history.tail(EXCERPT_CHARS);
      this.lastKind = classifyText(this.channel === "tool" ? unescapeJson(excerpt) : excerpt);
      this.kindExpiresAt = this.blockEnd + KIND_LIFE_CHARS;
    }
    return this.lastKind;
  }

  /** Whether the wording repeats but the numbers in it do not, as in a hand trace: the numbers are the progress. */
  isTrace(): boolean {
    const { numeric, counted } = this;
    return numeric.runChars >= MIN_TRACE_CHARS && numeric.repeats >= MIN_TRACE_REPEATS && !counted.isRunning;
  }
}
