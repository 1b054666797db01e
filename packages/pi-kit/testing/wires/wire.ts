import type { Json, Usage } from "../script.ts";

export interface Block {
  kind: "thinking" | "text" | "tool";
  data: string;
  /** Unique for the life of the server. */
  id: string;
  index: number;
  /** Tool calls only. */
  name?: string;
  toolIndex?: number;
  cut?: boolean;
}

/** The request that is being answered. */
export interface Exchange {
  number: number;
  body: Json;
  usage: Usage;
}

/** Turns the stages of a reply into one provider's events. */
export interface Wire {
  start?(exchange: Exchange): Json[];
  open?(block: Block, exchange: Exchange): Json[];
  delta(block: Block, piece: string): Json[];
  close?(block: Block, exchange: Exchange): Json[];
  end(finish: string, exchange: Exchange): Json[];
}

/** It holds the length, so a test can tell whether signed thinking was altered. */
export const signatureOf = (thinking: string) => `signed-${thinking.length}`;

/** The provider's word for `finish`. */
export function stopReason(finish: string, stop: string, tool_calls: string, length: string): string {
  const words: Record<string, string> = { stop, tool_calls, length };
  return words[finish] ?? finish;
}
