import { type AssistantMessage, calculateCost } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Guard } from "@pi-guards/pi-kit";

/** Pi's own rule of thumb. */
const CHARS_PER_TOKEN = 4;

/** Counts what a failed reply cost. Providers report no output for a cut one, so that is booked as an estimate. */
export function bookFailedReply(
  guard: Guard,
  reply: AssistantMessage,
  streamedChars: number,
  ctx: ExtensionContext,
): void {
  const { usage: reported, provider } = reply;
  const reportedInput = reported.input + reported.cacheRead + reported.cacheWrite;
  guard.tally("tokens", reportedInput + reported.output);
  // Anthropic reports one token as the stream begins.
  if (reported.output > 1 || streamedChars === 0) return;
  const input = reportedInput > 0 ? 0 : (ctx.getContextUsage()?.tokens ?? 0);
  const output = Math.ceil(streamedChars / CHARS_PER_TOKEN);
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
  const usage = { input, output, cacheRead: 0, cacheWrite: 0, totalTokens: input + output, cost };
  const model = ctx.modelRegistry.find(provider, reply.model);
  if (model) calculateCost(model, usage);
  guard.tally("estimatedTokens", usage.totalTokens);
  // Pi has had this only since 1.8.
  guard.pi.appendUsage?.({
    kind: "repetition-guard",
    provider,
    model: reply.model,
    usage,
    note: "estimate for a cut reply",
  });
}
