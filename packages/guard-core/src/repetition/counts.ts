/** Reads the counts in a user's message. */
import { CARDINALS, DIGIT_WORDS, SCALE_WORDS } from "./number-words.ts";

/** What a number counts. */
export type CountRole =
  /** Copies of something: "200 times", "200 identical rows". */
  | "copies"
  /** Runs of a command: "run it 20 times". */
  | "runs"
  | "lines"
  /** The cells of a grid: "100 by 100". */
  | "cells"
  /** Other items, which may or may not be alike. */
  | "things"
  /** The length of a text. */
  | "words"
  /** Nothing that the model is told to produce. */
  | "mention";

export interface Count {
  readonly value: number;
  readonly role: CountRole;
  /** Where it stands in the message. */
  readonly from: number;
  readonly to: number;
}

const WORD = `(?:${CARDINALS.filter((word) => word.length > 1).join("|")})\\b`;
const SIGN = `[${CARDINALS.filter((word) => word.length === 1).join("")}]`;
const NUMERAL = "(?<![a-wyz\\d#$€£¥_]|\\d\\.)\\d{1,7}(?:[, ._]\\d{3}(?!\\d)){0,2}(?!\\d|\\.\\d|%)(?:k\\b)?";
const NUMBER = `(?:${NUMERAL}|\\b${WORD}|${SIGN})(?:[ -](?:and )?${WORD}|${SIGN}){0,8}`;
/** A number, or the two sides of a grid. */
const COUNT = new RegExp(`(${NUMBER})(?:(?: ?[x×*乘] ?|[ -]by[ -])(${NUMBER}))?`, "g");

const TIMES_AFTER = /^ ?(?:(?:more )?times\b|x\b|×|copies|repe(?:at|tition)s|遍|次|份|回)/;
const TIMES_BEFORE = /(?:\bx|×) ?$/;
const ALIKE_AFTER =
  /^ (?:identical|duplicate|equal|repeated|of the same|of (?:these|those))\b|^.{0,3}(?:相同|一样|一樣|重复|重複)/;
const WORDS_AFTER = /^\+?[ -]?(?:words?\b|char|letters|tokens?\b|bytes?\b|个?字|个?单?词)/;
const LINES_AFTER = /^(?: [\w-]+){0,2}?[ -](?:lines?|rows?)\b|^ ?行/;
const MEASURE_AFTER =
  /^ ?(?:times (?:as|more|less|\w+er)\b|ms\b|(?:millisecond|second|minute|hour|day|week|month|year|dollar|euro|pixel|mile|meter)s\b)/;
/** What is counted follows within a few words: a plural, or a Chinese measure word. */
const THINGS_AFTER =
  /^(?:(?: (?!(?:in|on|at|to|for|and|or|is|was|has|as|with|that|when)\b)[\w"'`-]+){0,3}? [\w-]+[^s\W]s\b(?<! (?:was|has|this|its))|-(?:item|element|entry)| ?[个個条條项項组組句段张張列])/;
const RANGE_BEFORE = /(?:\d|one|zero|[一零]) ?(?:to|through|-|–|\.\.|~|到|至) ?$|\b(?:up|count) to $|[数數]到 ?$/;
/** Only a sentence that tells the model to produce something asks for a count. */
const ORDER_TO_WRITE =
  /\b(?:print|write|repeat|output|say|type|echo|list|generate|give|show|insert|append|copy|paste|duplicate|reply|respond|emit)\b|[写寫说說抄]|输出|輸出|打印|重复|重複|生成|插入|复制/;
const ORDER_TO_MAKE =
  /\b(?:create|make|produce|fill|add|count|draw|build|return|put|need|want)\b|[列给給数數填]|创建|添加/;
/** Elsewhere in a sentence these are no order, as in "it failed to return 300 times". */
const OPENS_WITH_ORDER = /^\s*(?:please |(?:can|could) you )?(?:create|produce|fill|return|put|send)\b/;
const ORDER_TO_RUN = /\b(?:run|call|roll|spawn|launch|execute)\b|运行|执行|调用/;
/** In "a loop that prints it 500 times" the count is the program's. */
const RELATIVE_CLAUSE = /\b(?:that|which) \w+s\b/;
const SENTENCE_END = /[.!?\n。！？]/;
const SENTENCE_SO_FAR = /(?:[^.!?\n。！？]|[.!?](?=\S))*$/;
/** How far around a number its sentence is read. */
const NEAR_CHARS = 160;

function numberOf(phrase: string): number {
  let total = 0;
  let group = 0;
  let digit = 0;
  const isChinese = /[十百千万萬]/.test(phrase);
  for (const [part] of phrase.matchAll(/\d+(?:[, ._]\d{3})*|[a-z]+|[^\s-]/g)) {
    const scale = part === "k" ? 1000 : SCALE_WORDS.get(part);
    if (scale === undefined) digit += DIGIT_WORDS.get(part) ?? Number(part.replace(/\D/g, ""));
    else {
      if (scale >= (isChinese ? 1e4 : 1e3)) [total, group] = [total + (group + digit || 1) * scale, 0];
      else group += (digit || 1) * scale;
      digit = 0;
    }
  }
  return total + group + digit;
}

function roleOf(before: string, after: string, isGrid: boolean): CountRole {
  const sentence = SENTENCE_SO_FAR.exec(before)?.[0] ?? "";
  if (MEASURE_AFTER.test(after)) return "mention";
  if (WORDS_AFTER.test(after)) return "words";
  if (TIMES_AFTER.test(after) || TIMES_BEFORE.test(before)) {
    if (RELATIVE_CLAUSE.test(sentence)) return "mention";
    // A count that opens its sentence has its order after it, or follows a quote.
    const order = sentence.trim().includes(" ") ? sentence : `${sentence} ${after.split(SENTENCE_END, 1)[0]}`;
    if (ORDER_TO_WRITE.test(order) || sentence.trim() === "") return "copies";
    if (OPENS_WITH_ORDER.test(sentence) && !ORDER_TO_RUN.test(order)) return "copies";
    return ORDER_TO_RUN.test(order) ? "runs" : "mention";
  }
  if (!ORDER_TO_WRITE.test(sentence) && !ORDER_TO_MAKE.test(sentence))
    return ORDER_TO_RUN.test(sentence) && THINGS_AFTER.test(after) ? "runs" : "mention";
  if (isGrid) return "cells";
  if (ALIKE_AFTER.test(after)) return "copies";
  if (LINES_AFTER.test(after)) return "lines";
  return THINGS_AFTER.test(after) || RANGE_BEFORE.test(before) ? "things" : "mention";
}

/** `message` is in lower case. */
export function countsIn(message: string): Count[] {
  // Compiling COUNT would delay the first cut by several milliseconds.
  if (!/\d/.test(message) && !CARDINALS.some((word) => message.includes(word))) return [];
  return [...message.matchAll(COUNT)].map(({ 0: phrase, 1: first = "", 2: second, index }) => {
    const before = message.slice(Math.max(0, index - NEAR_CHARS), index);
    const after = message.slice(index + phrase.length, index + phrase.length + NEAR_CHARS);
    const value = numberOf(first) * (second ? numberOf(second) : 1);
    return { value, role: roleOf(before, after, second !== undefined), from: index, to: index + phrase.length };
  });
}
