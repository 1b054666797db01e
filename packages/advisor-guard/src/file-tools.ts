import { readdir, readFile, stat } from "node:fs/promises";
import type { Tool, ToolCall } from "@earendil-works/pi-ai";
import { WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import { confine, git, Refusal, withoutIgnored } from "./confinement.ts";
import { shortened, toolText } from "./messages.ts";

export function fileTools(): Tool[] {
  const path = { type: "string" };
  const tool = (name: "read" | "ls" | "grep", properties: object, required: string[]): Tool => ({
    name,
    description: toolText[name],
    parameters: { type: "object", properties, required },
  });
  return [
    tool("read", { path, offset: { type: "integer" } }, ["path"]),
    tool("ls", { path }, []),
    tool("grep", { pattern: { type: "string" }, path }, ["pattern"]),
  ];
}

async function read(file: string, offset: number): Promise<string> {
  const { maxFileBytes } = WATCHER_LIMITS;
  const stats = await stat(file);
  if (!stats.isFile() || stats.size > maxFileBytes) throw new Refusal(toolText.notAFile(maxFileBytes));
  const lines = (await readFile(file, "utf8")).split(/\r?\n/);
  return lines.slice(Math.max(0, offset - 1)).join("\n");
}

async function list(directory: string, signal: AbortSignal): Promise<string> {
  const entries = await readdir(directory, { withFileTypes: true });
  const visible = new Set(
    await withoutIgnored(
      directory,
      entries.map(({ name }) => name),
      signal,
    ),
  );
  return entries
    .flatMap((entry) => (visible.has(entry.name) ? entry.name + (entry.isDirectory() ? "/" : "") : []))
    .join("\n");
}

/** Git only finds the candidates: each is then confined and read like any other file. */
async function search(cwd: string, within: string, pattern: string, signal: AbortSignal): Promise<string> {
  const args = [
    "--literal-pathspecs",
    "grep",
    "--no-index",
    "--exclude-standard",
    "-IlzF",
    "-e",
    pattern,
    "--",
    within,
  ];
  const paths = (await git(args, cwd, signal))?.split("\0").filter(Boolean) ?? [];
  const found: string[] = [];
  for (const path of paths.slice(0, WATCHER_LIMITS.maxSearchFiles)) {
    const text = await confine(cwd, path, signal)
      .then((file) => read(file, 1))
      .catch(() => "");
    for (const [at, line] of text.split("\n").entries())
      if (line.includes(pattern)) found.push(`${path}:${at + 1}: ${line}`);
  }
  return found.join("\n");
}

async function run({ name, arguments: args }: ToolCall, cwd: string, signal: AbortSignal): Promise<string> {
  const path = args.path ?? ".";
  if (typeof path !== "string") throw new Refusal(toolText.badArguments);
  const real = await confine(cwd, path, signal);
  if (name === "read") return read(real, Number(args.offset) || 1);
  if (name === "ls") return list(real, signal);
  if (typeof args.pattern !== "string" || !args.pattern) throw new Refusal(toolText.badArguments);
  return search(cwd, path || ".", args.pattern, signal);
}

/** Runs `read`, `ls` or `grep` for the watcher. Never throws. */
export async function runFileTool(
  call: ToolCall,
  cwd: string,
  signal: AbortSignal,
): Promise<[text: string, isError: boolean]> {
  try {
    const text = (await run(call, cwd, signal)) || toolText.nothing;
    const extra = text.length - WATCHER_LIMITS.maxToolResultChars;
    return [extra > 0 ? text.slice(0, -extra).toWellFormed() + shortened(extra) : text, false];
  } catch (error) {
    return [error instanceof Refusal ? error.message : toolText.notFound, true];
  }
}
