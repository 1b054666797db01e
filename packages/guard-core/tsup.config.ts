import { defineConfig } from "tsup";

export default defineConfig({
  // The extra entries split the build by area, so that a bundler can drop a whole area along with its dependencies.
  entry: ["src/index.ts", "src/*/index.ts", "src/writes/exemptions.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2023",
  dts: { entry: "src/index.ts" },
  clean: true,
});
