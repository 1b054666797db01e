import { type ExtensionAPI, type ExtensionContext, VERSION } from "@earendil-works/pi-coding-agent";
import type { Static, TBoolean, TObject } from "typebox";
import { isRunningElsewhere, wasLoadedBefore } from "./copies.ts";
import { type DeltaHandler, shareDeltas } from "./deltas.ts";
import { forgetStatus, setStatus } from "./footer.ts";
import { createLiveSettings, type LiveSettings } from "./live-settings.ts";
import { notify, warnOnce } from "./notify.ts";
import { createSwitch } from "./switch.ts";

/** Older Pi lets a write with broken JSON land on disk. */
const MIN_PI_VERSION = "1.5.0";

export interface GuardSpec<Schema extends TObject> {
  /** The package's folder name; it prefixes entries and events, and names the flag. */
  name: string;
  /** The guard's key in Pi's settings.json. */
  settingsKey: string;
  /** Every field needs a `default`, or must be optional. Nested objects are validated field by field. */
  schema: Schema;
}

export interface Guard<Settings = unknown> {
  readonly name: string;
  readonly pi: ExtensionAPI;
  /** `pi.on`, except that a handler that throws is reported once and the run goes on. */
  readonly on: ExtensionAPI["on"];
  /** A cheaper `on("message_update")`, for a handler that lasts the session and is not async. */
  onDelta(handler: DeltaHandler): void;
  /** The defaults until `session_start`. The user can change them at any time, so read each one when it is needed. */
  readonly settings: Settings;
  readonly liveSettings: LiveSettings;
  /** The user's on or off by command, flag or environment variable, or else the `enabled` setting. */
  readonly enabled: boolean;
  setEnabled(enabled: boolean): void;
  notify: typeof notify;
  /** Sets this guard's part of the footer. Shorter wordings stand in, in order, when the guards do not all fit. */
  setStatus(ctx: ExtensionContext, text: string | undefined, ...shorter: (string | undefined)[]): void;
}

type Handler = (event: unknown, ctx: ExtensionContext) => unknown;
type On = (type: string, handler: Handler) => () => void;

/** Reports the handler's first fault in each kind of event, and lets the run go on. */
function createIsolator(name: string) {
  const faultyEvents = new Set<string>();
  return (type: string, handler: Handler): Handler => {
    const report = (error: unknown, ctx: ExtensionContext): undefined => {
      if (faultyEvents.has(type)) return;
      faultyEvents.add(type);
      notify(ctx, `${name} failed in ${type} and stood aside: ${error}`, "warning");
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

function startGuard<Schema extends TObject>(
  pi: ExtensionAPI,
  on: ExtensionAPI["on"],
  { name, settingsKey, schema }: GuardSpec<Schema>,
  setUp: (guard: Guard<Static<Schema>>) => void,
): void {
  const liveSettings = createLiveSettings(pi, name, settingsKey, schema);
  const userSwitch = createSwitch(pi, name);
  on("session_start", (_event, ctx) => {
    liveSettings.load(ctx);
    userSwitch.restore(ctx);
  });
  setUp({
    name,
    pi,
    on,
    onDelta: (handler) => shareDeltas(pi, createIsolator(name)("message_update", handler as Handler)),
    notify,
    liveSettings,
    settings: liveSettings.values as Static<Schema>,
    get enabled() {
      return userSwitch.position ?? liveSettings.values.enabled === true;
    },
    setEnabled: userSwitch.set,
    setStatus: (ctx, ...wordings) => setStatus(name, ctx, wordings),
  });
  on("session_shutdown", () => forgetStatus(name));
}

/** Builds an extension's entry point. The `session_start` handlers of `setUp` see the loaded settings. */
export function defineGuard<Schema extends TObject<{ enabled: TBoolean }>>(
  spec: GuardSpec<Schema>,
  setUp: (guard: Guard<Static<Schema>>) => void,
): (pi: ExtensionAPI) => void {
  return (pi) => {
    const isolate = createIsolator(spec.name);
    const on = ((type: string, handler: Handler) => (pi.on as On)(type, isolate(type, handler))) as ExtensionAPI["on"];
    if (isOlder(VERSION, MIN_PI_VERSION)) {
      const message = `pi-guards is inactive: it needs Pi ${MIN_PI_VERSION} or newer, and this is ${VERSION}. Update Pi.`;
      on("session_start", (_event, ctx) => warnOnce(ctx, message));
    } else if (!wasLoadedBefore(pi, spec.name)) {
      startGuard(pi, on, spec, setUp);
    } else {
      on("session_start", async (event, ctx) => {
        if (isRunningElsewhere(pi, spec.name)) return;
        // Pi does not call handlers that are added during their own event.
        const missed: Handler[] = [];
        const onLate: On = (type, handler) => {
          if (type === "session_start") missed.push(handler);
          return (on as On)(type, handler);
        };
        startGuard(pi, onLate as ExtensionAPI["on"], spec, setUp);
        for (const handler of missed) await handler(event, ctx);
      });
    }
  };
}

function isOlder(version: string, than: string): boolean {
  const parts = (text: string) => text.split(".").map((part) => Number.parseInt(part, 10));
  const floor = parts(than);
  const difference = parts(version).map((part, index) => part - (floor[index] ?? 0));
  return (difference.find(Boolean) ?? 0) < 0;
}
