import { hashText } from "../text/hash.ts";
import { type CompletedToolCall, canonicalJson, serializeCall } from "./call.ts";

/** Up to twice as many are remembered. */
const MAX_LINES = 100_000;
/** Of a longer result, this much of each end is read by line, and the middle as one. */
const END_CHARS = 32_000;
const [RECEIPT_CHARS, COUNTED_CHARS] = [24, 1000];

/** A date, a time of day (not a line and column), Unix time or a memory address: these move by themselves. */
const CLOCK =
  /20\d\d[-/]?\d\d[-/]?\d\d[T _-]\d[\d:_.,-]{3,18}|\b\d\d?:\d\d:\d[\d.,]{1,12}|(?<![\w:])\d\d?:\d\d(?:\.\d+)?\b|\b1[5-9]\d{8}(?:\d{3}|\.\d+)?\b|\b0x[\da-f]{9,16}/g;
/** With its unit, if it is a duration. */
const NUMBER = /(\d+(?:\.\d+)?)( ?(?:[nuµm]?s|m|secs?|seconds?)(?![a-z])| ?毫?秒)?/g;
const EXIT_CODE = /^(?:\(no output\)\s*)?(?:(?:command )?exit(?:ed with)? (?:code|status):? \d+)?$/i;
const WORD = /[\p{L}\p{N}_]+/gu;

/** What a result holds that no earlier one did. */
export interface Reading {
  lines: number;
  /** Lines with wording never seen, lines seen with other numbers, and lines last seen before a compaction. */
  fresh: number;
  renumbered: number;
  recalled: number;
  /** The same for the same lines in any order, and in an error whatever their numbers. */
  key: number;
  isCopy: boolean;
  /** It only says "done" or "none", or only gives an exit code. */
  isBare: boolean;
  counts: Counts;
}

/** A result's last numbers, and the way each has moved from run to run: 1, -1, 0 if not yet, or NaN if both ways. */
type Counts = { values: number[]; ways: number[]; advanced: boolean; steady: boolean };

function resultOf({ result }: CompletedToolCall): string {
  const text = typeof result === "string" ? result : canonicalJson(result);
  if (text.length <= 2 * END_CHARS) return text;
  const middle = hashText(text.slice(END_CHARS, -END_CHARS)).toString(36);
  return `${text.slice(0, END_CHARS)}\n${middle}\n${text.slice(-END_CHARS)}`;
}

/** Counts that only ever move one way are progress, unless most that move do not. A duration is no count. */
function countsOf(result: string, past?: Counts): Counts {
  const numbers = [...result.slice(-COUNTED_CHARS).matchAll(NUMBER)];
  const values = numbers.flatMap(([, number, unit]) => (unit ? [] : [Number(number)])).reverse();
  let [moved, onward] = [0, 0];
  const ways = values.map((value, at) => {
    const [move, way] = [Math.sign(value - (past?.values[at] ?? value)), past?.ways[at] ?? 0];
    if (move !== 0) [moved, onward] = [moved + 1, onward + Number(move === way)];
    return move === 0 || move === way ? way : way === 0 ? move : Number.NaN;
  });
  return { values, ways, advanced: onward > 0 && onward * 4 >= moved, steady: values.length > 0 && moved === 0 };
}

/** An error's line without its ids and numbers, and also without the words that it quotes from the call. */
function errorWordings(call: CompletedToolCall): (line: string) => string[] {
  const asked = serializeCall(call).slice(0, END_CHARS);
  const quoted = new Set(asked.replace(/\\[nrt]/g, " ").match(WORD));
  return (line) => {
    const plain = line.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? "#" : word));
    return [plain, plain.replace(WORD, (word) => (quoted.has(word) ? "#" : word)).replace(/#[^\p{L}]*/gu, "#")];
  };
}

export function createLineMemory() {
  let [recent, older] = [new Map<number, number>(), new Map<number, number>()];
  let compactions = 0;

  /** Remembers the text, and returns how many compactions there had been when it was last seen. */
  function see(hash: number): number | undefined {
    const seenAt = recent.get(hash) ?? older.get(hash);
    if (recent.size >= MAX_LINES) [recent, older] = [new Map(), recent];
    recent.set(hash, compactions);
    return seenAt;
  }

  return {
    /** `past` is the reading of the same call's last result. */
    read(call: CompletedToolCall, past?: Reading): Reading {
      const result = resultOf(call).replace(CLOCK, "#").trim();
      const reading = { lines: 0, fresh: 0, renumbered: 0, recalled: 0, key: 0 };
      const wordingsOf = call.isError ? errorWordings(call) : (line: string) => [line.replace(NUMBER, "#")];
      for (const line of new Set(result.split(/[\r\n]/).flatMap((line) => line.trim() || []))) {
        const hash = hashText(line);
        const seenAt = see(hash);
        const wordings = seenAt === undefined || call.isError ? wordingsOf(line).map(hashText) : [];
        const isKnown = [...new Set(wordings)].filter((wording) => see(wording + 1) !== undefined).length > 0;
        if (seenAt === undefined) reading[isKnown ? "renumbered" : "fresh"]++;
        else if (seenAt < compactions) reading.recalled++;
        reading.key = (reading.key + (((call.isError && wordings[0]) || hash) >>> 0)) % 2 ** 52;
        reading.lines++;
      }
      const counts = countsOf(result, reading.fresh > 0 ? undefined : past?.counts);
      const isBare = call.isError ? EXIT_CODE.test(result) : result.length <= RECEIPT_CHARS;
      return { ...reading, counts, isBare, isCopy: see(-reading.key) !== undefined };
    },
    noteCompaction: () => void compactions++,
  };
}
