/** Reads the numbers in a user's message. */
import { CARDINALS, DIGIT_WORDS, SCALE_WORDS } from "./number-words.ts";

export interface Count {
  readonly value: number;
  /** It says how often or how many: "200 times", "x200", "200 identical rows". */
  readonly isExplicit: boolean;
  /** What its sentence tells the model to do. "It failed 200 times" tells it nothing. */
  readonly order: "write" | "run" | undefined;
  /** Where it stands in the message. */
  readonly from: number;
  readonly to: number;
}

const WORD = `(?:${CARDINALS.filter((word) => word.length > 1).join("|")})\\b`;
const SIGN = `[${CARDINALS.filter((word) => word.length === 1).join("")}]`;
const NUMERAL = "(?<![a-wyz\\d#$€£¥_]|\\d\\.)\\d{1,7}(?:[, ._]\\d{3}(?!\\d)){0,2}(?!\\d|\\.\\d|%)(?:k\\b)?";
const NUMBER = new RegExp(`(?:${NUMERAL}|\\b${WORD}|${SIGN})(?:[ -](?:and )?${WORD}|${SIGN}){0,8}`, "g");

const COUNTED_AFTER =
  /^(?:(?: [\w-]+){0,2} (?:times(?! (?:as|more|less|\w+er)\b)|copies|repetitions|identical|rows|lines|of these)\b| ?(?:x(?![a-z])|[×遍次份回行]))/;
const TIMES_BEFORE = /(?:\bx|×) ?$/;
const ORDER_TO_WRITE =
  /\b(?:print|write|repeat|output|say|type|echo|list|generate|give|show|insert|append|copy|reply|create|fill|put|need)\b|[写寫说說抄给給]|输出|輸出|打印|重复|重複|生成|插入|复制/;
const ORDER_TO_RUN = /\b(?:run|call|roll|spawn|launch|execute|press)\b|运行|执行|调用/;
const SENTENCE_END = /[.!?](?:\s|$)|[\n。！？]/;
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

/** `message` is in lower case. */
export function countsIn(message: string): Count[] {
  return [...message.matchAll(NUMBER)].map(({ 0: phrase, index: from }) => {
    const to = from + phrase.length;
    const [before, after] = [message.slice(Math.max(0, from - NEAR_CHARS), from), message.slice(to, to + NEAR_CHARS)];
    const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END, 1)[0]}`;
    const order = ORDER_TO_WRITE.test(sentence) ? "write" : ORDER_TO_RUN.test(sentence) ? "run" : undefined;
    const isExplicit = COUNTED_AFTER.test(after) || TIMES_BEFORE.test(before);
    return { value: numberOf(phrase), isExplicit, order, from, to };
  });
}
