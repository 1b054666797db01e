// Generated from src/ by `npm run build`. Do not edit.
const fromPi = {
  "@earendil-works/pi-coding-agent": await import("@earendil-works/pi-coding-agent"),
  "@earendil-works/pi-tui": await import("@earendil-works/pi-tui"),
  "typebox": await import("typebox"),
  "typebox/value": await import("typebox/value"),
};
const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
const bundle = load.resolve("./bundle/guard.cjs");
// So that /reload picks up an update.
delete load.cache[bundle];
export default load(bundle)((name) => fromPi[name] ?? load(name));
