import { NAG_WORDS, NUMBERED_WORDS } from "./filler-words.ts";
import { type Token, textOf } from "./tokens.ts";
import { createWordTable } from "./word-table.ts";

/** A longer phrase is a sentence of its own. */
const MAX_LABEL_TOKENS = 7;

/** A numbered phrase at one end of a note that may be a counter, as in "Poke 3: …", or a name, as in "Shard 3: …". */
export interface Label {
  /** Its words without the number. */
  name: string;
  count: number;
  /** A `reminder` is worded as one ("Warning 120"), and a `tally` may count the advisor's own calls ("Check 3"). */
  kind: "reminder" | "tally" | "unknown";
  /** The phrases that it stands beside. */
  rest: Token[][];
}

/** Longer numbers are more likely codes or line numbers, unless they are plainly counted: "#120", "120th". */
const isCount = (token: Token) => /^(?:\d{1,2}|#\d+|\d+(?:st|nd|rd|th|x)|x\d+|\d+\/\d+)$/.test(token.text);
const isNumber = (token: Token) => /^[#x]?\d+(?:st|nd|rd|th|x)?$/.test(token.text);

/** "The alert is ignored", "you have not asked" and "update to 20" are made of reminder words, but are advice. */
const REPORTS =
  /\bthe (?!(?:\S+ ){0,3}(?:time|reminder|notice)\b|\S+ (?:warning|attempt)$)|\bnot (?!(?:say|tell|ask|repeat)\b)|\b(?:to|^try) \d/;
/** "Check 3: …" heads a review, where "check 3" alone would be an order. */
const HEADING =
  /^\W{0,3}(?:[a-z]+ )??(check|pass|review|turn|round|cycle|iteration|poll|tick|observation) #?\d+(?: ?[:\])—–-]| (?:complete|done|finished)\b)/i;
/** Beside these stems even a long number is a count, as it may not be in "Warning 404". */
const COUNTED = /^(?:remind|notic|repeat|time|attempt|strike|ping|nudg|escal|heartbeat|follow|round|次|遍)/;
/** Demands that the note be acted on, and complaints that it was not, which name nothing themselves. */
const URGES =
  /^(?:(?:please|just|you|this|it|is|has|have|must|need|needs|to|be|been|still|not|yet) )*(?:(?:fix|address)(?:ed)?|act on)(?: (?:this|it|that|now|please|yet|immediately|asap))*$/;
/** Openings that only call for attention. */
const ALARMS =
  /^(?:(?:please )?(?:stop|halt)(?: now)?|hey|hello|hold on|bumping this|in case you missed (?:it|this)|停止|停)$/;

/** Builds the word tables for counters and reminders. */
export function createNagReader() {
  const words = createWordTable(NAG_WORDS);
  const nouns = createWordTable(NUMBERED_WORDS);

  /** Whether a phrase only announces a repeat: "Notice 5", "for the third time", "as I said". */
  function isNagging(phrase: readonly Token[], note: string): boolean {
    const classes = phrase.map((token) => (isCount(token) ? "ordinal" : words.classOf(token)));
    const unknown = phrase.filter((_, at) => !classes[at]);
    if (unknown.length > 1 || REPORTS.test(textOf(phrase))) return false;
    if (!classes.includes("announcement")) {
      // A number alone counts only when set off like "(3)" or "3.", since "88:" may be a line.
      const bare = phrase.length === 1 && /^\d+$/.test(phrase[0]?.text ?? "") ? phrase[0]?.text : undefined;
      if (bare) return note.startsWith(`${bare}.`) || note.includes(`${bare})`) || note.includes(`[${bare}]`);
      // "Not this one" is no counter.
      if (phrase.some((token) => token.text === "one")) return false;
      if (/^(?:final|last) (?:call|request|message)$|^(?:\S+ )*ignored (?:\S+ )*\d+ turns$/.test(textOf(phrase)))
        return true;
      return (
        unknown.length === 0 &&
        (classes.includes("ordinal") || phrase.some((token) => /^(?:final|last)$/.test(token.text)))
      );
    }
    const [odd] = unknown;
    if (!odd) return true;
    if (/^\d+$/.test(odd.text)) return phrase.some((token) => COUNTED.test(token.stem));
    // Shouted counters reach for ever louder adjectives, which no list holds.
    const isShouted = /^[a-z]+$/.test(odd.text) && note.includes(odd.text.toUpperCase());
    return (
      odd.kind === "word" &&
      isShouted &&
      (odd.text.endsWith("ly") || (phrase.length > 2 && classes.includes("ordinal")))
    );
  }

  /** Removes the counters and reminders that stand before and after what a note says. */
  function strip(phrases: readonly Token[][], note: string): Token[][] {
    const lower = note.toLowerCase();
    function isContent(phrase: Token[], at: number): boolean {
      const [only] = phrase.length === 1 ? phrase : [];
      if (only && /\d/.test(only.text)) {
        // The full stop of "no. 8" ends a phrase.
        if (phrases[at - 1]?.at(-1)?.text === "no" && lower.includes(`no. ${only.text}`)) return false;
        // A value or a reference: "Tests fail: 3/10", "close the issue (#12)".
        const followsPlace = nouns.classOf(phrases[at - 1]?.at(-1)) === "place" && !/[.!]\s+\S+$/.test(note);
        if (at === phrases.length - 1 && (followsPlace || lower.includes(`: ${only.text}`))) return true;
      }
      return !isNagging(phrase, note);
    }
    const start = phrases.findIndex(isContent);
    if (start < 0) return [];
    const [first = [], ...rest] = phrases.slice(start, phrases.findLastIndex(isContent) + 1);
    // "I told you twice that ..." has no punctuation to set it off.
    const that = first.findIndex((token) => token.text === "that");
    const isIntroduced = that > 0 && that < first.length - 1 && isNagging(first.slice(0, that), note);
    return [isIntroduced ? first.slice(that + 1) : first, ...rest];
  }

  function asLabel(phrase: readonly Token[] | undefined, rest: Token[][]): Label | undefined {
    const [number, ...others] = phrase?.filter((token) => token.kind !== "word") ?? [];
    if (!phrase || phrase.length > MAX_LABEL_TOKENS || !number || others.length > 0 || !isNumber(number)) return;
    const name = phrase.filter((token) => token !== number);
    const classes = name.map((token) => nouns.classOf(token));
    if (name.length === 0 || classes.includes("place")) return;
    const count = Number.parseInt(number.text.replace(/^[#x]/, ""), 10);
    const isReminder = name.every((token) => words.classOf(token) === "announcement") && !REPORTS.test(textOf(phrase));
    const kind = isReminder ? "reminder" : classes.every((noun) => noun === "tally") ? "tally" : "unknown";
    return { name: textOf(name), count, kind, rest };
  }

  function labelOf(phrases: Token[][]): Label | undefined {
    const [[first, ...opening] = [], ...others] = phrases;
    // "#12 The lock is never released" has no punctuation to set the number off.
    if (first && opening.length > 0 && /^#\d+$/.test(first.text))
      return { name: "#", count: Number(first.text.slice(1)), kind: "unknown", rest: [opening, ...others] };
    if (others.length === 0) return undefined;
    return asLabel(phrases[0], others) ?? asLabel(phrases.at(-1), phrases.slice(0, -1));
  }

  return {
    words: [...words.words, ...nouns.words],
    strip,
    /** Removes "Stop:", "please fix this" and the like, unless that is all there is. */
    withoutUrging(phrases: Token[][]): Token[][] {
      const kept = phrases.filter((phrase, at) => {
        if (phrase.length > MAX_LABEL_TOKENS) return true;
        return !(at === 0 && ALARMS.test(textOf(phrase))) && !(phrase.length > 1 && URGES.test(textOf(phrase)));
      });
      return kept.length > 0 ? kept : phrases;
    },
    labelOf,
    /** Removes the advisor's counts of its own calls: "pass 8 complete", "nothing after 17 reviews", "stop #47". */
    withoutTallies(phrase: Token[], note: string): Token[] {
      const at = phrase.findIndex(isNumber);
      if (at < 0) return phrase;
      const [before = "", after] = [phrase[at - 1]?.text, phrase[at + 1]];
      if (nouns.classOf(after) === "tally" && /^(?:after|for|in|第)$/.test(before)) return phrase.toSpliced(at - 1, 3);
      const isOwnCount = after?.stem === "time" && /\b(?:told|said|saying|for the)\b/.test(textOf(phrase));
      if (isOwnCount) return phrase.toSpliced(at, 2).filter((token) => !/^(?:told|asked)$/.test(token.text));
      if (at === 1 && !after && /^(?:stop|halt|done|ok)$/.test(before)) return phrase.slice(0, 1);
      return at > 0 && HEADING.exec(note)?.[1]?.toLowerCase() === before ? phrase.toSpliced(at - 1, 2) : phrase;
    },
  };
}
