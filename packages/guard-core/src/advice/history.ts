import { PLACE, REMINDER } from "./phrases.ts";
import type { Reading } from "./reading.ts";

/** Notes compared for likeness. Older ones are checked only for exact repeats. */
const MAX_COMPARED_NOTES = 256;
/** "Shard 1: …" and "Shard 2: …" may be two findings. From its third number on, a label is taken for a counter. */
const LABELS_BEFORE_COUNTER = 2;
const MAX_LABEL_WORDS = 7;
/** Notes with one body that are compared. They differ only in severity or in how they spell their code. */
const MAX_COPIES = 12;
/** A word of this length gets full weight. Length stands in for rarity, in any language. */
const RARE_WORD_CHARS = 6;

interface Entry<T> {
  reading: Reading;
  value: T;
  /** The note without its reminders. */
  body: string;
  /** The sum of its terms' weights. */
  weight: number;
}

export interface Likeness<T> {
  value: T;
  reading: Reading;
  /** The cosine of the two notes' terms, with rare terms weighing more: 0 to 1. */
  overlap: number;
}

/** A pair of Chinese or Japanese characters may straddle two words, so it counts half. */
const weightOf = (term: string) => (term >= "\u3040" ? 0.5 : Math.min(1, term.length / RARE_WORD_CHARS) ** 2);

function bodyOf({ clauses }: Reading): string {
  const isSaid = (clause: string) => !REMINDER.test(clause);
  const said = clauses.slice(clauses.findIndex(isSaid), clauses.findLastIndex(isSaid) + 1);
  return (said.length > 0 ? said : clauses).join(" ");
}

/** A short numbered phrase at either end, as in "Poke 7: …", and what is left without it. */
function labelsOf({ clauses }: Reading): { label: string; body: string }[] {
  const isLabel = (clause = "") =>
    /(?:^| )[#x]?\d+(?:st|nd|rd|th|x)?(?: |$)/.test(clause) &&
    clause.split(" ").length <= MAX_LABEL_WORDS &&
    !PLACE.test(clause);
  const whole = clauses.join(" ");
  const split = (label = "", rest: string[]) =>
    isLabel(label) ? [{ label: label.replace(/\d+\p{L}*/gu, ""), body: rest.join(" ") }] : [];
  return [
    ...(whole.startsWith("#") ? split(whole.split(" ", 1)[0], whole.split(" ").slice(1)) : []),
    ...split(clauses[0], clauses.slice(1)),
    ...split(clauses.at(-1), clauses.slice(0, -1)),
  ];
}

/** Whether both notes name the same code but write it differently: `userId` and `userID`, `a[0]` and `a(0)`. */
function spellsDifferently(later: Reading, earlier: Reading): boolean {
  const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const written = (name: string) =>
    (later.isMixedCase && earlier.isMixedCase ? name : name.toLowerCase()).replace(/\s+|\(\)$/g, "");
  const [folded, forms] = [new Set(earlier.names.map(fold)), new Set(earlier.names.map(written))];
  return later.names.some((name) => folded.has(fold(name)) && !forms.has(written(name)));
}

/** The latest notes, first in, first out. */
export function createHistory<T>(capacity: () => number) {
  const entries: Entry<T>[] = [];
  /** How often each label, without its number, stood on a note that was first said without it. */
  const echoes = new Map<string, number>();
  const byBody = new Map<string, Entry<T>[]>();

  const copiesOf = (body: string, reading: Reading) =>
    (byBody.get(body) ?? []).slice(-MAX_COPIES).filter((entry) => !spellsDifferently(reading, entry.reading));

  function remove(at: number): void {
    const [entry] = at < 0 ? [] : entries.splice(at, 1);
    if (!entry) return;
    const others = byBody.get(entry.body)?.filter((other) => other !== entry) ?? [];
    if (others.length > 0) byBody.set(entry.body, others);
    else byBody.delete(entry.body);
  }

  return {
    /** The earlier notes that `reading` certainly repeats. */
    repeatedBy(reading: Reading): T[] {
      const counted = labelsOf(reading).flatMap(({ label, body }) => {
        const copies = copiesOf(body, reading);
        if (copies.length === 0) return [];
        if (echoes.size >= capacity()) echoes.clear();
        const count = (echoes.get(label) ?? 0) + 1;
        echoes.set(label, count);
        return count > LABELS_BEFORE_COUNTER ? copies : [];
      });
      return [...copiesOf(bodyOf(reading), reading), ...counted].map(({ value }) => value);
    },

    /** The recent notes: those most like `reading` first, and among equals the newest. */
    compare({ terms }: Reading): Likeness<T>[] {
      const recent = entries.slice(-MAX_COMPARED_NOTES);
      const sharing = recent.map((entry) => ({ entry, common: 0, weight: 0 }));
      const rarity = (holders: number) => Math.log(2 + recent.length / Math.max(1, holders));
      let ownWeight = 0;
      for (const term of terms) {
        const holders = sharing.filter(({ entry }) => entry.reading.terms.has(term));
        const weight = weightOf(term);
        const rare = weight * rarity(holders.length);
        ownWeight += rare;
        for (const holder of holders) {
          holder.common += rare;
          holder.weight += weight;
        }
      }
      // The terms that only the earlier note has count as rare.
      const rarest = rarity(1);
      return sharing
        .map(({ entry: { value, reading, weight: whole }, common, weight }) => {
          const overlap = common && common / Math.sqrt(ownWeight * (common + (whole - weight) * rarest));
          return { value, reading, overlap };
        })
        .reverse()
        .sort((a, b) => b.overlap - a.overlap);
    },

    add(reading: Reading, value: T): void {
      const entry = {
        reading,
        value,
        body: bodyOf(reading),
        weight: [...reading.terms].reduce((sum, term) => sum + weightOf(term), 0),
      };
      entries.push(entry);
      const copies = byBody.get(entry.body);
      if (copies) copies.push(entry);
      else byBody.set(entry.body, [entry]);
      if (entries.length > capacity()) remove(0);
    },

    forget: (value: T) => remove(entries.findLastIndex((entry) => entry.value === value)),

    clear(): void {
      entries.length = 0;
      byBody.clear();
      echoes.clear();
    },
  };
}
