// See docs/adr/0002-how-a-stream-is-cut.md.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Guard } from "./define-guard.ts";
import { interceptRequests } from "./intercept.ts";
import { processState } from "./shared-state.ts";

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

/** Prepares each request so that `cutReply` can close it alone. */
export function enableCutting(guard: Guard): void {
  guard.on("context", (_event, ctx) => {
    if (!ctx.signal) return;
    latestReplies().set(ctx.signal, { controller: new AbortController(), linked: false, streaming: true });
    if (!guard.enabled) return;
    const run = ctx.signal;
    interceptRequests(ctx, "cut", (_model, _context, options) => {
      const reply = replyOf(run);
      if (!reply?.streaming) return options;
      reply.linked = true;
      return { ...options, signal: eitherSignal(run, reply) };
    });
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
