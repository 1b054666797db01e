import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import type { Json } from "./script.ts";
import type { ScriptedServer } from "./server.ts";

/** Relative path to content. An object is written as JSON. */
type Tree = Record<string, string | object>;

export interface SandboxOptions {
  /** Added to Pi's settings.json. */
  settings?: object;
  /** For the working directory. */
  files?: Tree;
  /** For the agent directory. */
  agentFiles?: Tree;
  env?: Record<string, string>;
}

function writeTree(root: string, files: Tree): void {
  mkdirSync(root, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  }
}

function readTree(root: string): Record<string, string> {
  if (!existsSync(root)) return {};
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.sort().map((path) => [relative(root, path), readFileSync(path, "utf8")]));
}

export type Sandbox = ReturnType<typeof createSandbox>;

/** Creates throwaway directories, and an environment with no API keys that confines Pi to them and to `server`. */
export function createSandbox(server: ScriptedServer, { settings, files = {}, agentFiles, env }: SandboxOptions = {}) {
  const home = mkdtempSync(join(tmpdir(), "pi-guards-"));
  const cwd = join(home, "project");
  const agentDir = join(home, "agent");
  writeTree(cwd, files);
  writeTree(agentDir, {
    "models.json": server.modelsJson,
    "settings.json": {
      ...server.settings,
      enableAnalytics: false,
      enableInstallTelemetry: false,
      cacheWarming: "off",
      retry: { baseDelayMs: 10 },
      ...settings,
    },
    ...agentFiles,
  });
  const offline = { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", PI_TELEMETRY: "0" };
  return {
    home,
    cwd,
    agentDir,
    env: { PATH: process.env.PATH ?? "", HOME: home, PI_CODING_AGENT_DIR: agentDir, ...offline, ...server.env, ...env },
    readFiles: () => readTree(cwd),
    /** The entries of every saved session, oldest session first. */
    readEntries: (): Json[] =>
      Object.entries(readTree(join(agentDir, "sessions")))
        .filter(([path]) => path.endsWith(".jsonl"))
        .flatMap(([, text]) => text.split("\n").filter(Boolean))
        .flatMap(parseLine),
    remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** The record on a line of JSON, or nothing if the line is something else. */
export function parseLine(line: string): Json[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}
