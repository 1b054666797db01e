/** A request's own values. A field is absent where the server's default applies. */
export interface Sampling {
  temperature?: number | undefined;
  presencePenalty?: number | undefined;
}

export type SamplingKnob = keyof Sampling;

/**
 * Each rung is stronger than the one before. A value in a request replaces the server's own, and servers ship presence
 * penalties of up to 1.5, so ours is never lower. docs/benchmarks.md has the measurements.
 */
const RUNGS: readonly Sampling[] = [
  // Only where the reply may have to copy code exactly.
  { temperature: 0.5, presencePenalty: 1.5 },
  { temperature: 0.8, presencePenalty: 1.5 },
  { temperature: 0.9, presencePenalty: 1.75 },
  { temperature: 1, presencePenalty: 2 },
];
/** A server's default temperature is unknown, and often above ours already. */
const UNSET = { temperature: Number.POSITIVE_INFINITY, presencePenalty: 0 };

export const SAMPLING_KNOBS: readonly SamplingKnob[] = ["temperature", "presencePenalty"];

/** The values to raise for one reply, or undefined if none of `knobs` can be raised. Rung 0 is the gentle one. */
export function loosen(own: Sampling, knobs: readonly SamplingKnob[], rung: number): Sampling | undefined {
  const loose = RUNGS[Math.min(rung, RUNGS.length - 1)] ?? {};
  const raised = knobs.filter((knob) => (loose[knob] ?? 0) > (own[knob] ?? UNSET[knob]));
  return raised.length > 0 ? Object.fromEntries(raised.map((knob) => [knob, loose[knob]])) : undefined;
}

/** Which of the changed values an error refuses for good: those it names, or else all, unless it may just pass. */
export function refusedKnobs(change: Sampling, error: { message: string; transient: boolean }): SamplingKnob[] {
  const changed = Object.keys(change) as SamplingKnob[];
  const named = changed.filter((knob) => (knob === "temperature" ? /temperature/i : /penalt/i).test(error.message));
  return named.length > 0 || error.transient ? named : changed;
}
