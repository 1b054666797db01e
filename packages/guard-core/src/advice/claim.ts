import { CLAIM_WORDS, ENGLISH_MARKERS, IMPERATIVES, SYNONYMS } from "./claim-words.ts";
import { isChinese, stemOf, type Token } from "./tokens.ts";
import { createWordTable, splitWords } from "./word-table.ts";

export type Role = Exclude<keyof typeof CLAIM_WORDS, "noise" | "duty"> | "topic" | "symbol" | "operator";

export interface Word {
  text: string;
  /** Shared by a word's inflections and synonyms. */
  term: string;
  role: Role;
  /** Index of the clause it stands in. */
  clause: number;
  /** Whether that clause tells the agent what to do, rather than what is so. */
  isInstruction: boolean;
  /** The text of the word just before it, noise included; empty at the start of a clause. */
  follows: string;
}

/** What a note says, reduced to the words that matter. */
export interface Claim {
  words: Word[];
  /** The terms of its topics, symbols and operators. */
  topics: Set<string>;
  /** The terms of all its words. */
  terms: Set<string>;
  language: "english" | "chinese" | "other";
}

export interface ClaimReader {
  read(phrases: readonly Token[][]): Claim;
  words: string[];
}

export const isTopic = ({ role }: Word): boolean => role === "topic" || role === "symbol" || role === "operator";

/** Builds the word tables, which takes about a millisecond. */
export function createClaimReader(): ClaimReader {
  const roles = createWordTable(CLAIM_WORDS);
  const markers = new Set(splitWords(ENGLISH_MARKERS));
  const imperatives = new Set(splitWords(IMPERATIVES));
  const synonyms = new Map<string, string>();
  for (const group of splitWords(SYNONYMS)) {
    const stems = group.split(",").map(stemOf);
    for (const stem of stems) synonyms.set(stem, stems[0] as string);
  }

  /** "unquoted" is "not quoted", and "fails to quote" is "does not quote". */
  function spellOutNegation(token: Token, at: number, phrase: readonly Token[]): Token[] {
    const failsTo = (index: number) =>
      /^fail(?:s|ed)$/.test(phrase[index]?.text ?? "") && phrase[index + 1]?.text === "to";
    if (failsTo(at)) return [{ text: "not", stem: "not", kind: "word" }];
    if (failsTo(at - 1)) return [];
    const root =
      token.kind === "word" && /^(?:un(?!der)(?=[a-z]{2,}ed$|safe)|in(?=secure|valid$))(.+)/.exec(token.text)?.[1];
    if (!root) return [token];
    return [
      { text: "un", stem: "not", kind: "word" },
      { text: root, stem: stemOf(root), kind: "word" },
    ];
  }
  const roleOf = (token: Token) => (token.text === "un" && token.stem === "not" ? "not" : roles.classOf(token));

  function splitClauses(phrase: readonly Token[]): Token[][] {
    const clauses: Token[][] = [];
    for (const token of phrase.flatMap(spellOutNegation)) {
      if (clauses.length === 0 || roleOf(token) === "conjunction") clauses.push([]);
      clauses.at(-1)?.push(token);
    }
    return clauses;
  }

  function isInstruction(clause: readonly Token[]): boolean {
    if (clause.some((token) => roleOf(token) === "duty" || /^(?:please|不要|别|勿)$/.test(token.text))) return true;
    if (clause.some((token, at) => /^(?:yet|have|has)$/.test(token.text) && clause[at + 1]?.text === "to")) return true;
    const [verb, next] = clause.filter((token) => !/^(?:and|so|but|then|just|now|also|always)$/.test(token.text));
    if (verb?.kind !== "word") return false;
    if (verb.text === "never") return !/(?:ed|[^s]s)$/.test(next?.text ?? "");
    // In "return value is checked", the first word only looks like a verb.
    const main = clause.findIndex((token) =>
      /^(?:that|which|before|after|whether|is|are|was|were|has|does)$/.test(token.text),
    );
    if (/^(?:is|are|was|were|has|does)$/.test(clause[main]?.text ?? "")) return false;
    if (imperatives.has(verb.text)) return true;
    const takesObject = /^(?:the|a|an|it|them|this|that|your|its|all|each|every)$/.test(next?.text ?? "");
    return takesObject && !roleOf(verb) && !/(?:ed|ing|[^s]s)$/.test(verb.text);
  }

  function languageOf(tokens: readonly Token[]): Claim["language"] {
    const prose = tokens.filter((token) => token.kind === "word");
    if (prose.some(({ text }) => !isChinese(text) && /[^a-z]/.test(text))) return "other";
    if (prose.some(({ text }) => isChinese(text))) return "chinese";
    return prose.some(({ text }) => markers.has(text) || imperatives.has(text) || /..ing$/.test(text))
      ? "english"
      : "other";
  }

  function read(phrases: readonly Token[][]): Claim {
    const words: Word[] = [];
    let mood = false;
    for (const [clause, tokens] of phrases.flatMap(splitClauses).entries()) {
      // "Before, not after" says one thing twice.
      if (tokens.length === 2 && tokens.map(roleOf).join() === "not,order") continue;
      // The purpose of an instruction is wanted too: "close it so that the lock is released".
      mood = isInstruction(tokens) || (mood && tokens[0]?.text === "so");
      for (const [at, token] of tokens.entries()) {
        const listed = roleOf(token);
        if (listed === "noise" || listed === "duty") continue;
        const follows = tokens[at - 1]?.text ?? "";
        const term = listed === "not" ? "not" : (token.kind === "word" && synonyms.get(token.stem)) || token.stem;
        // After an article a general verb is a noun, and names something: "the check", "a run".
        const isNoun =
          (listed === "weak" || listed === "remedy") &&
          /^(?:the|a|an|no)$/.test(follows) &&
          !/^(?:new|whole|entire|current|actual|real|.+ed)$/.test(token.text);
        const role =
          token.kind !== "word" ? token.kind : /^\d+$/.test(term) ? "symbol" : isNoun ? "topic" : (listed ?? "topic");
        words.push({ text: token.text, term, role, clause, isInstruction: mood, follows });
      }
    }
    const termsOf = (some: Word[]) => new Set(some.map((word) => word.term));
    return {
      words,
      topics: termsOf(words.filter(isTopic)),
      terms: termsOf(words),
      language: languageOf(phrases.flat()),
    };
  }

  return { read, words: [...roles.words, ...synonyms.keys()] };
}
