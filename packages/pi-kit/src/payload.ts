// The one place that knows where each provider's payload keeps its settings.
import type { Sampling } from "@pi-guards/guard-core/recovery";

type Fields = Record<string, unknown>;

/** Gemini, Gemini's Interactions, Bedrock and pi-messages nest them under these keys. The other APIs do not. */
const NESTS = ["config", "generation_config", "inferenceConfig", "options"];
const OUTPUT_LIMIT = /^max_?(?:completion|output)?_?tokens$/i;

const numberOr = (value: unknown) => (typeof value === "number" ? value : undefined);

/** The output limit and the sampling of a request. A field is undefined where the server's default applies. */
export function readPayload(payload: unknown): Sampling & { maxTokens: number | undefined } {
  const fields: Fields = Object.assign({}, payload, ...NESTS.map((key) => (payload as Fields | undefined)?.[key]));
  return {
    maxTokens: numberOr(Object.entries(fields).find(([name]) => OUTPUT_LIMIT.test(name))?.[1]),
    temperature: numberOr(fields.temperature),
    presencePenalty: numberOr(fields.presence_penalty),
  };
}

/** A copy of the payload with these values, set where it keeps its temperature. */
export function withSampling(payload: unknown, { temperature, presencePenalty }: Sampling): Fields {
  const body = payload as Record<string, Fields | undefined>;
  const change = { ...(temperature && { temperature }), ...(presencePenalty && { presence_penalty: presencePenalty }) };
  const nest = NESTS.find((key) => body[key]?.temperature !== undefined);
  return { ...body, ...(nest ? { [nest]: { ...body[nest], ...change } } : change) };
}
