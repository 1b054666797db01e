import type { LanguageModelMiddleware } from "ai";
import type { GuardOptions } from "../replies/client-call.ts";
import { createReplyGuard } from "../replies/reply-guard.ts";
import { addUsage, createPartReader, readResult } from "./parts.ts";
import { describeCall, paramsFor } from "./prompt.ts";
import { createSeams } from "./seams.ts";
import type { GenerateResult, Model, StreamPart, StreamResult } from "./types.ts";

export { RETRY_MARK } from "./seams.ts";
export type GuardMiddlewareOptions = GuardOptions<Model>;

/** For `wrapLanguageModel`: cuts a reply that loops and asks again. Throws a `LoopError` where it cannot recover. */
export function guardMiddleware(options: GuardMiddlewareOptions = {}): LanguageModelMiddleware {
  const guard = createReplyGuard(options);
  return {
    specificationVersion: "v4",

    async wrapStream({ model, params }) {
      const cancelled = new AbortController();
      const holdsAll = options.buffer || params.responseFormat?.type === "json";
      const { admit, seam } = createSeams();
      let latest: StreamResult | undefined;
      const parts = await guard<StreamPart>({
        ...describeCall(params, model),
        holdsAll,
        takesBack: options.takeBack ?? false,
        signal: AbortSignal.any([cancelled.signal, ...(params.abortSignal ? [params.abortSignal] : [])]),
        async send(change, signal) {
          latest = await (change.model ?? model).doStream(paramsFor(params, change, signal));
          return latest.stream;
        },
        createReader: createPartReader,
        seam,
        addUsage,
      });
      // `ai` starts its chunk timers when this function returns, so a held reply is settled before that.
      let ahead = holdsAll ? parts.next() : undefined;
      await Promise.allSettled([ahead]);
      const stream = new ReadableStream<StreamPart>({
        async pull(controller) {
          let next = await (ahead ?? parts.next());
          ahead = undefined;
          while (!next.done && !admit(next.value)) next = await parts.next();
          if (next.done) controller.close();
          else controller.enqueue(next.value);
        },
        cancel(reason) {
          cancelled.abort(reason);
          // For a model that ignores the signal. Not awaited, since it queues behind a read that may hang.
          parts.return().catch(() => {});
        },
      });
      return { ...latest, stream };
    },

    async wrapGenerate({ model, params }) {
      const results = await guard<GenerateResult>({
        ...describeCall(params, model),
        holdsAll: true,
        takesBack: false,
        signal: params.abortSignal ?? new AbortController().signal,
        send: async (change, signal) => [await (change.model ?? model).doGenerate(paramsFor(params, change, signal))],
        createReader: () => readResult,
        seam: () => [],
        addUsage,
      });
      return (await results.next()).value as GenerateResult;
    },
  };
}
