export type ToolLoopSignal =
  "no-progress" | "returning-failure" | "failure-run" | "edit-revert" | "no-op-edit" | "do-nothing";

/** After a warning, the run is stopped once the proof adds up to 1: in 8 steps, in 32, or never. */
export const [SURE, LIKELY, UNSURE] = [1 / 8, 1 / 32, 0];

const idle = (signal: ToolLoopSignal, weight: number, proof: number) => ({ signal, weight, proof });

/** The calls that add nothing. The weights are fitted to recorded runs; see docs/tool-loops.md. */
const IDLE = {
  repeat: idle("no-progress", 1.4, SURE),
  /** Only some numbers differ, such as a duration. */
  "noisy-repeat": idle("no-progress", 1, LIKELY),
  /** Every line has other numbers, as in a benchmark, or old results take turns, as in a debugger. */
  wandering: idle("no-progress", 0.25, LIKELY),
  /** The last command with more added, or a known text under other limits. */
  reworded: idle("no-progress", 0.8, SURE),
  /** A new call gets a known answer: a refusal, or else a receipt for work done elsewhere. */
  "known-answer": idle("no-progress", 0.8, UNSURE),
  "known-lines": idle("no-progress", 0.1, UNSURE),
  "repeated-edit": idle("edit-revert", 2, SURE),
  "no-op-edit": idle("no-op-edit", 1.5, SURE),
  "do-nothing": idle("do-nothing", 1, SURE),
  "same-failure": idle("returning-failure", 1.2, SURE),
  /** It fails as before, but changes files: a walk through commits, or a test that writes a log. */
  "busy-failure": idle("returning-failure", 0.1, UNSURE),
  "failed-edit": idle("failure-run", 0.9, SURE),
  /** A known error, about the same files and URLs as the last one, or about others. */
  "failed-variant": idle("failure-run", 0.8, SURE),
  "failed-question": idle("failure-run", 0.4, LIKELY),
  /** A bare "no", as from `grep`. */
  "silent-failure": idle("failure-run", 0.25, UNSURE),
  "new-failure": idle("failure-run", 0.5, UNSURE),
};

/**
 * What a call added. `news`: lines not seen before. `receipt`: a new call got a bare "ok", so it may have changed
 * something. `poll`: a repeat after a wait. `recheck`: a known result, but the first since a change or a compaction.
 */
export type Outcome = "change" | "news" | "receipt" | "poll" | "recheck" | keyof typeof IDLE;

export const idlenessOf = (outcome: Outcome) => (IDLE as Partial<Record<Outcome, ReturnType<typeof idle>>>)[outcome];
