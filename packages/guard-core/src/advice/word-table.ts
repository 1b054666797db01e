import { stemOf, type Token } from "./tokens.ts";

/** Finds the class of a word. Symbols have none, so `done` in backticks is never the word "done". */
export interface WordTable<Class> {
  classOf(token: Token | undefined): Class | undefined;
  words: string[];
}

export const splitWords = (list: string): string[] => list.trim().split(/\s+/);

/** Builds a table from space-separated lists. A word that ends in `*` stands for all its inflections. */
export function createWordTable<Class extends string>(lists: Record<Class, string>): WordTable<Class> {
  const exact = new Map<string, Class>();
  const stems = new Map<string, Class>();
  for (const [name, list] of Object.entries(lists) as [Class, string][]) {
    for (const entry of splitWords(list)) {
      const word = entry.replace("*", "");
      exact.set(word, name);
      if (word !== entry) stems.set(stemOf(word), name);
    }
  }
  return {
    classOf: (token) => (token?.kind === "word" ? (exact.get(token.text) ?? stems.get(token.stem)) : undefined),
    words: [...exact.keys()],
  };
}
