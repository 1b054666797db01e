/** A request's own values. A field is absent where the server's default applies. */
export interface Sampling {
  temperature?: number | undefined;
  presencePenalty?: number | undefined;
}

export type SamplingKnob = keyof Sampling;

/** The mildest values that reach 90% on live loops; docs/recovery.md has the comparison. */
const LOOSE_TEMPERATURE = 0.7;
const LOOSE_PENALTY = 0.5;

/** The values to change for one reply, or undefined if none of `knobs` can be loosened. */
export function loosen(own: Sampling, knobs: readonly SamplingKnob[]): Sampling | undefined {
  // A server's default temperature is unknown, and often above ours already.
  const warmer = knobs.includes("temperature") && (own.temperature ?? Infinity) < LOOSE_TEMPERATURE;
  const penalized = knobs.includes("presencePenalty") && (own.presencePenalty ?? 0) < LOOSE_PENALTY;
  if (!warmer && !penalized) return undefined;
  return { ...(warmer && { temperature: LOOSE_TEMPERATURE }), ...(penalized && { presencePenalty: LOOSE_PENALTY }) };
}

/** Which of the changed values a provider's error refuses: those it names, or else all, unless it may just pass. */
export function refusedKnobs(change: Sampling, error: { message: string; transient: boolean }): SamplingKnob[] {
  const changed = Object.keys(change) as SamplingKnob[];
  const named = changed.filter((knob) => (knob === "temperature" ? /temperature/i : /penalt/i).test(error.message));
  return named.length > 0 || error.transient ? named : changed;
}

/** The values worth trying on a model. Gemini refuses penalties behind any API. */
export function knobsFor(modelName: string, refused: readonly SamplingKnob[] = []): SamplingKnob[] {
  const knobs: SamplingKnob[] = /gemini/i.test(modelName) ? ["temperature"] : ["temperature", "presencePenalty"];
  return knobs.filter((knob) => !refused.includes(knob));
}
