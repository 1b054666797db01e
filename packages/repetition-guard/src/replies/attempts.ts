// Applies an attempt's sampling and thinking level to the request that is about to go out.
import { type AssistantMessage, getSupportedThinkingLevels } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Attempt, RecoveryRequest, Sampling } from "@pi-guards/guard-core/recovery";
import { type Interceptor, interceptRequests, readPayload, withSampling } from "@pi-guards/pi-kit";
import { modelOf, type Session } from "../session.ts";

/** Responses, Anthropic, Bedrock and pi-messages have no penalties, and Gemini refuses them. */
const APIS_WITH_PENALTY = ["openai-completions", "mistral-conversations"];

/** Open models mostly think or do not, whatever the level, and chat completions is how they are served. */
function turnThinkingDown(how: Attempt["thinking"], ...[model, , options]: Parameters<Interceptor>) {
  if (!how || !options.reasoning) return options;
  const levels = getSupportedThinkingLevels(model);
  const lower = levels.slice(0, Math.max(0, levels.indexOf(options.reasoning)));
  const isGraded = how === "less" && model.api !== "openai-completions";
  const level = (isGraded ? lower.find((level) => level !== "off") : undefined) ?? lower[0] ?? options.reasoning;
  const { reasoning: _own, ...rest } = options;
  return level === "off" ? rest : { ...rest, reasoning: level };
}

/** Returns a function that describes the latest request to guard-core. */
export function applyAttempts({ guard, records }: Session, wanted: () => Attempt | undefined) {
  let own: Sampling = {};
  let refusals: { model: string; knobs: (keyof Sampling)[] }[] = [];

  guard.on("session_start", (_event, ctx) => {
    refusals = records.refusals.read(ctx.sessionManager.getEntries());
  });
  guard.on("context", (_event, ctx: ExtensionContext) => {
    if (wanted()?.thinking)
      interceptRequests(ctx, "thinking", (...request) => turnThinkingDown(wanted()?.thinking, ...request));
  });
  guard.on("before_provider_request", ({ payload }) => {
    own = readPayload(payload);
    const change = wanted()?.sampling;
    return change && withSampling(payload, change);
  });

  return {
    describe(reply: AssistantMessage): RecoveryRequest {
      const model = modelOf(reply);
      const refused = refusals.flatMap((refusal) => (refusal.model === model ? refusal.knobs : []));
      if (!APIS_WITH_PENALTY.includes(reply.api)) refused.push("presencePenalty");
      return { model, sampling: own, refused };
    },
    rememberRefusal(refusal: Parameters<typeof records.refusals.append>[0]): void {
      refusals.push(refusal);
      records.refusals.append(refusal);
    },
  };
}
