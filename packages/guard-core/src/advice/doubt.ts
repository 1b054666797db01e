// Which notes are doubtful, and what becomes of a doubt that nobody settles.
import type { Likeness } from "./history.ts";
import type { Reading } from "./reading.ts";
import type { Advice, AdviceDoubt, AdviceRuling } from "./types.ts";

/** 98% of the rewordings among review bots' notes on Keycloak overlap their original by more. */
const ALIKE = 0.15;
/** Above 99% of real review comments, and below the rewordings of an advisor that nags. */
const NEAR_COPY = 0.5;
/** Above 95% of real review comments and below 90% of their rewordings. */
export const REPEAT_OVERLAP = 0.25;
const MAX_FILLER_CHARS = 100;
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

/** True if the notes share words besides names, and the later one adds no name or number. */
function saysTheSame(reading: Reading, earlier: Reading): boolean {
  const known = new Set(specificsOf(earlier));
  const named = reading.names.join(" ").toLowerCase();
  const shared = [...reading.terms].filter((term) => earlier.terms.has(term) && !named.includes(term));
  return shared.length >= MIN_SHARED_WORDS && specificsOf(reading).every((specific) => known.has(specific));
}

type Earlier = Likeness<{ advice: Advice }>;

/** `rivals` are the earlier notes that are as severe, and `answered` those that the user has written since. */
export function doubtAbout<T extends Advice>(
  advice: T,
  reading: Reading,
  { rivals, answered, pointsAtNothing }: { rivals: Earlier[]; answered: Earlier[]; pointsAtNothing: boolean },
): { doubt?: AdviceDoubt<T>; suspicion?: Suspicion } {
  const [closest] = rivals;
  const alike = closest && closest.overlap >= ALIKE ? rivals : [];
  const sharesName = (earlier: Earlier) => earlier.reading.names.some((name) => reading.names.includes(name));
  // An overruled point can come back with no word in common, and a blocker would wake the agent for it.
  const mayBeOverruled = [
    ...answered.filter((earlier) => earlier.overlap >= ALIKE || sharesName(earlier)),
    ...(advice.severity === "blocker" ? answered : []),
  ];
  const similar = [...new Set([...alike.slice(0, 1), ...mayBeOverruled, ...alike])]
    .slice(0, MAX_SIMILAR)
    .sort((a, b) => b.overlap - a.overlap);
  if (similar.length === 0 && !pointsAtNothing) return {};
  const { overlap = 0 } = similar[0] ?? closest ?? {};
  const isAnswered = mayBeOverruled.length > 0;
  const isNearCopy = closest && closest.overlap >= NEAR_COPY && saysTheSame(reading, closest.reading);
  const isVague = pointsAtNothing && reading.names.length === 0 && reading.terms.size <= MAX_VAGUE_TERMS;
  return {
    doubt: { advice, similar: similar.map(({ value }) => value.advice), overlap, pointsAtNothing, isAnswered },
    suspicion: isNearCopy ? "near-copy" : isVague ? "vague" : undefined,
  };
}

/** Whether to believe a judge. A small one calls real notes noise, so the gate's own evidence has to agree. */
export function isCredible(doubt: AdviceDoubt, ruling: AdviceRuling): boolean {
  if (ruling === "filler") return doubt.pointsAtNothing && doubt.advice.note.length <= MAX_FILLER_CHARS;
  return ruling === "new" || doubt.isAnswered || doubt.overlap >= REPEAT_OVERLAP;
}

/** The advisor's latest notes: certain noise, suspects, and the rest. */
export function createRecord() {
  const latest: ("noise" | "sound" | Suspicion)[] = [];
  const count = (kind: (typeof latest)[number]) => latest.filter((other) => other === kind).length;
  return {
    add(kind: (typeof latest)[number]): void {
      if (latest.push(kind) > RECORD_NOTES) latest.shift();
    },
    /** Whether to drop an unsettled suspect. Terse findings look vague too, so that takes a record of mostly noise. */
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
