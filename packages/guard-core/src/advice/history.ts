import type { Reading } from "./reader.ts";
import { isRewording, MAX_STRAY_WORDS } from "./rewording.ts";

const SKETCH_WORDS = 8;
/** Words compared in full for one submit, newest notes first. Only near-identical notes get past the sketches. */
const MAX_COMPARED_WORDS = 140;
/** Copies differ only in severity or in how they spell their code. */
const MAX_COPIES = 12;
/** "Shard 1: …" and "Shard 2: …" may be two findings. A number that rises a third time is a counter. */
const ECHOES_BEFORE_COUNTER = 2;

interface Entry<T> {
  reading: Reading;
  value: T;
  keyHash: number;
  bodyHash: number;
  /** One bit for each term, so that most notes are ruled out without a look at their words. */
  sketch: number[];
  symbolSketch: number[];
  /** Its label, if it only put that on a note said before. */
  echo: Reading["label"];
}

export interface Match<T> {
  value: T;
  reason: "repeat" | "reworded";
}

/** The latest notes, first in, first out. */
export interface History<T> {
  /** The earlier notes that `reading` restates, newest first. */
  find(reading: Reading): Match<T>[];
  add(reading: Reading, value: T): void;
  forget(value: T): void;
  clear(): void;
}

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value ^ (value >>> 15)) >> 1;
}

function sketchOf(terms: Iterable<string>): number[] {
  const sketch = new Array<number>(SKETCH_WORDS).fill(0);
  for (const term of terms) {
    const bit = hash(term);
    const at = (bit >>> 5) % SKETCH_WORDS;
    sketch[at] = (sketch[at] as number) | (1 << bit);
  }
  return sketch;
}

/** Three bits for each symbol, since thousands of notes may differ by a file name alone. */
function symbolSketchOf({ claim }: Reading): number[] {
  const symbols = claim?.words.filter((word) => word.role === "symbol") ?? [];
  return sketchOf(symbols.flatMap(({ term }) => [term, `1${term}`, `2${term}`]));
}

function lacksAtMost(allowed: number, wanted: number[], sketch: number[]): boolean {
  let lacking = 0;
  for (let at = 0; at < SKETCH_WORDS; at++) {
    for (let bits = (wanted[at] as number) & ~(sketch[at] as number); bits !== 0; bits &= bits - 1) {
      if (++lacking > allowed) return false;
    }
  }
  return true;
}

/** Whether both notes name the same code but write it differently: `userId` and `userID`, `a[0]` and `a(0)`. */
function spellsDifferently(later: Reading, earlier: Reading): boolean {
  const fold = (text: string) => (later.isMixedCase && earlier.isMixedCase ? text : text.toLowerCase());
  const names = new Set(earlier.spellings.map(([folded]) => folded));
  const forms = new Set(earlier.spellings.map(([, written]) => fold(written)));
  return later.spellings.some(([folded, written]) => names.has(folded) && !forms.has(fold(written)));
}

export function createHistory<T>(capacity: number): History<T> {
  let entries: Entry<T>[] = [];

  /** The notes that say what `label` stands beside: without it or, if it may count the advisor's calls, with it. */
  function unlabelled(label: NonNullable<Reading["label"]>): Entry<T>[] {
    const bodyHash = hash(label.body);
    const isSame = ({ reading, bodyHash: old }: Entry<T>) =>
      (old === bodyHash && reading.body === label.body) ||
      (label.kind === "tally" && reading.label?.name === label.name && reading.label.body === label.body);
    return entries.filter(isSame).slice(-MAX_COPIES).reverse();
  }

  /** No list holds every word that an advisor counts with, so a label is also known by how it is used. */
  function behindCounter({ label }: Reading): Entry<T>[] {
    if (!label) return [];
    if (label.kind === "reminder") return unlabelled(label);
    const echoes = entries.filter(({ echo }) => echo?.name === label.name && echo.count < label.count);
    return echoes.length < ECHOES_BEFORE_COUNTER ? [] : unlabelled(label);
  }

  return {
    find(reading) {
      const { key, body, claim } = reading;
      const [keyHash, bodyHash] = [hash(key), hash(body)];
      const topics = sketchOf(claim?.topics ?? []);
      const symbols = symbolSketchOf(reading);
      const matches: Match<T>[] = [];
      let [copies, comparedWords] = [0, 0];
      for (let at = entries.length - 1; at >= 0; at--) {
        const entry = entries[at] as Entry<T>;
        const earlier = entry.reading;
        const isCopy = entry.keyHash === keyHash && earlier.key === key;
        if (isCopy || (entry.bodyHash === bodyHash && earlier.body === body)) {
          if (++copies > MAX_COPIES) break;
        } else {
          if (!claim || !earlier.claim || comparedWords >= MAX_COMPARED_WORDS) continue;
          if (!lacksAtMost(0, symbols, entry.symbolSketch) || !lacksAtMost(MAX_STRAY_WORDS, topics, entry.sketch))
            continue;
          comparedWords += Math.max(claim.words.length, earlier.claim.words.length, 1);
          if (!isRewording(claim, earlier.claim)) continue;
        }
        if (!spellsDifferently(reading, earlier))
          matches.push({ value: entry.value, reason: isCopy ? "repeat" : "reworded" });
      }
      for (const entry of behindCounter(reading)) {
        if (!spellsDifferently(reading, entry.reading)) matches.push({ value: entry.value, reason: "reworded" });
      }
      return matches;
    },
    add(reading, value) {
      const sketch = sketchOf(reading.claim?.terms ?? []);
      entries.push({
        reading,
        value,
        keyHash: hash(reading.key),
        bodyHash: hash(reading.body),
        sketch,
        symbolSketch: symbolSketchOf(reading),
        echo: reading.label && unlabelled(reading.label).length > 0 ? reading.label : undefined,
      });
      if (entries.length > capacity) entries.shift();
    },
    forget(value) {
      const at = entries.findLastIndex((entry) => entry.value === value);
      if (at >= 0) entries.splice(at, 1);
    },
    clear() {
      entries = [];
    },
  };
}
