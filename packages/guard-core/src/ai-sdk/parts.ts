import type { Reading } from "../replies/client-call.ts";
import { type Spent, totalUsage } from "../replies/usage.ts";
import type { GenerateResult, StreamPart } from "./types.ts";

const FINISHES: Record<string, "limit" | "calls" | "refused"> = {
  length: "limit",
  "tool-calls": "calls",
  "content-filter": "refused",
};

function readFinish({ finishReason, usage }: Pick<GenerateResult, "finishReason" | "usage">): Reading {
  const { unified, raw } = finishReason;
  return {
    finish: { kind: FINISHES[unified], reason: raw },
    usage: usage.outputTokens.total === undefined ? undefined : usage,
    isFinal: unified === "interrupted",
    error: unified === "error" ? (raw ?? unified) : undefined,
    timing: "waits",
  };
}

/** Reads one reply's stream parts. A call's input passes as it comes, since `ai` times the gaps between outputs. */
export function createPartReader(): (part: StreamPart) => Reading {
  const streamedCalls = new Set<string>();
  const providerCalls = new Set<string>();
  const call = (id: string, timing: Reading["timing"], text: string, toolName?: string): Reading =>
    providerCalls.has(id)
      ? { isFinal: true }
      : { pieces: [{ block: `call ${id}`, channel: "tool", toolName, text }], timing };

  return (part) => {
    switch (part.type) {
      case "text-delta":
        return { pieces: [{ block: `text ${part.id}`, channel: "text", text: part.delta }] };
      case "reasoning-delta":
        return { pieces: [{ block: `thinking ${part.id}`, channel: "thinking", text: part.delta }] };
      case "tool-input-start":
        (part.providerExecuted ? providerCalls : streamedCalls).add(part.id);
        return call(part.id, "overtakes", "", part.toolName);
      case "tool-input-delta":
        return call(part.id, "overtakes", part.delta);
      case "tool-call":
        if (part.providerExecuted) return { isFinal: true };
        return call(part.toolCallId, "waits", streamedCalls.has(part.toolCallId) ? "" : part.input, part.toolName);
      case "tool-input-end":
      case "ping":
        return { timing: "overtakes" };
      case "text-start":
        return { timing: "waits" };
      case "finish":
        return readFinish(part);
      case "error":
        return { error: part.error, timing: "waits" };
      default:
        return { isFinal: part.type === "file" || part.type === "tool-result" };
    }
  };
}

/** Reads a reply that was not streamed. */
export function readResult(result: GenerateResult): Reading {
  const read = createPartReader();
  const readings = result.content.map((part, index) =>
    part.type === "text" || part.type === "reasoning"
      ? read({ type: `${part.type}-delta`, id: `${index}`, delta: part.text })
      : read(part),
  );
  const finish = readFinish(result);
  const isFinal = [...readings, finish].some((reading) => reading.isFinal);
  return { ...finish, isFinal, pieces: readings.flatMap(({ pieces = [] }) => pieces) };
}

export function addUsage<Part extends StreamPart | GenerateResult>(part: Part, others: Spent[]): Part {
  if (!("usage" in part)) return part;
  const { usage } = part;
  const estimate = (total: number) => ({ inputTokens: usage.inputTokens, outputTokens: { total } });
  return { ...part, usage: totalUsage(usage, others, estimate) };
}
