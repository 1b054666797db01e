// Each bundle carries its own copy of the kit, so module variables are not shared between guards. This object is.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

/** Raise it whenever the shape of a value changes. Guards of different versions then share nothing. */
const VERSION = 1;
const host = globalThis as Record<symbol, Map<string, unknown> | undefined>;
const KEY = Symbol.for(`pi-guards.v${VERSION}`);

function valueIn<Key, T>(
  map: { get(key: Key): unknown; set(key: Key, value: unknown): unknown },
  key: Key,
  create: () => T,
) {
  if (map.get(key) === undefined) map.set(key, create());
  return map.get(key) as T;
}

/** A value that every guard in this process shares. */
export function processState<T>(name: string, create: () => T): T {
  host[KEY] ??= new Map();
  return valueIn(host[KEY], name, create);
}

const sessions = () => processState("sessions", () => new WeakMap<object, Map<string, unknown>>());

/** A value that the guards of one session share, until `forgetSession`. */
export function sessionState<T>({ sessionManager }: ExtensionContext, name: string, create: () => T): T {
  const values = valueIn(sessions(), sessionManager, () => new Map<string, unknown>());
  return valueIn(values, name, create);
}

export const forgetSession = ({ sessionManager }: ExtensionContext) => void sessions().delete(sessionManager);
