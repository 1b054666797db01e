import type { Reading } from "../replies/relay.ts";
import { DISCARDED } from "./prompt.ts";
import type { GenerateResult, StreamPart } from "./types.ts";

const endingOf = ({ unified }: GenerateResult["finishReason"]): Reading["ending"] =>
  unified === "length" ? "limit" : unified === "stop" || unified === "tool-calls" ? undefined : "other";

/** Reads one reply's stream parts. */
export function createPartReader(): (part: StreamPart) => Reading {
  const streamedCalls = new Set<string>();
  const providerCalls = new Set<string>();
  const call = (block: string, text: string, toolName?: string): Reading => {
    return { pieces: [{ block: `call ${block}`, channel: "tool", toolName, text }], hold: "verdict" };
  };

  return (part) => {
    switch (part.type) {
      case "text-delta":
        return { pieces: [{ block: `text ${part.id}`, channel: "text", text: part.delta }] };
      case "reasoning-delta":
        return { pieces: [{ block: `thinking ${part.id}`, channel: "thinking", text: part.delta }] };
      case "text-end":
      case "reasoning-end":
        return { hold: "next" };
      case "tool-input-start":
        (part.providerExecuted ? providerCalls : streamedCalls).add(part.id);
        return part.providerExecuted ? {} : call(part.id, "", part.toolName);
      case "tool-input-delta":
        return providerCalls.has(part.id) ? {} : call(part.id, part.delta);
      case "tool-call":
        if (part.providerExecuted) return { ending: "other" };
        return call(part.toolCallId, streamedCalls.has(part.toolCallId) ? "" : part.input, part.toolName);
      case "finish":
        return { ending: endingOf(part.finishReason), hold: "verdict" };
      case "error":
      case "file":
        return { ending: "other" };
      default:
        return {};
    }
  };
}

/** Reads a reply that was not streamed. */
export function readResult({ content, finishReason }: GenerateResult): Reading {
  const read = createPartReader();
  const readings = content.map((part, index) =>
    part.type === "text" || part.type === "reasoning"
      ? read({ type: `${part.type}-delta`, id: `${index}`, delta: part.text })
      : read(part),
  );
  const ending = readings.find(({ ending }) => ending)?.ending ?? endingOf(finishReason);
  return { pieces: readings.flatMap(({ pieces = [] }) => pieces), ending };
}

/** Follows what the consumer has seen, so that a failed reply's open parts can be ended. */
export function createSeams() {
  const open = new Map<string, "text" | "reasoning">();
  let started = false;
  return {
    /** False for a part that the consumer must not see twice. */
    admit(part: StreamPart): boolean {
      if (part.type === "text-start") open.set(part.id, "text");
      if (part.type === "reasoning-start") open.set(part.id, "reasoning");
      if (part.type === "text-end" || part.type === "reasoning-end") open.delete(part.id);
      if (part.type !== "stream-start") return true;
      const isFirst = !started;
      started = true;
      return isFirst;
    },
    seam: () =>
      [...open].flatMap(([id, kind]): StreamPart[] => [
        { type: `${kind}-delta`, id, delta: "\n\n" },
        { type: `${kind}-end`, id, providerMetadata: DISCARDED },
      ]),
  };
}
