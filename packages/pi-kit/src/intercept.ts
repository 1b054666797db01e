// The one place that relies on something Pi does not document: that a provider object can be changed.
// See docs/adr/0002-how-a-stream-is-cut.md.
import type { Provider } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { processState } from "./shared-state.ts";

type Request = Parameters<Provider["streamSimple"]>;
type Options = NonNullable<Request[2]>;

/** Sees a request after every `context` hook, on its way into the provider, and returns the options to send it with. */
export type Interceptor = (model: Request[0], context: Request[1], options: Options) => Options;

/** By the signal of the run whose requests they see, then by name. */
const interceptors = () => processState("interceptors", () => new WeakMap<AbortSignal, Map<string, Interceptor>>());

function wrap(provider: Provider): void {
  const wrappers = processState("stream-wrappers", () => new WeakSet<object>());
  const inner = provider.streamSimple;
  if (wrappers.has(inner)) return;
  const wrapper: Provider["streamSimple"] = (model, context, given) => {
    const ofRun = given?.signal && interceptors().get(given.signal);
    if (!given || !ofRun) return inner.call(provider, model, context, given);
    const options = [...ofRun.values()].reduce((soFar, intercept) => intercept(model, context, soFar), given);
    return inner.call(provider, model, context, options);
  };
  wrappers.add(wrapper);
  // A frozen provider refuses, and its requests go unseen.
  Reflect.set(provider, "streamSimple", wrapper);
}

/** Call from a `context` handler. Passes the current run's requests through `intercept`, in place of any of that name. */
export function interceptRequests(ctx: ExtensionContext, name: string, intercept: Interceptor): void {
  if (!ctx.signal) return;
  const ofRun = interceptors().get(ctx.signal) ?? new Map<string, Interceptor>();
  interceptors().set(ctx.signal, ofRun.set(name, intercept));
  // All of them, since a virtual model may route to any.
  for (const id of new Set(ctx.modelRegistry.getAvailable().map((model) => model.provider))) {
    const provider = ctx.modelRegistry.getProvider(id);
    if (provider) wrap(provider);
  }
}
