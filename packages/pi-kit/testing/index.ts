// Runs real Pi against a scripted model.
//
//   await runPi({ extensions: [sourceOf("write-coach")], models: { main: [{ text: "Hi." }] } });
//
// serves each key of `models` as `mock/<key>`. With a `target`, the server stands in for a real provider instead:
//
//   const run = await runPi({ target: "codex-ws", mode: "json", models: { main: [...], watcher: [...] } });
//
// Pi then uses one model of its own catalog. The advisor's requests go to `watcher`, compaction's to `summary` (both
// have quiet defaults) and the rest to `main`; `request.model` says which. What the provider would refuse is listed in
// `request.faults` and answered with HTTP 400. `TARGETS` covers every chat API that Pi speaks. See script.ts for what a
// reply can do. An inline extension goes in `agentFiles: { "extensions/name.ts": source }`.
export { type PiOptions, type PiRun, pinnedCli, type RpcClient, runPi, sourceOf } from "./run-pi.ts";
export { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox.ts";
export type { Json, ModelRequest, Reply } from "./script.ts";
export { type Models, type ScriptedServer, type ServerOptions, startServer } from "./server.ts";
export { TARGETS, type Target } from "./targets.ts";
export { runTui, type Terminal } from "./tui.ts";
export { until } from "./until.ts";
