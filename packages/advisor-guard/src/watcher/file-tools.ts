import { readdir, readFile, stat } from "node:fs/promises";
import type { Tool, ToolCall } from "@earendil-works/pi-ai";
import { confine, git, Refusal, withoutIgnored } from "./confinement.ts";
import { toolText } from "./prompts.ts";

const MAX_RESULT_CHARS = 8000;
const MAX_FILE_BYTES = 2_000_000;
const MAX_SEARCHED_FILES = 20;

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
  const stats = await stat(file);
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new Refusal(toolText.notAFile(MAX_FILE_BYTES));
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
  for (const path of paths.slice(0, MAX_SEARCHED_FILES)) {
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

/** Runs `read`, `ls` or `grep` for the watcher, and passes what it finds through `clean`. Never throws. */
export async function runFileTool(
  call: ToolCall,
  cwd: string,
  signal: AbortSignal,
  clean = async (text: string) => text,
): Promise<[text: string, isError: boolean]> {
  try {
    const found = await run(call, cwd, signal);
    // Cleaned well past the cut, so that a credential there is still whole.
    const text = (await clean(found.slice(0, 2 * MAX_RESULT_CHARS))).slice(0, MAX_RESULT_CHARS).toWellFormed();
    const extra = found.length - MAX_RESULT_CHARS;
    return [extra > 0 ? text + toolText.more(extra) : text || toolText.nothing, false];
  } catch (error) {
    return [error instanceof Refusal ? error.message : toolText.notFound, true];
  }
}
