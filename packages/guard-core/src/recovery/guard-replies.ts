// The ladder around any client that streams replies. `ai-sdk` and `openai` only translate for it.
import { createLoopDetector } from "../repetition/detector.ts";
import type { LoopChannel, LoopSensitivity } from "../repetition/types.ts";
import { LoopError } from "../replies/guard-stream.ts";
import { isChinese } from "../replies/language.ts";
import { createReplyWatcher, type ReplyFinding, type ReplyWatcher } from "../replies/reply-watcher.ts";
import { judgeEnding } from "./judge.ts";
import { createRecoveryLadder, type Failure, type RecoveryOptions } from "./ladder.ts";
import { knobsFor, refusedKnobs, type Sampling, type SamplingKnob } from "./sampling.ts";
import type { EndedReply, StallContext } from "./stalls.ts";
import type { Task } from "./task.ts";

export interface GuardOptions<Model> extends Omit<RecoveryOptions, "hasFallback"> {
  sensitivity?: LoopSensitivity | undefined;
  /** Whether a retry may raise a low temperature and add a presence penalty. True by default. */
  loosenSampling?: boolean | undefined;
  /** Whether to ask again after a reply that ends with the work undone. True by default. */
  stalls?: boolean | undefined;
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
  watcher: ReplyWatcher,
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
  const newLadder = () => createRecoveryLadder({ ...options, hasFallback: options.fallbackModel !== undefined });
  // Bad options fail here, and not in the middle of a request.
  newLadder();
  createLoopDetector({ channel: "text", sensitivity: options.sensitivity });

  /** Resolves once the first request is accepted, so that its errors surface where they would without us. */
  return async <Part>(source: ReplySource<Part, Model>, signal: AbortSignal, buffer = options.buffer ?? false) => {
    const { modelName, task, sampling } = source;
    const ladder = newLadder();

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
        const transient = statusCode !== 400 && statusCode !== 422;
        const knobs = attempt.sampling ? refusedKnobs(attempt.sampling, { message, transient }) : [];
        if (knobs.length === 0) throw error;
        // If this fails too, the sampling was not to blame.
        const opened = await open({ ...attempt, sampling: undefined });
        refused.set(modelName, [...(refused.get(modelName) ?? []), ...knobs]);
        return opened;
      }
    }

    async function* replies(first: Opened<Part>): AsyncGenerator<Part, void, undefined> {
      for (let opened = first; ; ) {
        const watcher = createReplyWatcher({ ...options, request: task.request, earlierCuts: ladder.earlierCuts });
        const { reply, held, finding, exempt } = yield* relay(opened, source.read, watcher, buffer);
        const judged = !finding && !exempt && !signal.aborted;
        const failure: Failure | undefined = finding
          ? { kind: "loop", finding }
          : judged
            ? judgeEnding(reply, { ...task, watcher, ladder, stalls: options.stalls })
            : undefined;
        if (!failure) return yield* held;

        const knobs = options.loosenSampling === false ? [] : knobsFor(modelName, refused.get(modelName));
        const facts = { thinking: reply.thinking, ...task, chinese: isChinese(task.request ?? "") };
        const decision = ladder.climb(failure, { ...facts, sampling, knobs });
        if (decision.action === "stop") {
          const loop = ladder.earlierCuts.at(-1);
          if (loop && failure.kind !== "stall") throw new LoopError(loop);
          return yield* held;
        }
        if (!buffer) yield* source.seam();
        options.onRetry?.(failure);
        opened = await open(decision.action === "retry" ? decision : { note: "", model: options.fallbackModel });
      }
    }

    return replies(await open({ note: "" }));
  };
}
