import { type ExtensionAPI, type ExtensionContext, VERSION } from "@earendil-works/pi-coding-agent";
import type { Static, TBoolean, TObject } from "typebox";
import { isRunningElsewhere, wasLoadedBefore } from "./copies.ts";
import { type DeltaHandler, shareDeltas } from "./deltas.ts";
import { forgetStatus, setStatus } from "./footer.ts";
import { createLiveSettings, type LiveSettings } from "./live-settings.ts";
import { notify, warnOnce } from "./notify.ts";
import { createReceipt, type Tallied } from "./receipt.ts";
import { createSecondLook, type SecondLook } from "./second-look.ts";
import type { GuardSpec } from "./settings.ts";
import { forgetSession } from "./shared-state.ts";
import { createAfterStep, createIsolator, createSubscriber, type Handler, type StepHandler } from "./subscribe.ts";
import { createSwitch } from "./switch.ts";

/** Older Pi lets a write with broken JSON land on disk. */
const MIN_PI_VERSION = "1.5.0";

export interface Guard<Settings = unknown> {
  readonly name: string;
  readonly pi: ExtensionAPI;
  /** `pi.on`, except that a handler that throws is reported once and the run goes on. */
  readonly on: ExtensionAPI["on"];
  /** A cheaper `on("message_update")`, for a handler that lasts the session and is not async. */
  onDelta(handler: DeltaHandler): void;
  /** Calls the handler once, at the next `turn_end`. */
  afterStep(handler: StepHandler): void;
  /** The defaults until `session_start`. The user can change them at any time, so read each one when it is needed. */
  readonly settings: Settings;
  readonly liveSettings: LiveSettings;
  /** The user's on or off by command, flag or environment variable, or else the `enabled` setting. */
  readonly enabled: boolean;
  setEnabled(enabled: boolean, ctx: ExtensionContext): void;
  notify: typeof notify;
  /** Sets this guard's part of the footer. Shorter wordings stand in, in order, when the guards do not all fit. */
  setStatus(ctx: ExtensionContext, text: string | undefined, ...shorter: (string | undefined)[]): void;
  readonly secondLook: SecondLook;
  /** Counts something for the receipt of this run. */
  tally(kind: Tallied, count?: number): void;
  /** One line with all that this guard has counted in the session. */
  totals(ctx: ExtensionContext): string;
}

function startGuard<Schema extends TObject>(
  pi: ExtensionAPI,
  on: ExtensionAPI["on"],
  spec: GuardSpec<Schema>,
  setUp: (guard: Guard<Static<Schema>>) => void,
): void {
  const { name } = spec;
  const liveSettings = createLiveSettings(pi, spec);
  const userSwitch = createSwitch(pi, name);
  const receipt = createReceipt(pi, name);
  const afterStep = createAfterStep(on);
  const isEnabled = () => userSwitch.position ?? liveSettings.values.enabled === true;
  let status: (string | undefined)[] = [];
  const showStatus = (ctx: ExtensionContext) => setStatus(name, ctx, isEnabled() ? status : [`${name}:off`]);

  on("session_start", (_event, ctx) => {
    liveSettings.load(ctx);
    userSwitch.restore(ctx);
    receipt.join(ctx);
    if (!isEnabled()) showStatus(ctx);
  });
  setUp({
    name,
    pi,
    on,
    onDelta: (handler) => shareDeltas(pi, createIsolator(name)("message_update", handler as Handler)),
    afterStep,
    notify,
    liveSettings,
    settings: liveSettings.values as Static<Schema>,
    get enabled() {
      return isEnabled();
    },
    setEnabled(enabled, ctx) {
      userSwitch.set(enabled);
      showStatus(ctx);
    },
    setStatus(ctx, ...wordings) {
      status = wordings;
      showStatus(ctx);
    },
    secondLook: createSecondLook(name, { on, afterStep }, () => receipt.tally("asked")),
    tally: receipt.tally,
    totals: receipt.totals,
  });
  on("agent_settled", (_event, ctx) => receipt.settle(ctx));
  on("session_shutdown", ({ reason }, ctx) => {
    forgetStatus(name);
    // On a quit, the other guards still need it for their exit codes.
    if (reason !== "quit") forgetSession(ctx);
  });
}

/** Builds an extension's entry point. The `session_start` handlers of `setUp` see the loaded settings. */
export function defineGuard<Schema extends TObject<{ enabled: TBoolean }>>(
  spec: GuardSpec<Schema>,
  setUp: (guard: Guard<Static<Schema>>) => void,
): (pi: ExtensionAPI) => void {
  return (pi) => {
    const on = createSubscriber(pi, spec.name);
    if (isOlder(VERSION, MIN_PI_VERSION)) {
      const message = `pi-guards is inactive: it needs Pi ${MIN_PI_VERSION} or newer, and this is ${VERSION}. Update Pi.`;
      on("session_start", (_event, ctx) => warnOnce(ctx, message));
    } else if (!wasLoadedBefore(pi, spec.name)) {
      startGuard(pi, on, spec, setUp);
    } else {
      on("session_start", () => {
        if (!isRunningElsewhere(pi, spec.name)) startGuard(pi, on, spec, setUp);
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
