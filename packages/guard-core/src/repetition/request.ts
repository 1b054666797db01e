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
/** With a count of things, the unit is the model's choice, and a long one is more likely a loop than an item. */
const MAX_THING_CHARS = 400;
const WORD_CHARS = 8;
/** A judgement, for a quoted unit with no count: about a page. */
const UNCOUNTED_ROOM_CHARS = 3000;
/** A number this close to a quoted unit is its count, in any language. */
const BESIDE_QUOTE_CHARS = 40;

const IN_QUOTES = /```\w*\n([^`]+)```|["“„«「『`]([^"“”«»「」『』`]+)["”“»」』`]|(?<!\w)['‘]([^'‘’\n]+)['’](?!\w)/g;
const AFTER_COLON = /(?::\s|：)\s*(\S.*(?:\n.+)*)/g;

interface Quote {
  readonly wording: string;
  readonly from: number;
  readonly to: number;
  readonly hasMarks: boolean;
}

export interface Repetition {
  /** The latest of the text that repeats. */
  readonly text: string;
  readonly unitChars: number;
  readonly channel: LoopChannel;
}

const endsOf = (text: string, chars: number) =>
  text.length <= 2 * chars ? text : `${text.slice(0, chars)}\n\n${text.slice(-chars)}`;

function quotesIn(message: string): Quote[] {
  return [IN_QUOTES, AFTER_COLON].flatMap((pattern) =>
    [...message.matchAll(pattern)].map(({ 0: whole, 1: a, 2: b, 3: c, index }) => ({
      wording: wordingOf(a ?? b ?? c ?? ""),
      from: index,
      to: index + whole.length,
      hasMarks: pattern === IN_QUOTES,
    })),
  );
}

/** A user's message, read for the repetition that it asks for. */
export class Request {
  private readonly counts: Count[];
  private readonly quotes: Quote[];
  private readonly pasted: string;

  constructor(message: string) {
    const asking = endsOf(message, ASKING_CHARS).normalize("NFKC").toLowerCase().replaceAll("\r\n", "\n");
    this.counts = countsIn(asking);
    this.quotes = quotesIn(asking);
    this.pasted = wordingOf(endsOf(message, PASTED_CHARS));
  }

  /** How many copies of something were asked for in so many words. */
  get times(): number {
    return Math.max(0, ...this.counts.map(({ role, value }) => (role === "times" ? value : 0)));
  }

  /** How many characters of a repetition were asked for. */
  roomFor({ text, unitChars, channel }: Repetition): number {
    const wording = wordingOf(channel === "tool" ? unescapeJson(text) : text);
    const quotes = this.quotes.filter((quote) => isMadeOf(wording.normalize("NFKC"), quote.wording));
    const rooms = [(this.pastedChars(wording) * text.length) / Math.max(1, wording.length)];
    if (quotes.some(({ hasMarks }) => hasMarks)) rooms.push(UNCOUNTED_ROOM_CHARS);
    for (const { value, role, index } of this.counts) {
      const outside = quotes.filter(({ from, to }) => index < from || index >= to);
      const isBeside = outside.some(
        ({ from, to }) => index > from - BESIDE_QUOTE_CHARS && index < to + BESIDE_QUOTE_CHARS,
      );
      // Thinking may draft what was quoted, but a count alone is no reason to think in circles.
      if (outside.length === 0 && (channel === "thinking" || quotes.length > 0)) continue;
      if (role === "length") rooms.push(outside.length > 0 ? value * WORD_CHARS : 0);
      else if (role === "times" || isBeside) rooms.push(value * unitChars);
      else if (role === "things")
        rooms.push(value * (outside.length > 0 ? unitChars : Math.min(unitChars, MAX_THING_CHARS)));
    }
    return SLACK * Math.max(...rooms);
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
