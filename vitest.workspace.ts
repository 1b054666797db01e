import type { TestProjectConfiguration } from "vitest/config";

export default [
  {
    test: {
      name: "unit",
      include: ["packages/*/test/**/*.test.ts"],
      exclude: ["**/*.e2e.test.ts"],
      testTimeout: 60_000,
    },
  },
  {
    test: {
      name: "e2e",
      include: ["packages/*/test/**/*.e2e.test.ts", "test/**/*.test.ts"],
      globalSetup: "scripts/test-setup.ts",
      testTimeout: 120_000,
      hookTimeout: 600_000,
      maxConcurrency: 2,
    },
  },
] satisfies TestProjectConfiguration[];
