// biome-ignore-all lint/performance/noReExportAll: each area lists its own public names.
export * from "./advice/index.ts";
export * from "./edits/index.ts";
export * from "./recovery/index.ts";
export * from "./repetition/index.ts";
export * from "./replies/index.ts";
export * from "./tool-loops/index.ts";
export * from "./writes/index.ts";
