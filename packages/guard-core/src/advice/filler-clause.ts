import type { FillerClass } from "./filler-words.ts";
import { type Token, textOf } from "./tokens.ts";

/** A stretch of words, with the class of each in the filler vocabulary. */
export interface Clause {
  tokens: Token[];
  classes: (FillerClass | undefined)[];
}

export const indexOf = ({ classes }: Clause, ...wanted: FillerClass[]): number =>
  classes.findIndex((name) => name !== undefined && wanted.includes(name));

export const has = (clause: Clause, ...wanted: FillerClass[]): boolean => indexOf(clause, ...wanted) >= 0;

export const hasWord = ({ tokens }: Clause, pattern: RegExp): boolean =>
  tokens.some((token) => pattern.test(token.text));

export const hasPhrase = ({ tokens }: Clause, pattern: RegExp): boolean => pattern.test(textOf(tokens));

export const slice = ({ tokens, classes }: Clause, from: number, to?: number): Clause => ({
  tokens: tokens.slice(from, to),
  classes: classes.slice(from, to),
});
