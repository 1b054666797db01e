import { globSync } from "node:fs";
import { defineConfig } from "tsup";

const subpaths = globSync("src/**/index.ts");

export default defineConfig({
  // Each entry gets a chunk of its own, so that a bundler can drop it along with its dependencies.
  entry: [...subpaths, ...globSync("src/writes/exemptions.ts")],
  format: "esm",
  platform: "neutral",
  target: "es2023",
  dts: { entry: subpaths },
  clean: true,
});
