import { withDefaults } from "../budget/limits.ts";
import { createAnchorTest } from "./anchors.ts";
import { createRecord, doubtAbout, REPEAT_OVERLAP, type Suspicion } from "./doubt.ts";
import { createFillerTest } from "./filler.ts";
import { ADVICE_GATE_DEFAULTS, type AdviceGate, type AdviceGateOptions } from "./gate-api.ts";
import { createHistory } from "./history.ts";
import { readNote } from "./reading.ts";
import { ADVICE_SEVERITIES, type Advice, type AdviceDecision, type AdviceDoubt, severityRank } from "./types.ts";

interface Said {
  advice: Advice;
  isMuted?: boolean;
  /** Whether the advisor said it, or said it again, in the current update. */
  isFresh?: boolean;
  /** The user turn in which it was delivered or shown. */
  toldIn?: number;
}

interface Accepted<T extends Advice> extends Said {
  advice: T;
  wasHeld?: boolean;
  isUnanchored: boolean;
  doubt?: AdviceDoubt<T>;
  suspicion?: Suspicion;
}

function truncate<T extends Advice>(advice: T, maxChars: number): T {
  if (advice.note.length <= maxChars) return advice;
  // Copying by code point frees the huge original, which a slice would keep alive.
  const kept = [...advice.note.slice(0, maxChars - 1)].join("").replace(/\p{Surrogate}$/u, "");
  return { ...advice, note: `${kept}…` };
}

const rankOf = ({ advice }: Said) => severityRank(advice.severity);
const precedence = <T extends Advice>(a: Accepted<T>, b: Accepted<T>) =>
  rankOf(b) - rankOf(a) || Number(!b.suspicion) - Number(!a.suspicion) || Number(b.isFresh) - Number(a.isFresh);

