import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

// Vitest leaves one core free by default, but a worker mostly waits for Pi.
export default defineConfig({ test: { projects, maxWorkers: "100%" } });
