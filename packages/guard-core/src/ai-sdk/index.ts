import type { LanguageModelMiddleware } from "ai";
import { createReplyGuard, type GuardOptions } from "../replies/relay.ts";
import { createPartReader, createSeams, readResult } from "./parts.ts";
import { describeCall, paramsFor } from "./prompt.ts";
import type { GenerateResult, Model, StreamPart, StreamResult } from "./types.ts";

export type GuardMiddlewareOptions = GuardOptions<Model>;

/** For `wrapLanguageModel`: cuts a reply that loops and asks again. Throws a `LoopError` if all attempts loop. */
export function guardMiddleware(options: GuardMiddlewareOptions = {}): LanguageModelMiddleware {
  const guard = createReplyGuard(options);
  return {
    specificationVersion: "v4",

    async wrapStream({ model, params }) {
      const cancelled = new AbortController();
      const signal = AbortSignal.any([cancelled.signal, ...(params.abortSignal ? [params.abortSignal] : [])]);
      const seams = createSeams();
      let first: StreamResult | undefined;
      let read = createPartReader();
      const parts = await guard<StreamPart>(
        {
          ...describeCall(params, model),
          async open(attempt, signal) {
            const result = await (attempt.model ?? model).doStream(paramsFor(params, attempt, signal));
            first ??= result;
            read = createPartReader();
            return result.stream;
          },
          read: (part) => read(part),
          seam: seams.seam,
        },
        signal,
      );
      const stream = new ReadableStream<StreamPart>({
        async pull(controller) {
          let next = await parts.next();
          while (!next.done && !seams.admit(next.value)) next = await parts.next();
          if (next.done) controller.close();
          else controller.enqueue(next.value);
        },
        cancel(reason) {
          cancelled.abort(reason);
          // For a model that ignores the signal. Not awaited, since it queues behind a read that may hang.
          parts.return().catch(() => {});
        },
      });
      return { ...first, stream };
    },

    async wrapGenerate({ model, params }) {
      const results = await guard<GenerateResult>(
        {
          ...describeCall(params, model),
          open: async (attempt, signal) => [
            await (attempt.model ?? model).doGenerate(paramsFor(params, attempt, signal)),
          ],
          read: readResult,
          seam: () => [],
        },
        params.abortSignal ?? new AbortController().signal,
        true,
      );
      return (await results.next()).value as GenerateResult;
    },
  };
}
