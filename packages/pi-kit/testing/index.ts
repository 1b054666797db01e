export { type PiOptions, type PiRun, pinnedCli, type RpcClient, runPi, sourceOf } from "./run-pi.ts";
export { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox.ts";
export { type ModelRequest, type Models, type ScriptedServer, startServer } from "./server.ts";
export { runTui, type Terminal } from "./tui.ts";
export { until } from "./until.ts";
export type { Json, Reply } from "./wires.ts";
