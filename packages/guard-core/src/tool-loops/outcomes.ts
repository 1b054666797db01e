export type ToolLoopSignal = "no-progress" | "returning-failure" | "failure-run" | "edit-revert" | "do-nothing";

/** How many steps a loop may go on after its first note. The less a call proves, the longer its leash. */
export const LEASH = { proven: 4, likely: 16, unseen: 64, none: Infinity };

const idle = (signal: ToolLoopSignal, weight: number, leash: number) => ({ signal, weight, leash });

/** The calls that add nothing, each with the shortest leash that it can get. The weights are fitted to recorded runs. */
const IDLE = {
  repeat: idle("no-progress", 1.4, LEASH.proven),
  /** Every line has other numbers, as in a benchmark, or old results take turns, as in a debugger. */
  wandering: idle("no-progress", 0.25, LEASH.unseen),
  /** The last command with more added, or a known text under other limits. */
  reworded: idle("no-progress", 0.8, LEASH.proven),
  /** A new call gets a known answer: a refusal, or else a receipt for work done elsewhere. */
  "known-answer": idle("no-progress", 0.8, LEASH.none),
  "repeated-edit": idle("edit-revert", 2, LEASH.proven),
  "do-nothing": idle("do-nothing", 1, LEASH.proven),
  "same-failure": idle("returning-failure", 1.2, LEASH.proven),
  "failed-edit": idle("failure-run", 0.9, LEASH.proven),
  /** A known error, about the same files and URLs as the last one, or about others. */
  "failed-variant": idle("failure-run", 0.8, LEASH.proven),
  "failed-question": idle("failure-run", 0.4, LEASH.unseen),
  "new-failure": idle("failure-run", 0.5, LEASH.none),
};

/**
 * What a call added. `news`: lines not seen before, or a bare "ok" to a new call. `poll`: a repeat after a wait.
 * `check`: a known result to a fair question, such as the first since a change, or a search that finds nothing.
 */
export type Outcome = "change" | "news" | "poll" | "check" | keyof typeof IDLE;

export const idlenessOf = (outcome: Outcome) => (IDLE as Partial<Record<Outcome, ReturnType<typeof idle>>>)[outcome];
