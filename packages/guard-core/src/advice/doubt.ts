// Which notes are doubtful, and what becomes of a doubt that nobody settles.
import type { Likeness } from "./history.ts";
import type { Reading } from "./reading.ts";
import type { Advice, AdviceDoubt } from "./types.ts";

/** 98% of the rewordings among review bots' notes on Keycloak overlap their original by more. */
const ALIKE = 0.15;
/** Above 99% of real review comments, and below the rewordings of an advisor that nags. */
const NEAR_COPY = 0.5;
const MIN_SHARED_WORDS = 3;
const MAX_SIMILAR = 3;
/** The filler in a flood is terse. A longer note gets the benefit of the doubt. */
const MAX_VAGUE_TERMS = 6;
/** The advisor's recent record, in notes. */
const RECORD_NOTES = 16;
const MIN_NOISY_NOTES = 3;

/** A doubt strong enough to count against a note when its advisor is noisy. */
export type Suspicion = "near-copy" | "vague";

const specificsOf = ({ names, clauses }: Reading) => [...names, ...(clauses.join(" ").match(/\d+/g) ?? [])];

/** A new name or number may be the same fault in another place, and names alone may be another fault in this one. */
function saysTheSame(reading: Reading, earlier: Reading): boolean {
  const known = new Set(specificsOf(earlier));
  const named = reading.names.join(" ").toLowerCase();
  const shared = [...reading.terms].filter((term) => earlier.terms.has(term) && !named.includes(term));
  return shared.length >= MIN_SHARED_WORDS && specificsOf(reading).every((specific) => known.has(specific));
}

export function doubtAbout<T extends Advice>(
  advice: T,
  reading: Reading,
  likenesses: Likeness<{ advice: Advice }>[],
  pointsAtNothing: boolean,
): { doubt?: AdviceDoubt<T>; suspicion?: Suspicion } {
  const [closest] = likenesses;
  const overlap = closest?.overlap ?? 0;
  if (overlap < ALIKE && !pointsAtNothing) return {};
  const similar = overlap < ALIKE ? [] : likenesses.slice(0, MAX_SIMILAR).map(({ value }) => value.advice);
  const isNearCopy = closest && overlap >= NEAR_COPY && saysTheSame(reading, closest.reading);
  const isVague = pointsAtNothing && reading.names.length === 0 && reading.terms.size <= MAX_VAGUE_TERMS;
  return {
    doubt: { advice, similar, overlap, pointsAtNothing },
    suspicion: isNearCopy ? "near-copy" : isVague ? "vague" : undefined,
  };
}

/** The advisor's latest notes: certain noise, suspects, and the rest. */
export function createRecord() {
  const latest: ("noise" | "sound" | Suspicion)[] = [];
  const count = (kind: (typeof latest)[number]) => latest.filter((other) => other === kind).length;
  return {
    add(kind: (typeof latest)[number]): void {
      if (latest.push(kind) > RECORD_NOTES) latest.shift();
    },
    /** Terse findings look vague too, so those need a full record against them. Near-copies do not vouch for each other. */
    condemns(suspicion: Suspicion): boolean {
      const noise = count("noise");
      if (suspicion === "vague") return noise > RECORD_NOTES / 2;
      return noise >= MIN_NOISY_NOTES && noise > count("sound") + count("vague");
    },
    clear(): void {
      latest.length = 0;
    },
  };
}
