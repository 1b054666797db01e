import { type Claim, createClaimReader } from "./claim.ts";
import { isFiller, isJunk } from "./filler.ts";
import { FILLER_PHRASES, FILLER_WORDS } from "./filler-words.ts";
import { createNagReader, type Label } from "./nagging.ts";
import { createTokenizer, type Token, type TokenizedNote, textOf } from "./tokens.ts";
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
  /** A numbered phrase that may prove to be a counter, with the body that the note has without it. */
  label: (Omit<Label, "rest"> & { body: string }) | undefined;
}

/** Builds the word tables and returns a function that reads one note. */
export function createNoteReader(extraFiller: readonly string[]): (note: string) => Reading | "junk" | "filler" {
  const fillerWords = createWordTable(FILLER_WORDS);
  const nagging = createNagReader();
  const claims = createClaimReader();
  const tokenize = createTokenizer([...fillerWords.words, ...nagging.words, ...claims.words]);
  const listed = new Set([...FILLER_PHRASES, ...extraFiller].map((phrase) => textOf(tokenize(phrase).phrases.flat())));

  function saysNothing(phrases: readonly Token[][], note: string): boolean {
    const unlisted = phrases.filter((phrase) => !listed.has(textOf(phrase)));
    const uncounted = unlisted.map((phrase) => nagging.withoutTallies(phrase, note));
    // A count with nothing beside it may be the point.
    const judged = uncounted.some((phrase) => phrase.length > 0) ? uncounted : unlisted;
    return isFiller(judged, fillerWords, /[?？]/.test(note));
  }

  return (note) => {
    const { phrases, spellings, isMixedCase } = tokenize(note);
    const tokens = phrases.flat();
    if (isJunk(tokens)) return "junk";
    const content = nagging.strip(phrases, note);
    const key = textOf(tokens);
    const bodyOf = (some: Token[][]) =>
      some.length === phrases.length && some[0] === phrases[0] ? key : some.map(textOf).join(" ");
    if (listed.has(key) || listed.has(bodyOf(content))) return "filler";
    // A note that is all reminder words may still be a finding ("No warning."), so it is judged whole.
    const judged = content.length > 0 || /\d/.test(key) ? content : phrases;
    if (saysNothing(judged, note)) return "filler";
    const said = nagging.withoutUrging(judged);
    const found = nagging.labelOf(said);
    const label = found && {
      name: found.name,
      count: found.count,
      kind: saysNothing(found.rest, note) ? ("tally" as const) : found.kind,
      body: bodyOf(found.rest),
    };
    const claim = tokens.length <= MAX_CLAIM_TOKENS ? claims.read(said) : undefined;
    return { key, body: bodyOf(said), claim, label, spellings, isMixedCase };
  };
}
