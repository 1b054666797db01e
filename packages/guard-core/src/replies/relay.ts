// The ladder around any client that streams replies. `ai-sdk` and `openai` only translate for it.
import { createRecovery } from "../recovery/recovery.ts";
import type { Sampling, SamplingKnob } from "../recovery/sampling.ts";
import type { EndedReply, StallContext } from "../recovery/stalls.ts";
import type { Task } from "../recovery/task.ts";
import type { Failure, RecoveryOptions, WatchedReply } from "../recovery/types.ts";
import { createLoopDetector } from "../repetition/detector.ts";
import type { LoopChannel } from "../repetition/types.ts";
import { LoopError } from "./guard-stream.ts";
import type { ReplyFinding } from "./reply-watcher.ts";

export interface GuardOptions<Model> extends RecoveryOptions {
  /** Gets one attempt once the retries are spent. */
  fallbackModel?: Model | undefined;
  /** Passes nothing on until a reply has ended well, so that no looped text is ever seen. False by default. */
  buffer?: boolean | undefined;
  /** Called between a failed reply and the next. What was passed on so far is void. */
  onRetry?: ((failure: Failure) => void) | undefined;
}

/** How one attempt differs from the caller's request. */
export interface Attempt<Model> {
  /** To add at the end of the last message. */
  note: string;
  sampling?: Sampling | undefined;
  model?: Model | undefined;
}

export interface Reading {
  /** `block` is the same for all the pieces of one thought, text or call. */
  pieces?: { block: string; channel: LoopChannel; toolName?: string | undefined; text: string }[];
  /** `other` is any ending that is not ours to judge: an error, a refusal, a file as the answer. */
  ending?: "limit" | "other" | undefined;
  /** Until when the part is held back: the next part that is not, or the verdict on the whole reply. */
  hold?: "next" | "verdict" | undefined;
}

export interface ReplySource<Part, Model> {
  modelName: string;
  task: Task & StallContext;
  sampling: Sampling;
  /** Sends the request. `signal` must close its connection. */
  open(attempt: Attempt<Model>, signal: AbortSignal): Promise<AsyncIterable<Part> | Iterable<Part>>;
  read(part: Part): Reading;
  /** The parts that end a failed reply for a consumer who has seen its start. */
  seam(): Part[];
}

interface Opened<Part> {
  parts: AsyncIterable<Part> | Iterable<Part>;
  connection: AbortController;
}

/** Passes one reply on, but for what must wait. It stops early at a loop. */
async function* relay<Part>(
  { parts, connection }: Opened<Part>,
  read: (part: Part) => Reading,
  watcher: WatchedReply,
  buffer: boolean,
) {
  const reply: EndedReply = { thinking: "", text: "", hasCalls: false, atLimit: false };
  const blocks = new Map<string, number>();
  const held: Part[] = [];
  let holdsAll = buffer;
  let exempt = false;
  let finding: ReplyFinding | undefined;
  try {
    for await (const part of parts) {
      const { pieces = [], ending, hold } = read(part);
      for (const { block, channel, toolName, text } of pieces) {
        if (!blocks.has(block)) blocks.set(block, blocks.size);
        if (channel === "tool") reply.hasCalls = true;
        else reply[channel] += text;
        const found = watcher.push({ index: blocks.get(block) ?? 0, channel, toolName }, text);
        if (found?.level !== "loop") continue;
        finding = found;
        connection.abort();
        return { reply, held, finding };
      }
      reply.atLimit ||= ending === "limit";
      exempt ||= ending === "other";
      holdsAll ||= hold === "verdict";
      held.push(part);
      if (!holdsAll && !hold) yield* held.splice(0);
    }
  } catch (error) {
    // Leaving a stream that our own abort has failed throws too.
    if (finding) return { reply, held, finding };
    yield* held;
    throw error;
  }
  return { reply, held, exempt };
}

/** Remembers, for each model, the sampling that it refuses. */
export function createReplyGuard<Model>(options: GuardOptions<Model>) {
  const refused = new Map<string, SamplingKnob[]>();
  // Bad options fail here, and not in the middle of a request.
  createRecovery(options);
  createLoopDetector({ channel: "text", sensitivity: options.sensitivity });

  /** Resolves once the first request is accepted, so that its errors surface where they would without us. */
  return async <Part>(source: ReplySource<Part, Model>, signal: AbortSignal, buffer = options.buffer ?? false) => {
    const { modelName: model, task, sampling } = source;
    const recovery = createRecovery(options);
    const watch = () => recovery.watch({ ...task, model, sampling, refused: refused.get(model) });

    async function open(attempt: Attempt<Model>): Promise<Opened<Part>> {
      const connection = new AbortController();
      try {
        return { connection, parts: await source.open(attempt, AbortSignal.any([signal, connection.signal])) };
      } catch (error) {
        const {
          message = "",
          status,
          statusCode = status,
        } = error as { message?: string; status?: number; statusCode?: number };
        const failed = { message, transient: statusCode !== 400 && statusCode !== 422 };
        const decision = watch().end({ thinking: "", text: "", hasCalls: false, atLimit: false, error: failed });
        if (decision.action !== "retry" || signal.aborted) throw error;
        return open({ note: decision.correction });
      }
    }

    async function* replies(first: Opened<Part>): AsyncGenerator<Part, void, undefined> {
      for (let opened = first; ; ) {
        const watched = watch();
        const { reply, held, finding, exempt } = yield* relay(opened, source.read, watched, buffer);
        if (!finding && (exempt || signal.aborted)) return yield* held;
        const decision = watched.end(reply, task);
        if (decision.refusal) refused.set(model, [...(refused.get(model) ?? []), ...decision.refusal.knobs]);
        if (decision.action === "accept") return yield* held;
        if (decision.action === "stop") throw new LoopError(decision.finding);
        if (!buffer) yield* source.seam();
        options.onRetry?.(decision.failure);
        opened = await open(
          decision.action === "retry"
            ? { note: decision.correction, sampling: decision.sampling }
            : { note: "", model: options.fallbackModel },
        );
      }
    }

    return replies(await open({ note: "" }));
  };
}
