import type OpenAI from "openai";
import type { Reading } from "../replies/client-call.ts";
import { type Spent, totalUsage } from "../replies/usage.ts";
import { messageText } from "../text/message.ts";

export type Part = OpenAI.ChatCompletionChunk | OpenAI.ChatCompletion;

/** A chunk's delta or a whole message, with the fields that compatible servers add. */
interface Output {
  content?: unknown;
  reasoning_content?: unknown;
  reasoning?: unknown;
  tool_calls?: {
    index?: number;
    id?: string;
    function?: { name?: string; arguments?: unknown };
    custom?: { name?: string; input?: string };
  }[];
  function_call?: unknown;
  refusal?: unknown;
  audio?: unknown;
  images?: unknown[];
}

const FINISHES: Record<string, "limit" | "calls" | "refused"> = {
  length: "limit",
  tool_calls: "calls",
  content_filter: "refused",
};

/** Reads one reply. From its first call on, all of it waits for the verdict. */
export function createPartReader(): (part: Part) => Reading {
  let waits = false;
  return ({ choices, usage }) => {
    const choice = choices?.[0];
    const isWhole = choice !== undefined && "message" in choice && !("delta" in choice);
    const output: Output = (isWhole ? choice.message : (choice as { delta?: Output })?.delta) ?? {};
    const { content, refusal, audio, images } = output;
    const pieces: Reading["pieces"] = [];
    const thinking = output.reasoning_content || output.reasoning;
    if (thinking && typeof thinking === "string")
      pieces.push({ block: "thinking", channel: "thinking", text: thinking });
    const answer = messageText(output, "");
    if (answer) pieces.push({ block: "text", channel: "text", text: answer });
    for (const [at, { index, id, function: call, custom }] of (output.tool_calls ?? []).entries()) {
      const toolName = call?.name ?? custom?.name;
      const input = call?.arguments ?? custom?.input ?? "";
      // Some servers send the arguments parsed.
      const text = typeof input === "string" ? input : JSON.stringify(input);
      pieces.push({ block: `call ${isWhole ? at : (index ?? id)}`, channel: "tool", toolName, text });
    }
    const hasMedia = Array.isArray(content) && content.some(({ type }) => type !== "text" && type !== "thinking");
    const reason = choice?.finish_reason || undefined;
    waits ||= Boolean(reason || output.tool_calls?.length);
    return {
      pieces,
      isFinal: Boolean(refusal || audio || images?.length || hasMedia || output.function_call),
      finish: reason || isWhole ? { kind: FINISHES[reason ?? ""], reason } : undefined,
      usage: usage ?? undefined,
      timing: waits ? "waits" : undefined,
    };
  };
}

/** Changes `part` itself, since a copy would lose `_request_id`. */
export function addUsage(part: Part, others: Spent[]): Part {
  if (!part.usage) return part;
  const { prompt_tokens, total_tokens } = part.usage;
  const estimate = (completion_tokens: number) => ({
    prompt_tokens,
    completion_tokens,
    total_tokens: total_tokens && prompt_tokens + completion_tokens,
  });
  return Object.assign(part, { usage: totalUsage(part.usage, others, estimate) });
}
