/** A request's own values. A field is absent where the server's default applies. */
export interface Sampling {
  temperature?: number | undefined;
  presencePenalty?: number | undefined;
}

export type SamplingKnob = keyof Sampling;

/** The mildest values that recover nine live loops in ten. docs/recovery.md has the measurements. */
const FOR_PROSE: Sampling = { temperature: 0.8, presencePenalty: 0.5 };
/** Any rise in temperature makes a model copy code less exactly. This penalty hardly does. */
const FOR_CODE: Sampling = { presencePenalty: 0.3 };
/** A server's default temperature is unknown, and often above ours already. */
const UNSET = { temperature: Infinity, presencePenalty: 0 };

/** The values to raise for one reply, or undefined if none of `knobs` can be raised. */
export function loosen(own: Sampling, knobs: readonly SamplingKnob[], hasCode = false): Sampling | undefined {
  const loose = hasCode ? FOR_CODE : FOR_PROSE;
  const raised = knobs.filter((knob) => (loose[knob] ?? -Infinity) > (own[knob] ?? UNSET[knob]));
  return raised.length > 0 ? Object.fromEntries(raised.map((knob) => [knob, loose[knob]])) : undefined;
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
