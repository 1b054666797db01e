// Carries out the decisions of `createRecovery` for any client library. `ai-sdk` and `openai` only translate for it.
import { createRecovery } from "../recovery/recovery.ts";
import type { SamplingKnob } from "../recovery/sampling.ts";
import { replacesAnswer } from "../recovery/second-look.ts";
import { taskOf } from "../recovery/task.ts";
import type { Attempt, Failure, WatchedReply } from "../recovery/types.ts";
import { createLoopDetector } from "../repetition/detector.ts";
import type { ToolCall } from "../tool-loops/call.ts";
import { judgeToolHistory } from "../tool-loops/history.ts";
import type { Change, ClientCall, GuardOptions } from "./client-call.ts";
import { LoopError } from "./guard-stream.ts";
import { completedCalls, isRepeat, parseArguments } from "./past-calls.ts";
import { type Relayed, relay } from "./relay.ts";

const LEVELS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

/** Only a level that the caller set is lowered, since other models may not take one. */
function lowerLevel(own: string | null | undefined, how: Attempt["thinking"]) {
  const level = how === "less" ? "low" : "none";
  return how && LEVELS.indexOf(own ?? "") > LEVELS.indexOf(level) ? level : undefined;
}

/** Whether `later` takes the place of a reply that was doubted. A call that was made before is no further work. */
function replaces<Part>(
  doubted: Relayed<Part>,
  later: Relayed<Part>,
  { watched, past, failure }: { watched: WatchedReply; past: ToolCall[]; failure: Failure | undefined },
): boolean {
  if (later.error || (failure && failure.kind !== "stall")) return false;
  const ending = later.finish?.kind === "refused" ? "failed" : later.atLimit ? "limit" : "whole";
  const calls = [...later.blocks.values()]
    .filter(({ channel }) => channel === "tool")
    .map(({ index, toolName = "" }) => ({ name: toolName, args: parseArguments(watched.argumentsOf(index)) }));
  if (calls.length > 0) return ending === "whole" && calls.some((call) => !isRepeat(call, past));
  return replacesAnswer({ text: doubted.text, ending: "whole" }, { text: later.text, ending }, Boolean(later.isFinal));
}

/** Remembers, for each model, the sampling that it refuses. */
export function createReplyGuard<Model>(options: GuardOptions<Model>) {
  const refused = new Map<string, SamplingKnob[]>();
  // Bad options fail here, and not in the middle of a request.
  createRecovery(options);
  createLoopDetector({ channel: "text", sensitivity: options.sensitivity });

  /** Resolves once the first request is accepted, so that its errors surface where they would without us. */
  return async <Part>(call: ClientCall<Part, Model>): Promise<AsyncGenerator<Part, void, undefined>> => {
    const { modelName: model, messages, sampling, tools, signal } = call;
    const task = taskOf(messages);
    const past = completedCalls(call.toolMessages(messages.findLastIndex(({ role }) => role === "user") + 1));
    const steps = judgeToolHistory(options.toolLoops === false ? [] : past, { ...options, request: task.request });
    if (steps.action === "stop")
      throw new LoopError({ ...steps.finding, onset: 0, at: 0, repeats: steps.finding.count });
    const recovery = createRecovery(options);
    const attempts: Relayed<Part>[] = [];

    function send(change: Change<Model>) {
      const connection = new AbortController();
      const note = `${steps.action === "correct" ? steps.correction : ""}\n${change.note}`.trim();
      const parts = call.send({ ...change, note }, AbortSignal.any([signal, connection.signal]));
      return { change, connection, parts };
    }

    function contextOf({ seen, isFinal, hasCalls }: Relayed<Part>) {
      const last = past.at(-1);
      // An earlier request may have asked already, and only made the model repeat its work.
      const askedInVain = !hasCalls && last !== undefined && isRepeat(last, past.slice(0, -1));
      const mayRetry = !isFinal && (seen !== "answer" || call.takesBack);
      return { tools, mayRetry, stalls: seen !== "answer" && !askedInVain };
    }

    function* deliver(answer: Relayed<Part>) {
      const others = attempts.filter((attempt) => attempt !== answer);
      for (const part of answer.held) yield others.length > 0 ? call.addUsage(part, others) : part;
      if (answer.thrown) throw answer.thrown.error;
    }

    async function* replies(first: ReturnType<typeof send>): AsyncGenerator<Part, void, undefined> {
      let doubted: Relayed<Part> | undefined;
      for (let sent = first; ; ) {
        const watched = recovery.watch({ ...task, model, sampling, refused: refused.get(model) });
        const holdsAll = call.holdsAll || Boolean(doubted?.text.trim());
        const reply = yield* relay(sent, call.createReader(), watched, holdsAll);
        attempts.push(reply);
        // A timeout in a second look is an error like any other.
        if (signal.aborted && !(doubted && signal.reason?.name === "TimeoutError"))
          throw reply.thrown ? reply.thrown.error : signal.reason;
        // No client says which levels a model has.
        if (sent.change.thinkingLevel && reply.error && reply.blocks.size === 0) {
          sent = send({ ...sent.change, thinkingLevel: undefined });
          continue;
        }

        const decision = watched.end(reply, contextOf(reply));
        const { failure, refusal } = decision;
        if (refusal) refused.set(model, [...(refused.get(model) ?? []), ...refusal.knobs]);
        const stands = doubted && reply.seen !== "answer" && !replaces(doubted, reply, { watched, past, failure });
        if (!stands && decision.action === "accept") return yield* deliver(reply);
        if (!stands && decision.action === "stop") throw new LoopError(decision.finding);
        if (!stands && failure?.kind === "stall") doubted = reply;
        yield* call.seam(reply.seen !== undefined);
        if (decision.action === "accept" || decision.action === "stop") return yield* deliver(doubted ?? reply);

        if (decision.failure.kind !== "refusal") options.onRetry?.(decision.failure);
        if (decision.action === "fallback") sent = send({ note: "", model: options.fallbackModel });
        else {
          const thinkingLevel = lowerLevel(call.thinkingLevel, decision.thinking);
          sent = send({ note: decision.correction, sampling: decision.sampling, thinkingLevel });
        }
      }
    }

    const first = send({ note: "" });
    await first.parts;
    return replies(first);
  };
}
