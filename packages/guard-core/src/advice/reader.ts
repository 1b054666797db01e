import { type Claim, createClaimReader } from "./claim.ts";
import { isFiller, isJunk } from "./filler.ts";
import { FILLER_PHRASES, FILLER_WORDS, NAG_WORDS } from "./filler-words.ts";
import { stripNagging } from "./nagging.ts";
import { createTokenizer, type TokenizedNote, textOf } from "./tokens.ts";
import { createWordTable } from "./word-table.ts";

/** Longer notes are compared only word for word, which bounds the time and memory that each one takes. */
const MAX_CLAIM_TOKENS = 80;

/** A note that says something, in the forms by which it is compared. */
export interface Reading extends Pick<TokenizedNote, "spellings" | "isMixedCase"> {
  /** The normalized note. */
  key: string;
  /** The normalized note without its counters and reminders. */
  body: string;
  claim: Claim | undefined;
}

/** Builds the word tables and returns a function that reads one note. */
export function createNoteReader(extraFiller: readonly string[]): (note: string) => Reading | "junk" | "filler" {
  const fillerWords = createWordTable(FILLER_WORDS);
  const nagWords = createWordTable(NAG_WORDS);
  const claims = createClaimReader();
  const tokenize = createTokenizer([...fillerWords.words, ...nagWords.words, ...claims.words]);
  const listed = new Set([...FILLER_PHRASES, ...extraFiller].map((phrase) => textOf(tokenize(phrase).phrases.flat())));

  return (note) => {
    const { phrases, spellings, isMixedCase } = tokenize(note);
    const tokens = phrases.flat();
    if (isJunk(tokens)) return "junk";
    const content = stripNagging(phrases, nagWords, note);
    const [key, body] = [textOf(tokens), textOf(content.flat())];
    if (listed.has(key) || listed.has(body)) return "filler";
    // A note that is all reminder words may still be a finding ("No warning."), so it is judged whole.
    const judged = content.length > 0 || /\d/.test(key) ? content : phrases;
    const unlisted = judged.filter((phrase) => !listed.has(textOf(phrase)));
    if (isFiller(unlisted, fillerWords, /[?？]/.test(note))) return "filler";
    const claim = tokens.length <= MAX_CLAIM_TOKENS ? claims.read(judged) : undefined;
    return { key, body: body || key, claim, spellings, isMixedCase };
  };
}
