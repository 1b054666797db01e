import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import type { Guard } from "@pi-guards/pi-kit";
import type { Settings } from "../settings.ts";
import { createReplay } from "./replay.ts";
import { formatReport, type ScanResult } from "./report.ts";
import { readSession } from "./session-file.ts";

/** A smaller folder is done before progress could be read. */
const MIN_FILES_FOR_PROGRESS = 20;
const PROGRESS_STEPS = 10;

function rootOf(argument: string, guard: Guard, ctx: ExtensionContext): string {
  const standard = join(getAgentDir(), "sessions");
  const current = ctx.sessionManager.getSessionDir();
  // The standard place has a folder per project, and all of them are wanted.
  const saved =
    dirname(current) === standard
      ? standard
      : current || process.env.PI_CODING_AGENT_SESSION_DIR || guard.pi.getSettings().sessionDir || standard;
  const path = argument.replace(/^(["'])(.*)\1$/s, "$2") || saved;
  return resolve(ctx.cwd, path.replace(/^~(?=$|[/\\])/, homedir));
}

async function sessionFiles(root: string): Promise<string[]> {
  if (!(await stat(root)).isDirectory()) return [root];
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.name.endsWith(".jsonl") && (entry.isFile() || entry.isSymbolicLink()))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

async function scanFile(file: string, settings: Settings, result: ScanResult, counted: Set<string>): Promise<void> {
  const replay = createReplay(settings);
  const name = relative(result.root, file) || basename(file);
  for await (const { line, entry } of readSession(file)) {
    if (!entry) {
      result.damaged.lines++;
      result.damaged.first ??= `${name}:${line}`;
      continue;
    }
    if (entry.message?.role === "assistant") result.replies++;
    const found = replay(entry);
    if (!found) continue;
    // A fork copies its parent's entries, which were generated only once.
    const identity = entry.id ? `${entry.id} ${entry.timestamp} ${found.savedChars}` : `${name}:${line}`;
    if (!counted.has(identity)) result.loops.push({ ...found, place: `${name}:${line}` });
    counted.add(identity);
  }
  result.sessions++;
}

/** Replays saved sessions under the current settings, and returns the report. It changes nothing. */
export async function runScan(
  guard: Guard<Settings>,
  argument: string,
  ctx: ExtensionContext,
): Promise<string | undefined> {
  const root = rootOf(argument, guard, ctx);
  let files: string[];
  try {
    files = await sessionFiles(root);
  } catch (error) {
    if (!argument && (error as NodeJS.ErrnoException).code === "ENOENT") return `No saved sessions in ${root}`;
    guard.notify(ctx, `Cannot scan ${root}: ${(error as Error).message}`, "error");
    if (!ctx.hasUI) process.exitCode = 1;
    return undefined;
  }

  const result: ScanResult = { root, sessions: 0, replies: 0, loops: [], damaged: { lines: 0 }, unreadable: [] };
  const counted = new Set<string>();
  for (const [index, file] of files.entries()) {
    if (files.length >= MIN_FILES_FOR_PROGRESS && index % Math.ceil(files.length / PROGRESS_STEPS) === 0) {
      guard.notify(ctx, `Scanning sessions: ${index} of ${files.length}`);
    }
    await scanFile(file, guard.settings, result, counted).catch((error) => result.unreadable.push(error.message));
  }
  return formatReport(result);
}
