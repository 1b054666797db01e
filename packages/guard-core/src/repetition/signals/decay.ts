import type { History } from "../history.ts";
import type { Evidence, Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

type Decay = "gibberish" | "flood" | "endless-path";

/** Judgements, as the calibration corpus has none of these. Linux refuses a path of more than 4,096 bytes. */
const LIMIT_CHARS = { gibberish: 3000, flood: 3500, "endless-path": 4500 };
/** A file may hold a long list of keywords on one line. */
const TOOL_LIMIT_CHARS = { ...LIMIT_CHARS, gibberish: 16_000, flood: 7500 };

/** The text is judged in excerpts of this length. */
const EXCERPT_CHARS = 512;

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

/** The letter of an escape such as \n is whitespace. A file may list every emoji there is. */
const FLOOD = /^.?(?:\\[a-z]|[^\p{L}\p{N}])+$/su;
const TOOL_FLOOD = /^.?(?:\\[a-z]|[\s!-/:-@[-`{-~])+$/s;
/** No name in a path has more than 255 bytes, and `\u` and `\x` begin character codes. */
const PATH = /^(?:[\w.~@%-]{0,255}(?:\/|\\(?![ux])))+[\w.~@%-]{0,255}$/;
const TOOL_PATH = /^\\?(?:[\w.~@%-]{0,255}(?:\/|\\\\(?![ux])))+[\w.~@%-]{0,255}\\?$/;
/** Base64 has slashes too, and as many capitals as small letters. */
const MAX_CAPITALS_SHARE = 0.2;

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

/** Sentences and lines end more often than once in an excerpt. */
const TWO_STOPS = /[.?!。\n\\][^.?!。\n\\]*[.?!。\n\\]/;

/** Whether the latest excerpt has two stops and a word after a space. Healthy text shows that within a few lines. */
function looksSound(history: History): boolean {
  let stops = 0;
  let hasWords = false;
  for (let at = history.length - EXCERPT_CHARS + 1; at < history.length && (stops < 2 || !hasWords); at++) {
    const code = history.codeAt(at);
    if (code === 0x2e || code === 0x0a || code === BACKSLASH) stops++;
    hasWords ||= history.codeAt(at - 1) === 0x20 && scriptOf(code) > 0;
  }
  return stops >= 2 && hasWords;
}

function isSalad(excerpt: string): boolean {
  if (TWO_STOPS.test(excerpt)) return false;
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

function decayOf(stream: Stream): Decay | undefined {
  const { history, tokens, cycle, channel } = stream;
  if (tokens.foreignLetterAt >= history.length - EXCERPT_CHARS && mixesScripts(history)) return "gibberish";
  if (looksSound(history)) return undefined;
  const excerpt = history.tail(EXCERPT_CHARS);
  if (isSalad(excerpt)) return "gibberish";
  // Signs in rows make a picture.
  if ((channel === "tool" ? TOOL_FLOOD : FLOOD).test(excerpt)) return stream.kind() === "data" ? undefined : "flood";
  // An exact cycle has limits of its own.
  if (cycle.run >= EXCERPT_CHARS || !(channel === "tool" ? TOOL_PATH : PATH).test(excerpt)) return undefined;
  return excerpt.replace(/[^A-Z]/g, "").length > MAX_CAPITALS_SHARE * EXCERPT_CHARS ? undefined : "endless-path";
}

/**
 * Text that has fallen apart, whether or not it repeats: unrelated words with no sentence end, scraps of many scripts,
 * nothing but signs, or one path that gains segments without end.
 */
export const decay: Signal<Evidence & { name: Decay; chars: number }> = {
  start: () => ({ name: "gibberish", onset: 0, chars: 0 }),

  measure(state, stream) {
    const start = stream.history.length - EXCERPT_CHARS;
    if (start % EXCERPT_CHARS === 0) {
      const found = decayOf(stream);
      // Gibberish may have begun anywhere in the excerpt before. Signs and paths are harmless to keep.
      const onset = found === "gibberish" ? Math.max(0, start - EXCERPT_CHARS) : start;
      if (found && state.chars === 0) state.onset = stream.history.boundaryFrom(onset);
      // One sound excerpt ends a flood or a path, but only weighs against gibberish.
      const left = state.name === "gibberish" ? Math.max(0, state.chars - EXCERPT_CHARS) : 0;
      state.chars = found ? state.chars + EXCERPT_CHARS : left;
      state.name = found ?? state.name;
    }
    return state.chars === 0
      ? 0
      : state.chars / (stream.channel === "tool" ? TOOL_LIMIT_CHARS : LIMIT_CHARS)[state.name];
  },

  forgive(state) {
    state.chars = EXCERPT_CHARS;
  },
};
