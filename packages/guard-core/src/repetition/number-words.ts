const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";

/** English and Chinese words that add to a number. */
export const DIGIT_WORDS: ReadonlyMap<string, number> = new Map([
  ...UNITS.split(" ").map((word, i) => [word, i + 1] as const),
  ...TENS.split(" ").map((word, i) => [word, 10 * i + 20] as const),
  ...[..."零一二三四五六七八九"].map((sign, i) => [sign, i] as const),
  ["两", 2],
  ["兩", 2],
]);

/** Those that multiply it. */
export const SCALE_WORDS: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, 十: 10, 百: 100, 千: 1e3, 万: 1e4, 萬: 1e4 }),
);

export const CARDINALS = [...DIGIT_WORDS.keys(), ...SCALE_WORDS.keys()];

const IRREGULAR_ORDINALS = "first second third fifth eighth ninth twelfth".split(" ");
export const ORDINALS = [
  ...IRREGULAR_ORDINALS,
  ...CARDINALS.filter((word) => word.length > 1).map((word) => `${word.replace(/y$/, "ie")}th`),
];
