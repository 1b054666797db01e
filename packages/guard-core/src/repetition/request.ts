import { type Count, countsIn } from "./counts.ts";
import { piecesOf, wordingOf } from "./stretch.ts";
import { unescapeJson } from "./text-kind.ts";
import type { LoopChannel } from "./types.ts";

/** What is asked stands at the start or the end of a long message. */
const ASKING_CHARS = 2000;
/** No model copies out more of a pasted text than this. */
const PASTED_CHARS = 100_000;

/** Models miscount, and numbers get longer as they rise. */
const SLACK = 1.25;
/** A count with no quoted unit may be meant for a program, so it gives no more than this. */
const MAX_UNQUOTED_CHARS = 30_000;
/** A number this close to a quoted unit is its count, in any language. */
const BESIDE_QUOTE_CHARS = 24;

const IN_QUOTES = /```\w*\n([^`]+)```|["“„«「『`]([^"“”«»「」『』`]+)["”“»」』`]|(?<!\w)['‘]([^'‘’\n]+)['’](?!\w)/g;
const AFTER_COLON = /(?::\s|：)\s*(\S.*(?:\n.+)*)/g;

interface Quote {
  readonly wording: string;
  readonly from: number;
  readonly to: number;
  /** More than one word, so not merely the name of a file. */
  readonly isPhrase: boolean;
}

export interface Repetition {
  /** The latest of the text that repeats. */
  readonly text: string;
  readonly unitChars: number;
  readonly channel: LoopChannel;
}

const endsOf = (text: string, chars: number) =>
  text.length <= 2 * chars ? text : `${text.slice(0, chars)}\n\n${text.slice(-chars)}`;

const askingOf = (message: string) =>
  endsOf(message, ASKING_CHARS).normalize("NFKC").toLowerCase().replaceAll("\r\n", "\n");

/** The numbers of times that a call may have been asked for. */
export const askedRuns = (message = "") =>
  countsIn(askingOf(message)).flatMap(({ isExplicit, order, value }) => (isExplicit && order ? value : []));

function quotesIn(message: string): Quote[] {
  return [IN_QUOTES, AFTER_COLON].flatMap((pattern) =>
    [...message.matchAll(pattern)].map(({ 0: whole, 1: a, 2: b, 3: c, index }) => ({
      wording: wordingOf(a ?? b ?? c ?? ""),
      from: index,
      to: index + whole.length,
      isPhrase: /\S\s+\S|[\u3040-\u9fff]{4}/.test(a ?? b ?? c ?? ""),
    })),
  );
}

/** A user's message, read for the repetition that it asks for. */
export class Request {
  private readonly counts: Count[];
  private readonly quotes: Quote[];
  private readonly pasted: string;

  constructor(message: string) {
    const asking = askingOf(message);
    this.counts = countsIn(asking);
    this.quotes = quotesIn(asking);
    this.pasted = wordingOf(endsOf(message, PASTED_CHARS).normalize("NFKC"));
  }

  /** How many characters of a repetition were asked for. */
  roomFor({ text: raw, unitChars, channel }: Repetition): number {
    const text = channel === "tool" ? unescapeJson(raw) : raw;
    const wording = wordingOf(text.normalize("NFKC"));
    const units = this.quotes.filter((quote) => isMadeOf(wording, quote.wording));
    const others = this.quotes.filter((quote) => quote.isPhrase && !wording.includes(quote.wording));
    const rooms = this.counts.map((count) => {
      if (units.some((unit) => isInside(count, unit))) return 0;
      const chars = count.value * unitChars;
      if (units.length > 0) return count.isExplicit || units.some((unit) => isBeside(count, unit)) ? chars : 0;
      // Thinking may draft what was quoted, but a count alone is no reason to think in circles.
      if (!count.isExplicit || count.order !== "write" || channel === "thinking") return 0;
      return others.some((other) => isBeside(count, other)) ? 0 : Math.min(chars, MAX_UNQUOTED_CHARS);
    });
    return SLACK * Math.max(...rooms, (this.pastedChars(wording) * raw.length) / Math.max(1, wording.length));
  }

  /** The length of the stretch of the message that repeats this wording itself. */
  private pastedChars(wording: string): number {
    const lengths = piecesOf(wording).map((piece) => {
      const copies = this.pasted.split(piece).length - 1;
      return copies < 3 ? 0 : (copies * wording.length) / (wording.split(piece).length - 1);
    });
    return lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  }
}

/** Whether copies of `unit` make up most of `wording`. */
function isMadeOf(wording: string, unit: string): boolean {
  if (unit === "") return false;
  return unit.length > wording.length / 2
    ? unit.repeat(2).includes(wording.slice(-unit.length))
    : wording.replaceAll(unit, "").length <= wording.length / 2;
}

const isInside = (count: Count, { from, to }: Quote) => count.from >= from && count.from < to;

const isBeside = (count: Count, quote: Quote) =>
  !isInside(count, quote) && count.to > quote.from - BESIDE_QUOTE_CHARS && count.from < quote.to + BESIDE_QUOTE_CHARS;
