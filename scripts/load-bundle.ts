import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** Runs a bundle with the packages that Pi lends. It is read afresh each time, so `/reload` picks up an update. */
export function loadBundle(filename: string, fromPi: Record<string, unknown>): (pi: ExtensionAPI) => void {
  const source = process.getBuiltinModule("node:fs").readFileSync(filename, "latin1");
  const run = process.getBuiltinModule("node:vm").runInThisContext(source, { filename });
  return run((name: string) => fromPi[name] ?? process.getBuiltinModule(name));
}
