import type {
  ExtensionAPI,
  ExtensionContext,
  ExtensionHandler,
  TurnEndEvent,
  TurnEndEventResult,
} from "@earendil-works/pi-coding-agent";
import { notify } from "./notify.ts";

export type Handler = (event: unknown, ctx: ExtensionContext) => unknown;
type On = (type: string, handler: Handler) => () => void;

/** Reports the handler's first fault in each kind of event, and lets the run go on. */
export function createIsolator(name: string) {
  const faultyEvents = new Set<string>();
  return (type: string, handler: Handler): Handler => {
    const report = (error: unknown, ctx: ExtensionContext): undefined => {
      if (faultyEvents.has(type)) return;
      faultyEvents.add(type);
      try {
        notify(ctx, `${name} failed in ${type} and stood aside: ${error}`, "warning");
      } catch {
        // The session has been disposed of, so there is nobody to tell.
      }
    };
    return (event, ctx) => {
      try {
        const result = handler(event, ctx);
        return result instanceof Promise ? result.catch((error) => report(error, ctx)) : result;
      } catch (error) {
        return report(error, ctx);
      }
    };
  };
}

/**
 * Returns an isolated `pi.on` that calls the `session_start` handlers itself. Pi does not call those added during that
 * event, and sends none to an SDK session that was never bound; there they run before the first prompt.
 */
export function createSubscriber(pi: ExtensionAPI, name: string): ExtensionAPI["on"] {
  const isolate = createIsolator(name);
  const starters = new Set<Handler>();
  let hasStarted = false;
  async function start(event: unknown, ctx: ExtensionContext): Promise<void> {
    hasStarted = true;
    for (const handler of starters) await handler(event, ctx);
  }
  pi.on("session_start", start);
  for (const type of ["input", "before_agent_start", "agent_start"]) {
    (pi.on as On)(type, (_event, ctx) =>
      hasStarted ? undefined : start({ type: "session_start", reason: "startup" }, ctx),
    );
  }
  const on: On = (type, handler) => {
    const isolated = isolate(type, handler);
    if (type !== "session_start") return (pi.on as On)(type, isolated);
    starters.add(isolated);
    return () => void starters.delete(isolated);
  };
  return on as ExtensionAPI["on"];
}

export type StepHandler = ExtensionHandler<TurnEndEvent, TurnEndEventResult>;

/** Pi copies the whole session for each `turn_end` handler, so these are there only for the step that needs them. */
export function createAfterStep(on: ExtensionAPI["on"]) {
  const waiting = new Set<StepHandler>();
  return (handler: StepHandler): void => {
    if (waiting.has(handler)) return;
    waiting.add(handler);
    const unsubscribe = on("turn_end", (event, ctx) => {
      unsubscribe();
      waiting.delete(handler);
      return handler(event, ctx);
    });
  };
}
