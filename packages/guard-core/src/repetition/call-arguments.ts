/** Joining deltas in batches keeps a long call from becoming millions of small strings. */
const BATCH_DELTAS = 512;

/** About the most that a model writes in one reply. Up to here every character is watched. */
const FULLY_WATCHED_CHARS = 2 ** 19;
/** Past that, one window in each stride is: a loop has no end, so it shows in the next one. */
const STRIDE_CHARS = 2 ** 20;
const WINDOW_CHARS = 2 ** 16;

/** The raw arguments of one tool call as they stream, and the part of them that is worth watching. */
export class CallArguments {
  private joined = "";
  private pending: string[] = [];
  private length = 0;
  private gapEnd = 0;

  get text(): string {
    this.joined += this.pending.join("");
    this.pending = [];
    return this.joined;
  }

  /** Whether the latest character was watched. */
  get isWatching(): boolean {
    return this.length <= FULLY_WATCHED_CHARS || (this.length - FULLY_WATCHED_CHARS) % STRIDE_CHARS <= WINDOW_CHARS;
  }

  /** Keeps a delta, and returns the part of it to watch. */
  add(delta: string): string {
    const start = this.length;
    this.length += delta.length;
    if (this.pending.push(delta) === BATCH_DELTAS) this.joined = this.text;
    if (this.length <= FULLY_WATCHED_CHARS) return delta;
    if (this.length <= this.gapEnd) return "";
    let watched = delta.slice(0, Math.max(0, FULLY_WATCHED_CHARS - start));
    const strides = Math.floor(Math.max(0, start - FULLY_WATCHED_CHARS) / STRIDE_CHARS);
    for (let from = FULLY_WATCHED_CHARS + strides * STRIDE_CHARS; from < this.length; from += STRIDE_CHARS) {
      watched += delta.slice(Math.max(0, from - start), Math.max(0, from + WINDOW_CHARS - start));
      if (this.length >= from + WINDOW_CHARS) this.gapEnd = from + STRIDE_CHARS;
    }
    return watched;
  }
}

const windowsBefore = (watchedIndex: number) =>
  Math.floor(Math.max(0, watchedIndex - FULLY_WATCHED_CHARS - 1) / WINDOW_CHARS);

/** Turns indexes in the watched text into indexes in the arguments. */
export function placeInArguments({ onset, at }: { onset: number; at: number }): { onset: number; at: number } {
  const skipped = STRIDE_CHARS - WINDOW_CHARS;
  const windows = windowsBefore(onset);
  // A loop that shows in a window may have begun anywhere in the gap before it.
  const gapStart = FULLY_WATCHED_CHARS + windows * STRIDE_CHARS - skipped;
  return { onset: windows === 0 ? onset : gapStart, at: at + windowsBefore(at) * skipped };
}
