import type OpenAI from "openai";
import type { Stream } from "openai/streaming";
import type { GuardOptions } from "../replies/client-call.ts";
import { createReplyGuard } from "../replies/reply-guard.ts";
import { type Answered, apiPromise } from "./api-promise.ts";
import { describeCall, type Params, paramsFor } from "./params.ts";
import { addUsage, createPartReader, type Part } from "./parts.ts";
import { createSeams } from "./seams.ts";

export { isRetryMark } from "./seams.ts";
export type GuardChatOptions = GuardOptions<string>;
/** These take the arguments of `client.chat.completions`, for one choice. */
export type GuardedChat = Pick<OpenAI.Chat.Completions, "create" | "parse" | "stream" | "runTools">;

/** Chat completions that cut a reply that loops and ask again. They throw a `LoopError` where they cannot recover. */
export function guardChat(client: OpenAI, options: GuardChatOptions = {}): GuardedChat {
  const guard = createReplyGuard(options);

  async function ask(given: Params, request: OpenAI.RequestOptions | undefined, takesBack: boolean): Promise<Answered> {
    // The caller may add the reply to its history while it streams.
    const params = { ...given, messages: [...given.messages] };
    if ((params.n ?? 1) > 1) throw new RangeError("guardChat watches one choice, so n must be 1");
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, ...(request?.signal ? [request.signal] : [])]);
    // The helpers learn of any abort from the stream's controller.
    Object.defineProperty(controller, "signal", { value: signal });
    const { seam, join } = createSeams(signal);
    const answers: Answered[] = [];

    const parts = await guard<Part>({
      ...describeCall(params),
      holdsAll: options.buffer || !params.stream || (params.response_format?.type ?? "text") !== "text",
      takesBack,
      signal,
      async send(change, signal) {
        const pending = client.chat.completions.create(paramsFor(params, change), { ...request, signal });
        const answer = await pending.withResponse();
        answers.push(answer);
        return params.stream ? (answer.data as Stream<Part>) : [answer.data as Part];
      },
      createReader: createPartReader,
      seam,
      addUsage,
    });
    if (!params.stream) {
      const { value } = await parts.next();
      return answers.find(({ data }) => data === value) as Answered;
    }
    const first = answers[0] as Answered;
    // The client's own class, for `tee` and `toReadableStream`.
    const ClientStream = (first.data as object).constructor as typeof Stream<OpenAI.ChatCompletionChunk>;
    const chunks = join(parts as AsyncIterable<OpenAI.ChatCompletionChunk>, () => answers.length > 1);
    return { ...first, data: new ClientStream(() => chunks, controller, client) };
  }

  const creator = (takesBack: boolean) => (params: Params, request?: OpenAI.RequestOptions) =>
    apiPromise(ask(params, request, takesBack));
  // The client's helpers use only `create`. They add up all the text that they get, so they can take none back.
  const Completions = client.chat.completions.constructor as new (client: object) => GuardedChat;
  const helpers = new Completions({ chat: { completions: { create: creator(false) } } });
  return {
    create: creator(options.takeBack ?? options.onRetry !== undefined) as GuardedChat["create"],
    parse: helpers.parse.bind(helpers),
    stream: helpers.stream.bind(helpers),
    runTools: helpers.runTools.bind(helpers),
  };
}
