import { type Limits, limitFor, MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/**
 * One runaway aside, healthy messages in the calibration corpus number a sentence for up to 3,800 characters.
 * Numbered tests and table rows are ordinary work, so code gets more room.
 */
const LIMITS: Limits = { prose: 4400, cjk: 2000, listing: 3000, notation: 3000, code: 7000 };

/** As for a repeated sentence in a tool call. These apply only to a sentence that never ends. */
const TOOL_LIMITS: Limits = { prose: 5000, cjk: 4000 };

/** Numbered files are legitimate, and all set their items apart: by lines, quotes, brackets or full stops. */
const ITEM_BOUNDARY = /[\\"`([{<|;&=\p{Sentence_Terminal}]|\B'/u;

/** A quiz in the calibration corpus goes round the same numbered questions 3.4 times and then ends. */
const MIN_REPEATS = 4;

/** With fewer tokens to each counter, the numbers are the content: "Item 1" to "Item 500" was asked for. */
const MIN_TOKENS_PER_COUNTER = 20;
/** A judgement: such a list may have been asked for up to 1,000, with two numbers to an item. */
const MAX_REQUESTED_COUNTERS = 3000;

/** One template in which nothing changes but a number that rises by one. */
export class Counting implements Signal {
  readonly name = "counting";
  onset = -1;
  /** Totals over the whole blocks of the current run. */
  private counters = 0;
  private listMarkers = 0;
  private tokens = 0;
  private isFileContent = false;

  measure(stream: Stream): number {
    const { counted, tokens, history, channel } = stream;
    const isNewRun = counted.run <= tokens.count;
    this.counters = isNewRun ? 0 : this.counters + tokens.counters;
    this.listMarkers = isNewRun ? 0 : this.listMarkers + tokens.listMarkers;
    this.tokens = isNewRun ? 0 : this.tokens + tokens.count;
    if (counted.runChars < MIN_EVIDENCE_CHARS || counted.repeats < 2 || this.counters === 0) return 0;
    if (this.onset !== counted.onset) {
      this.onset = counted.onset;
      this.isFileContent = channel === "tool" && ITEM_BOUNDARY.test(counted.latestSteps(history));
    }
    if (this.isFileContent) return 0;
    const limit = limitFor(channel === "tool" ? TOOL_LIMITS : LIMITS, stream);
    const pressure = Math.min(counted.runChars / limit, counted.repeats / MIN_REPEATS);
    return this.mayBeRequested(stream) ? Math.min(pressure, this.counters / MAX_REQUESTED_COUNTERS) : pressure;
  }

  private mayBeRequested(stream: Stream): boolean {
    // Nobody asks for sentences of reasoning, however short.
    if (stream.channel === "thinking" && (stream.kind() === "prose" || stream.kind() === "cjk")) return false;
    // The number before a list item is not its content.
    return this.tokens < MIN_TOKENS_PER_COUNTER * (this.counters - this.listMarkers);
  }
}
