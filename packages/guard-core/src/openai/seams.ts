import type OpenAI from "openai";

type Chunk = OpenAI.ChatCompletionChunk;

/** Whether this chunk follows a dropped reply. What the stream has shown so far is void. */
export const isRetryMark = (chunk: Chunk): boolean => "pi_guards_retry" in chunk;

/** Makes one stream of all attempts. The client's helpers take a chunk with another id for another reply. */
export function createSeams(signal: AbortSignal) {
  let first: Chunk | undefined;
  const choices = [{ index: 0, delta: {}, finish_reason: null }];
  return {
    seam: (wasSeen: boolean) => (wasSeen && first ? [{ ...first, usage: null, choices, pi_guards_retry: true }] : []),
    async *join(chunks: AsyncIterable<Chunk>, hasRetried: () => boolean) {
      try {
        for await (const chunk of chunks) {
          if (signal.aborted) return;
          if (!first?.id) first = chunk;
          yield hasRetried() ? { ...chunk, id: first.id } : chunk;
        }
      } catch (error) {
        // The client's own stream ends quietly on an abort.
        if (!signal.aborted) throw error;
      }
    },
  };
}
