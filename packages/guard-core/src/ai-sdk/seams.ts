import { DISCARDED } from "./prompt.ts";
import type { StreamPart } from "./types.ts";

/** The `kind` of the `custom` part that follows a dropped reply. What its step has shown so far is void. */
export const RETRY_MARK = "pi-guards.retry";

const BLOCK_PART = /^(text|reasoning|tool-input)-(start|delta|end)$/;

/** Keeps the stream well formed across attempts: it starts once, and each block that opens is ended once. */
export function createSeams() {
  const ends = new Map<string, StreamPart | undefined>();
  let hasStarted = false;
  return {
    /** False for a part that the consumer must not see. */
    admit(part: StreamPart): boolean {
      if (part.type === "stream-start" && hasStarted) return false;
      hasStarted ||= part.type === "stream-start";
      const [, kind, stage] = BLOCK_PART.exec(part.type) ?? [];
      if (!kind || !("id" in part)) return true;
      const key = `${kind} ${part.id}`;
      if (stage === "start") ends.set(key, { type: `${kind}-end`, id: part.id } as StreamPart);
      const hasEnded = ends.has(key) && !ends.get(key);
      if (stage === "end") ends.set(key, undefined);
      return !hasEnded;
    },
    seam(wasSeen: boolean): StreamPart[] {
      const open = [...ends.values()].filter((end) => end !== undefined);
      return wasSeen ? [...open, { type: "custom", kind: RETRY_MARK, providerMetadata: DISCARDED }] : open;
    },
  };
}
