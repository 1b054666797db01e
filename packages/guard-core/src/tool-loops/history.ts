import { isChinese } from "../replies/language.ts";
import { hashText } from "../text/hash.ts";
import { type CompletedToolCall, canonicalJson } from "./call.ts";
import type { ToolLoopOptions } from "./detector.ts";
import { createToolLoopPolicy, type PolicyFinding } from "./policy.ts";
import { toolLoopCorrection } from "./wording.ts";

/** Up to twice as many are replayed. The window moves in jumps, so that steps are counted on within it. */
const MIN_CALLS = 128;
/** Every request replays the results, so they share this much reading by line. */
const MAX_READ_CHARS = 1_000_000;

/** `batched`: it was made in the same reply as the call before it. */
export type HistoryCall = CompletedToolCall & { batched?: boolean };

export type ToolHistoryDecision =
  { action: "go" } | { action: "correct"; correction: string } | { action: "stop"; finding: PolicyFinding };

/** Puts one word in place of the middle of a long result. It has no digits, so any change there counts as news. */
function shorten(result: unknown, maxChars: number): string {
  const text = typeof result === "string" ? result : canonicalJson(result);
  if (text.length <= maxChars) return text;
  const end = Math.floor(maxChars / 2);
  const word = String(hashText(text.slice(end, -end))).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
  return `${text.slice(0, end)}\n${word}\n${text.slice(-end)}`;
}

/** Decides about the next request from the calls made since the user's message, which is `request`. */
export function judgeToolHistory(
  calls: readonly HistoryCall[],
  options: ToolLoopOptions & { request?: string } = {},
): ToolHistoryDecision {
  const steps: HistoryCall[][] = [];
  const recent = calls.slice(Math.max(0, Math.floor(calls.length / MIN_CALLS) - 1) * MIN_CALLS);
  for (const call of recent) {
    if (!call.batched || steps.length === 0) steps.push([]);
    steps.at(-1)?.push({ ...call, result: shorten(call.result, MAX_READ_CHARS / recent.length) });
  }

  const policy = createToolLoopPolicy(options);
  let decision: ToolHistoryDecision = { action: "go" };
  for (const step of steps) {
    const reply = policy.reviewReply({ text: "", calls: step });
    const results = step.map((call) => policy.reviewResult(call));
    const note = results.find((result) => result.action === "note");
    // The step has run by now, so the stop holds only if it would be stopped again.
    if (reply.action === "stop" && policy.reviewReply({ text: "", calls: step }).action === "stop")
      decision = { action: "stop", finding: reply.finding };
    else if (note)
      decision = {
        action: "correct",
        correction: toolLoopCorrection(note.finding, !!isChinese(options.request ?? "")),
      };
    else decision = { action: "go" };
  }
  return decision;
}
