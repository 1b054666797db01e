import type { Reading } from "./reading.ts";

/** Fewer words in a row are shared by chance. */
const QUOTE_WORDS = 4;
/** The same for scripts without spaces, and the shortest name worth looking for. */
const QUOTE_CHARS = 6;
const MIN_NAME_CHARS = 3;

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

function runsOf<Part>(parts: Part[], length: number): Part[][] {
  return parts.slice(length - 1).map((_, at) => parts.slice(at, at + length));
}

/** Returns a function that tells whether a note holds a file, a name or a quote from `work`. */
export function createAnchorTest(work: string): (reading: Reading) => boolean {
  const text = work.toLowerCase();
  const words = wordsOf(text);
  const spaced = ` ${words.join(" ")} `;
  // A plain word is a name where the work uses it as one: catalog.py, resize(…).
  const stems = new Set(text.match(/(?<![\p{L}\d])\p{L}{4,}(?=\(|\.[a-z]{1,4}\b)/gu));

  function isNamed(name: string): boolean {
    const parts = wordsOf(name.toLowerCase().replace(/:\d+/g, "")).join(" ");
    return parts.length >= MIN_NAME_CHARS && spaced.includes(` ${parts} `);
  }

  function isQuoted(clause: string): boolean {
    const own = wordsOf(clause);
    const unspaced = clause.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu) ?? [];
    return (
      own.some((word) => stems.has(word)) ||
      runsOf(own, QUOTE_WORDS).some((run) => spaced.includes(` ${run.join(" ")} `)) ||
      unspaced.some((chars) => runsOf([...chars], QUOTE_CHARS).some((run) => text.includes(run.join(""))))
    );
  }

  return ({ names, clauses }) => names.some(isNamed) || clauses.some(isQuoted);
}
