import type { History } from "../history.ts";
import type { Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/** Judgements, as the calibration corpus has no gibberish. A file may hold a long list of keywords on one line. */
const LIMIT_CHARS = 3000;
const TOOL_LIMIT_CHARS = 16_000;

/** The text is judged in excerpts of this length, and only where a cheap look finds it odd. */
const EXCERPT_CHARS = 512;

/** Sentences and lines end more often than this. */
const MAX_STOPS = 1;
const MIN_WORDS = 30;
/** Sentences reuse their small words, even without punctuation. */
const MIN_DISTINCT_SHARE = 0.9;
/** Salad from a small vocabulary reuses words too, but has hardly any small ones. */
const SMALL_WORD_CHARS = 3;
const MAX_SMALL_SHARE = 0.15;
const PHRASE_WORDS = 4;
/** A list sets its items apart, or is sorted. */
const MAX_SIGNS_PER_WORD = 0.3;
const MAX_ASCENDING_SHARE = 0.75;

/** Real text joins a word of one alphabet to one of another only by a slip, and seldom has three besides Latin. */
const MIN_SCRIPTS = 3;
const MIN_JOINTS = 2;

const BACKSLASH = 0x5c;
const LATIN = 1;
/** These are joined to any other script as a matter of course. */
const HAN = 2;
const HANGUL = 3;
/** Where Greek, Cyrillic, Armenian, Hebrew and Arabic end. From there to Georgian, each script has 128 codes. */
const SCRIPT_ENDS = [0x400, 0x530, 0x590, 0x600, 0x900];

/** A number below 32 for the script of a letter, or 0. Code ranges are close enough. */
function scriptOf(code: number): number {
  if (code < 0x370) return code >= 0xc0 || ((code | 0x20) - 0x61) >>> 0 < 26 ? LATIN : 0;
  if (code >= 0xac00) return code < 0xd7b0 ? HANGUL : 0;
  if (code >= 0x1100) return code >= 0x3040 && code < 0xa000 ? HAN : 0;
  return code >= 0x900 ? (code >> 7) - 9 : 4 + SCRIPT_ENDS.findIndex((end) => code < end);
}

const isAlphabet = (script: number) => script === LATIN || script > HANGUL;

/** Whether the latest excerpt has words but hardly a stop or a line break. Healthy text fails this within a few words. */
function runsOn(history: History): boolean {
  let stops = 0;
  let spaces = 0;
  for (let at = history.length - EXCERPT_CHARS; at < history.length && stops <= MAX_STOPS; at++) {
    const code = history.codeAt(at);
    if (code === 0x20) spaces++;
    else if (code === 0x2e || code === 0x0a || code === 0x3f || code === 0x21 || code === 0x3002) stops++;
    else if (code === BACKSLASH) stops++;
  }
  return stops <= MAX_STOPS && spaces >= MIN_WORDS;
}

function isSalad(excerpt: string): boolean {
  const words = excerpt.match(/(?<= )\p{L}{2,}/gu) ?? [];
  const signs = excerpt.match(/[^\p{L}\p{M} ]/gu)?.length ?? 0;
  if (words.length < MIN_WORDS || signs > MAX_SIGNS_PER_WORD * words.length) return false;
  const ascending = words.filter((word, i) => word.toLowerCase() > (words[i - 1]?.toLowerCase() ?? "")).length;
  const small = words.filter((word) => word.length <= SMALL_WORD_CHARS).length;
  const isVaried = (items: string[]) => new Set(items).size >= MIN_DISTINCT_SHARE * items.length;
  // A phrase that repeats is for the other signals, which know how much of it was asked for.
  const phrases = words.map((_word, i) => words.slice(i, i + PHRASE_WORDS).join());
  const lacksGrammar = isVaried(words) || (small < MAX_SMALL_SHARE * words.length && isVaried(phrases));
  return lacksGrammar && ascending < MAX_ASCENDING_SHARE * words.length;
}

function mixesScripts(history: History): boolean {
  let seen = 1 | (1 << LATIN);
  let scripts = 0;
  let joints = 0;
  let previous = 0;
  for (let at = history.length - EXCERPT_CHARS; at < history.length; at++) {
    const script = scriptOf(history.codeAt(at));
    if (script === previous) continue;
    // The letter of an escape such as \n is no part of a word.
    if (isAlphabet(script) && isAlphabet(previous) && history.codeAt(at - 2) !== BACKSLASH) joints++;
    scripts += (~seen >> script) & 1;
    seen |= 1 << script;
    previous = script;
  }
  return scripts >= MIN_SCRIPTS && joints >= MIN_JOINTS;
}

/** Text that has fallen apart without repeating: unrelated words with no sentence end, or scraps of many scripts. */
export class Gibberish implements Signal {
  readonly name = "gibberish";
  onset = 0;
  private chars = 0;

  measure({ history, tokens, channel }: Stream): number {
    const start = history.length - EXCERPT_CHARS;
    if (start % EXCERPT_CHARS === 0) {
      const isGibberish =
        (tokens.foreignLetterAt >= start && mixesScripts(history)) ||
        (runsOn(history) && isSalad(history.tail(EXCERPT_CHARS)));
      // It may have begun anywhere in the excerpt before.
      if (this.chars === 0 && isGibberish) this.onset = history.boundaryFrom(Math.max(0, start - EXCERPT_CHARS));
      this.chars = Math.max(0, this.chars + (isGibberish ? EXCERPT_CHARS : -EXCERPT_CHARS));
    }
    return this.chars / (channel === "tool" ? TOOL_LIMIT_CHARS : LIMIT_CHARS);
  }

  forgive(): void {
    this.chars = EXCERPT_CHARS;
  }
}
