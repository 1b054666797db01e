import { type AssistantMessage, isContextOverflow, isRetryableAssistantError } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { knobsFor, type RecoveryContext, refusedKnobs, type Sampling } from "@pi-guards/guard-core/recovery";
import { modelOf, type Session } from "../session.ts";

type Fields = Record<string, unknown>;

/** Where Gemini, Gemini's Interactions, Bedrock and pi-messages keep sampling. The other APIs have it at the top. */
const NESTS = ["config", "generation_config", "inferenceConfig", "options"];
/** Responses, Anthropic, Bedrock and pi-messages have no penalties, and Gemini refuses them. */
const APIS_WITH_PENALTY = ["openai-completions", "mistral-conversations"];

const nestOf = (payload: Fields) => NESTS.find((key) => typeof (payload[key] as Fields)?.temperature === "number");
const numberOr = (value: unknown) => (typeof value === "number" ? value : undefined);

function samplingIn(payload: Fields): Sampling {
  const fields = (payload[nestOf(payload) ?? ""] ?? payload) as Fields;
  return { temperature: numberOr(fields.temperature), presencePenalty: numberOr(fields.presence_penalty) };
}

function withSampling(payload: Fields, { temperature, presencePenalty }: Sampling): Fields {
  const own = samplingIn(payload);
  const change = {
    ...(temperature && temperature > (own.temperature ?? Infinity) && { temperature }),
    ...(presencePenalty && presencePenalty > (own.presencePenalty ?? 0) && { presence_penalty: presencePenalty }),
  };
  const nest = nestOf(payload);
  return { ...payload, ...(nest ? { [nest]: { ...(payload[nest] as Fields), ...change } } : change) };
}

/** Reads each request's sampling, and changes it to what `wanted` returns. */
export function controlSampling({ guard, records }: Session, wanted: () => Sampling | undefined) {
  let own: Sampling = {};
  let suspected: Parameters<typeof records.refusals.append>[0] | undefined;

  // If the request fails without the change too, the sampling was not to blame.
  guard.on("message_end", ({ message }) => {
    if (!suspected || message.role !== "assistant" || isRetryableAssistantError(message)) return;
    if (message.stopReason !== "error") records.refusals.append(suspected);
    suspected = undefined;
  });

  guard.on("before_provider_request", ({ payload }) => {
    own = samplingIn(payload as Fields);
    const change = wanted();
    return change && withSampling(payload as Fields, change);
  });

  return {
    /** The latest request's sampling, and what of it this model lets us change. */
    describe(reply: AssistantMessage, ctx: ExtensionContext): Pick<RecoveryContext, "sampling" | "knobs"> {
      if (!guard.settings.loosenSampling) return {};
      const refused = records.refusals
        .read(ctx.sessionManager.getEntries())
        .flatMap(({ model, knobs }) => (model === modelOf(reply) ? knobs : []));
      if (!APIS_WITH_PENALTY.includes(reply.api)) refused.push("presencePenalty");
      return { sampling: own, knobs: knobsFor(modelOf(reply), refused) };
    },

    /** Whether this reply may be the provider's refusal of `change`. The session remembers it once that is confirmed. */
    isRefusal(reply: AssistantMessage, change: Sampling | undefined): boolean {
      const { stopReason, content, errorMessage = "" } = reply;
      if (!change || stopReason !== "error" || content.length > 0 || isContextOverflow(reply)) return false;
      const knobs = refusedKnobs(change, { message: errorMessage, transient: isRetryableAssistantError(reply) });
      if (knobs.length > 0) suspected = { model: modelOf(reply), knobs, error: errorMessage };
      return knobs.length > 0;
    },
  };
}
