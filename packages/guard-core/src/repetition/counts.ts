/** Reads the counts in a user's message. */

export interface Count {
  readonly value: number;
  /** `times` asks for copies, `things` for items that may be alike, `length` for words; `mention` is any other number. */
  readonly role: "times" | "things" | "length" | "mention";
  /** Where it stands in the message. */
  readonly index: number;
}

const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const DIGITS = new Map<string, number>([
  ...UNITS.split(" ").map((word, i) => [word, i + 1] as const),
  ...TENS.split(" ").map((word, i) => [word, 10 * i + 20] as const),
  ...[..."零一二三四五六七八九"].map((sign, i) => [sign, i] as const),
  ["两", 2],
  ["兩", 2],
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    k: 1e3,
    million: 1e6,
    十: 10,
    百: 100,
    千: 1e3,
    万: 1e4,
    萬: 1e4,
  }),
);

const WORD = `(?:${[UNITS, TENS].join(" ").replaceAll(" ", "|")}|dozen|hundred|thousand|million)\\b`;
const NUMERAL = "(?<![a-wyz\\d#$€£¥_]|\\d\\.)\\d{1,7}(?:[, ._]\\d{3}(?!\\d)){0,2}(?!\\d|\\.\\d|%)(?:k\\b)?";
const NUMBER = `(?:${NUMERAL}|\\b${WORD}|[一二两兩三四五六七八九十百千万萬])(?:[ -](?:and )?${WORD}|[零一二两兩三四五六七八九十百千万萬]){0,8}`;
/** A number, or the two sides of a grid. */
const COUNT = new RegExp(`(${NUMBER})(?:(?: ?[x×*乘] ?|[ -]by[ -])(${NUMBER}))?`, "g");

const TIMES_AFTER =
  /^ ?(?:(?:more )?times\b(?! (?:as|more|less|faster|slower|\w+er than)\b)|x\b|×|copies|repe(?:at|tition)s|遍|次|份|回)/;
const TIMES_BEFORE = /(?:\bx|×) ?$/;
const LENGTH_AFTER = /^\+?[ -]?(?:words?\b|char|letters|tokens?\b|bytes?\b|个?字|个?单?词)/;
/** What is counted follows within a few words: a plural, or a Chinese measure word. */
const THINGS_AFTER =
  /^(?:(?: (?!(?:in|on|at|to|for|and|or|is|was|has|as|with|that|when)\b)[\w"'`-]+){0,3}? [\w-]+[^s\W]s\b(?<! (?:is|was|has|as|this|its))|-(?:row|line|item|element|entry)| ?[个個行条條项項组組句段张張列])/;
const RANGE_BEFORE = /(?:\d|one|zero|[一零]) ?(?:to|through|-|–|\.\.|~|数?到|至) ?$|\b(?:up|count) to $|数到 ?$/;
/** Only a sentence that tells the model to produce something asks for a count. */
const ORDER =
  /\b(?:print|write|repeat|output|say|type|echo|list|generate|create|make|produce|give|show|fill|add|insert|append|count|copy|draw|build|return|reply|respond|emit|put|run|call|roll|need|want)\b|[写寫说說抄列给給数數填]|输出|輸出|打印|重复|重複|生成|创建|添加|插入|复制|运行|执行/;
const SENTENCE_SO_FAR = /(?:[^.!?\n。！？]|[.!?](?=\S))*$/;
/** How far around a number its sentence is read. */
const NEAR_CHARS = 160;

function numberOf(phrase: string): number {
  let total = 0;
  let group = 0;
  let digit = 0;
  const isChinese = /[十百千万萬]/.test(phrase);
  for (const [part] of phrase.matchAll(/\d+(?:[, ._]\d{3})*|[a-z]+|[^\s-]/g)) {
    const scale = SCALES.get(part);
    if (scale === undefined) digit += DIGITS.get(part) ?? Number(part.replace(/\D/g, ""));
    else {
      if (scale >= (isChinese ? 1e4 : 1e3)) [total, group] = [total + (group + digit || 1) * scale, 0];
      else group += (digit || 1) * scale;
      digit = 0;
    }
  }
  return total + group + digit;
}

function roleOf(before: string, after: string, isGrid: boolean): Count["role"] {
  const sentence = SENTENCE_SO_FAR.exec(before)?.[0] ?? "";
  if (LENGTH_AFTER.test(after)) return "length";
  if (TIMES_AFTER.test(after) || (TIMES_BEFORE.test(before) && !isGrid)) {
    const rest = after.split(/[.!?\n。！？]/, 1)[0];
    return ORDER.test(`${sentence} ${rest}`) || sentence.trim() === "" ? "times" : "mention";
  }
  return ORDER.test(sentence) && (isGrid || THINGS_AFTER.test(after) || RANGE_BEFORE.test(before))
    ? "things"
    : "mention";
}

/** `message` is in lower case. */
export function countsIn(message: string): Count[] {
  return [...message.matchAll(COUNT)].map(({ 0: phrase, 1: first = "", 2: second, index }) => {
    const before = message.slice(Math.max(0, index - NEAR_CHARS), index);
    const after = message.slice(index + phrase.length, index + phrase.length + NEAR_CHARS);
    const value = numberOf(first) * (second ? numberOf(second) : 1);
    return { value, role: roleOf(before, after, second !== undefined), index };
  });
}
