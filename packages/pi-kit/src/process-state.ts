/** A value shared by every copy of the kit in this process. Each bundle carries its own copy, so module variables are not. */
export function processState<T>(name: string, create: () => T): T {
  const host = globalThis as Record<symbol, unknown>;
  const key = Symbol.for(`pi-guards.${name}`);
  host[key] ??= create();
  return host[key] as T;
}