/** Creates a gate that drops an advisor's certain noise, and sets apart the notes that need a judge. */
export function createAdviceGate<T extends Advice = Advice>(options: AdviceGateOptions<T> = {}): AdviceGate<T> {
  const check = (given: object) => withDefaults(ADVICE_GATE_DEFAULTS, given, { maxHeld: 0, maxUnanchoredPerTurn: 0 });
  let limits = check(options);
  const history = createHistory<Said>(() => limits.maxHistory);
  const record = createRecord();
  let fillerTest: ReturnType<typeof createFillerTest> | undefined;
  let update: { work?: string; isAnchored?: ReturnType<typeof createAnchorTest> } = {};
  let waiting: Accepted<T>[] = [];
  let [userTurn, unanchored] = [0, 0];

  function decide(decision: AdviceDecision<T>): AdviceDecision<T> {
    options.onDecision?.(decision);
    return decision;
  }

  function dropNoise(decision: AdviceDecision<T>): AdviceDecision<T> {
    record.add("noise");
    return decide(decision);
  }

  /** Decides for a note that the agent or the user will read. */
  function tell(note: Accepted<T>, decision: AdviceDecision<T>): T {
    waiting = waiting.filter((other) => other !== note);
    note.toldIn = userTurn;
    return decide(decision).advice;
  }

  /** Takes a note out of the queue. It no longer counts as said, so the advisor may raise it again. */
  function withdraw(note: Accepted<T>, decision: AdviceDecision<T>): void {
    waiting = waiting.filter((other) => other !== note);
    history.forget(note);
    decide(decision);
  }

  function giveUp(keep: number, reason: "queue-full" | "flushed" | "reset"): T[] {
    if (waiting.length <= keep) return [];
    return waiting
      .sort(precedence)
      .splice(keep)
      .map((note) => {
        if (reason === "queue-full") history.forget(note);
        return tell(note, { advice: note.advice, outcome: "undelivered", reason });
      });
  }

  function submit(given: T): AdviceDecision<T> {
    if (typeof given?.note !== "string" || !ADVICE_SEVERITIES.includes(given.severity)) {
      throw new TypeError(`Advice needs a text note and a severity of ${ADVICE_SEVERITIES.join(", ")}`);
    }
    const advice = truncate(given, limits.maxNoteChars);
    const reading = readNote(advice.note);
    fillerTest ??= createFillerTest(options.extraFiller ?? []);
    const filler = fillerTest(reading);
    if (filler) return dropNoise({ advice, outcome: "dropped", reason: filler });

    const isAsSevere = (earlier: Said) => rankOf(earlier) >= rankOf({ advice });
    const copies = history.repeatedBy(reading);
    const said = copies.findLast(isAsSevere);
    if (said) {
      said.isFresh = true;
      const reason = said.isMuted ? "muted" : "repeat";
      return dropNoise({ advice, outcome: "dropped", reason, earlier: said.advice.note });
    }
    for (const copy of waiting.filter((note) => copies.includes(note))) {
      withdraw(copy, { advice: copy.advice, outcome: "dropped", reason: "superseded", later: advice.note });
    }

    if (update.work !== undefined) update.isAnchored ??= createAnchorTest(update.work);
    const isUnanchored = update.isAnchored?.(reading) === false;
    const pointsAtNothing = update.isAnchored ? isUnanchored : reading.names.length === 0;
    const earlier = history.compare(reading);
    const rivals = earlier.filter(({ value, overlap }) => overlap > 0 && isAsSevere(value));
    const answered = earlier.filter(({ value }) => (value.toldIn ?? userTurn) < userTurn);
    const doubts = doubtAbout(advice, reading, { rivals, answered, pointsAtNothing });
    const accepted = { advice, isFresh: true, isUnanchored, ...doubts };
    record.add(accepted.suspicion ?? "sound");
    history.add(reading, accepted);
    waiting.push(accepted);
    const decision = decide({ advice, outcome: "accepted", reason: copies.length > 0 ? "escalated" : "new" });
    giveUp(limits.notesPerUpdate + limits.maxHeld, "queue-full");
    return decision;
  }

  function endUpdate(): T[] {
    const delivered: T[] = [];
    for (const note of [...waiting.sort(precedence)]) {
      const { advice, suspicion, isUnanchored, wasHeld } = note;
      if (suspicion && record.condemns(suspicion)) withdraw(note, { advice, outcome: "dropped", reason: "doubtful" });
      else if (isUnanchored && unanchored >= limits.maxUnanchoredPerTurn) {
        tell(note, { advice, outcome: "undelivered", reason: "unanchored" });
      } else if (delivered.length < limits.notesPerUpdate) {
        if (isUnanchored) unanchored++;
        delivered.push(tell(note, { advice, outcome: "delivered", reason: wasHeld ? "free-slot" : "most-severe" }));
      } else if (!wasHeld) {
        decide({ advice, outcome: "held", reason: "over-budget" });
        note.wasHeld = true;
      }
    }
    return delivered;
  }

  return {
    beginUpdate({ work } = {}) {
      update = { work };
      for (const note of waiting) note.isFresh = false;
    },
    submit,
    doubts: () => waiting.flatMap(({ doubt, wasHeld }) => (doubt && !wasHeld ? doubt : [])),
    settle(doubt, ruling) {
      if (!["new", "repeat", "filler"].includes(ruling)) throw new TypeError("A ruling is new, repeat or filler");
      const note = waiting.find((candidate) => candidate.doubt === doubt);
      if (!note) return;
      const dropped = { advice: note.advice, outcome: "dropped", isJudged: true } as const;
      const earlier = doubt.similar[0]?.note;
      if (ruling === "filler") withdraw(note, { ...dropped, reason: "filler" });
      else if (ruling === "new" || !earlier) Object.assign(note, { doubt: undefined, suspicion: undefined });
      else if (doubt.isAnswered && doubt.overlap < REPEAT_OVERLAP) {
        // Only the judge says that it is a repeat, so the user still gets it.
        tell(note, { advice: note.advice, outcome: "undelivered", reason: "answered" });
      } else withdraw(note, { ...dropped, reason: "reworded", earlier });
    },
    endUpdate,
    beginUserTurn() {
      userTurn++;
      unanchored = 0;
    },
    mute(text) {
      const { note } = truncate({ note: text, severity: "blocker" }, limits.maxNoteChars);
      history.add(readNote(note), { advice: { note, severity: "blocker" }, isMuted: true });
      for (const held of waiting.filter(({ advice }) => advice.note === note)) {
        withdraw(held, { advice: held.advice, outcome: "dropped", reason: "muted", earlier: note });
      }
    },
    setLimits(given) {
      limits = check(given);
    },
    flush: () => giveUp(0, "flushed"),
    reset() {
      history.clear();
      record.clear();
      return giveUp(0, "reset");
    },
  };
}
