import { type ExtensionAPI, type ExtensionContext, VERSION } from "@earendil-works/pi-coding-agent";
import type { Static, TBoolean, TObject } from "typebox";
import { notify, warnOnce } from "./notify.ts";
import { defineRecords } from "./records.ts";
import { terminalSafe } from "./safe-text.ts";
import { resolveSettings } from "./settings.ts";

/** Older Pi lets a write with broken JSON land on disk. */
const MIN_PI_VERSION = "1.5.0";

export interface GuardSpec<Schema extends TObject> {
  /** The package's folder name; it prefixes entries and events. */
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
  /** The defaults until `session_start`. */
  readonly settings: Settings;
  /** The user's last on or off in this session, or else the `enabled` setting. */
  readonly enabled: boolean;
  setEnabled(enabled: boolean): void;
  notify: typeof notify;
  /** Sets this guard's part of the footer. */
  setStatus(ctx: ExtensionContext, text: string | undefined): void;
}

type Handler = (event: unknown, ctx: ExtensionContext) => unknown;

function isolateFaults(pi: ExtensionAPI, name: string): ExtensionAPI["on"] {
  const faultyEvents = new Set<string>();
  const on = pi.on.bind(pi) as (type: string, handler: Handler) => () => void;
  return ((type: string, handler: Handler) => {
    const report = (error: unknown, ctx: ExtensionContext): undefined => {
      if (faultyEvents.has(type)) return;
      faultyEvents.add(type);
      notify(ctx, `${name} failed in ${type} and stood aside: ${error}`, "warning");
    };
    return on(type, (event, ctx) => {
      try {
        const result = handler(event, ctx);
        return result instanceof Promise ? result.catch((error) => report(error, ctx)) : result;
      } catch (error) {
        return report(error, ctx);
      }
    });
  }) as ExtensionAPI["on"];
}

/** Builds an extension's entry point. The `session_start` handlers of `setUp` see the loaded settings. */
export function defineGuard<Schema extends TObject<{ enabled: TBoolean }>>(
  { name, settingsKey, schema }: GuardSpec<Schema>,
  setUp: (guard: Guard<Static<Schema>>) => void,
): (pi: ExtensionAPI) => void {
  return (pi) => {
    const on = isolateFaults(pi, name);
    if (isOlder(VERSION, MIN_PI_VERSION)) {
      const message = `pi-guards is inactive: it needs Pi ${MIN_PI_VERSION} or newer, and this is ${VERSION}. Update Pi.`;
      on("session_start", (_event, ctx) => warnOnce(ctx, message));
      return;
    }

    const switches = defineRecords<{ enabled: boolean }>(pi, { type: `${name}:switch`, version: 1 });
    let { settings } = resolveSettings(schema, settingsKey, {});
    let switchedTo: boolean | undefined;

    on("session_start", (_event, ctx) => {
      const resolved = resolveSettings(schema, settingsKey, pi.getSettings());
      settings = resolved.settings;
      switchedTo = switches.read(ctx.sessionManager.getEntries()).at(-1)?.enabled;
      for (const problem of resolved.problems) warnOnce(ctx, problem);
    });

    setUp({
      name,
      pi,
      on,
      notify,
      get settings() {
        return settings;
      },
      get enabled() {
        return switchedTo ?? (settings as { enabled: boolean }).enabled;
      },
      setEnabled(enabled) {
        switchedTo = enabled;
        switches.append({ enabled });
      },
      setStatus: (ctx, text) => ctx.ui.setStatus(name, text && terminalSafe(text)),
    });
  };
}

function isOlder(version: string, than: string): boolean {
  const parts = (text: string) => text.split(".").map((part) => Number.parseInt(part, 10));
  const floor = parts(than);
  const difference = parts(version).map((part, index) => part - (floor[index] ?? 0));
  return (difference.find(Boolean) ?? 0) < 0;
}
