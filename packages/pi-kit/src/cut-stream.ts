// The one place that relies on something Pi does not document: that a provider object can be changed.
// See docs/adr/0002-how-a-stream-is-cut.md.
import type { Provider } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Guard } from "./define-guard.ts";
import { processState } from "./process-state.ts";

/** `stream` closed one response and the run goes on; `run` aborted the whole run. */
export type CutMethod = "stream" | "run";

/** One reply of a run. It stays on record after it ends, for `wasCut`. */
interface Reply {
  controller: AbortController;
  /** Whether the provider listens to `controller`. */
  linked: boolean;
  streaming: boolean;
  /** Stops listening to the run's signal, which outlives the reply. */
  release?: () => void;
}

const latestReplies = () => processState("latest-replies", () => new WeakMap<AbortSignal, Reply>());
const replyOf = (runSignal: AbortSignal | undefined) => runSignal && latestReplies().get(runSignal);

/** Not `AbortSignal.any`: providers read `aborted` for every delta, and on such a signal that is slow. */
function eitherSignal(run: AbortSignal, reply: Reply): AbortSignal {
  const either = new AbortController();
  const cut = reply.controller.signal;
  const follow = () => either.abort(run.aborted ? run.reason : cut.reason);
  if (run.aborted || cut.aborted) follow();
  for (const source of [run, cut]) source.addEventListener("abort", follow);
  reply.release = () => run.removeEventListener("abort", follow);
  return either.signal;
}

function wrap(provider: Provider): void {
  const wrappers = processState("stream-wrappers", () => new WeakSet<object>());
  const inner = provider.streamSimple;
  if (wrappers.has(inner)) return;
  const wrapper: Provider["streamSimple"] = (model, context, options) => {
    const reply = replyOf(options?.signal);
    if (!reply?.streaming || !options?.signal) return inner.call(provider, model, context, options);
    reply.linked = true;
    return inner.call(provider, model, context, { ...options, signal: eitherSignal(options.signal, reply) });
  };
  wrappers.add(wrapper);
  // A frozen provider refuses; its replies stay unlinked and are cut by aborting the run.
  Reflect.set(provider, "streamSimple", wrapper);
}

/** Prepares each request so that `cutReply` can close it alone. */
export function enableCutting(guard: Guard): void {
  guard.on("context", (_event, ctx) => {
    if (!ctx.signal) return;
    latestReplies().set(ctx.signal, { controller: new AbortController(), linked: false, streaming: true });
    if (!guard.enabled) return;
    // All of them, since a virtual model may route to any.
    for (const id of new Set(ctx.modelRegistry.getAvailable().map((model) => model.provider))) {
      const provider = ctx.modelRegistry.getProvider(id);
      if (provider) wrap(provider);
    }
  });
  guard.on("message_end", ({ message }, ctx) => {
    const reply = replyOf(ctx.signal);
    if (!reply || message.role !== "assistant") return;
    reply.streaming = false;
    reply.release?.();
  });
}

/** Closes the connection of the reply being streamed. Undefined if the user or another guard got there first. */
export function cutReply(ctx: ExtensionContext): CutMethod | undefined {
  const reply = replyOf(ctx.signal);
  if (ctx.signal?.aborted || reply?.controller.signal.aborted) return undefined;
  reply?.controller.abort();
  if (reply?.linked) return "stream";
  ctx.abort();
  return "run";
}

/** Whether any guard cut the latest reply. Holds from the cut through that reply's `turn_end`, in any load order. */
export function wasCut(ctx: ExtensionContext): boolean {
  return replyOf(ctx.signal)?.controller.signal.aborted ?? false;
}
