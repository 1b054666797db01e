import { createHash } from "node:crypto";
import { readFile, readlink, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { ExtensionAPI, ExtensionToolContext, ReadToolDetails } from "@earendil-works/pi-coding-agent";
import { toolShape } from "@pi-guards/guard-core/internal/recovery/task";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { FileRef } from "@pi-guards/guard-core/writes";
import type { Guard } from "@pi-guards/pi-kit";

/** Linux gives up on a chain of links at the same length. */
const MAX_LINK_HOPS = 40;
/** A larger file is not read; its size and time stand in for its content. */
const MAX_READ_BYTES = 64 * 2 ** 20;
/** `read` gives 50 KB at a time, and each page is a round trip. */
const MAX_REMOTE_PAGES = 40;

/** On Windows, Pi takes `/c/x`, `/mnt/c/x` and `/cygdrive/c/x` for `C:\x`. */
export function withDriveLetter(path: string): string {
  const [, drive, rest = ""] = /^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/([^\\]*))?$/i.exec(path) ?? [];
  return drive ? `${drive.toUpperCase()}:\\${rest.replaceAll("/", "\\")}` : path;
}

/** Follows Pi's own resolver, which is not exported. */
function absolutePath(spelled: string, cwd: string): string {
  const path = process.platform === "win32" ? withDriveLetter(spelled) : spelled;
  try {
    if (path.startsWith("file://")) return fileURLToPath(path);
  } catch {
    // Pi's own tool reports a bad URL to the model.
  }
  const inHome = path === "~" || path.startsWith("~/") || path.startsWith(`~${sep}`);
  return inHome ? join(homedir(), path.slice(1)) : resolve(cwd, path);
}

/** `realpath` for a file that may not exist yet, or may be a link to one that does not. */
async function followLinks(path: string, hopsLeft = MAX_LINK_HOPS): Promise<string> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const folder = await followLinks(dirname(path), hopsLeft);
  const link = hopsLeft > 0 ? await readlink(path).catch(() => undefined) : undefined;
  return link === undefined ? join(folder, basename(path)) : followLinks(resolve(folder, link), hopsLeft - 1);
}

/** The key is absolute, with links followed. It is empty for a call that was cut before its path. */
export async function locate(path: string, cwd: string): Promise<FileRef> {
  return { path, key: path && (await followLinks(absolutePath(path, cwd))) };
}

/** The path as globs see it: with forward slashes, and relative if it is inside the project. */
export function globPath(path: string, cwd: string): string {
  const absolute = absolutePath(path, cwd);
  const inProject = relative(cwd, absolute);
  return (inProject.split(sep)[0] === ".." || isAbsolute(inProject) ? absolute : inProject).replaceAll(sep, "/");
}

export const ABSENT = { base: "absent", exists: false, text: undefined };
const fingerprint = (data: string | Uint8Array) => createHash("sha256").update(data).digest("hex");

/** The file as it is now on this machine. */
export async function readLocal(file: FileRef): Promise<FileRef> {
  const stats = await stat(file.key).catch(() => undefined);
  // Reading a pipe or a device could wait for ever.
  if (!stats?.isFile()) return { ...file, ...ABSENT };
  const bytes = stats.size > MAX_READ_BYTES ? undefined : await readFile(file.key).catch(() => undefined);
  if (!bytes) return { ...file, exists: true, base: `${stats.size}:${stats.mtimeMs}`, text: undefined };
  return { ...file, exists: true, base: fingerprint(bytes), text: bytes.toString() };
}

/** Whether another extension provides this tool, which may then work on another machine. */
export const isReplaced = (pi: ExtensionAPI, tool: string) =>
  pi.getAllTools().some(({ name, sourceInfo }) => name === tool && sourceInfo.source !== "builtin");

/** The arguments of Pi's `write`, `edit` and `bash`. */
const KNOWN_ARGUMENTS = ["path", "content", "edits", "command", "timeout"];

/** Whether another extension's tool takes an argument that a draft would lose, such as `append`. */
export function takesMore(pi: ExtensionAPI, tool: string): boolean {
  if (!isReplaced(pi, tool)) return false;
  const schema = pi.getAllTools().find(({ name }) => name === tool)?.parameters;
  return toolShape(tool, schema).parameters.some((name) => !KNOWN_ARGUMENTS.includes(name));
}

async function readRemote(file: FileRef, ctx: ExtensionToolContext): Promise<FileRef> {
  const pages: string[] = [];
  for (let offset = 1; pages.length < MAX_REMOTE_PAGES; ) {
    const { isError, result } = await ctx.executeTool("read", { path: file.path, offset });
    const page = messageText(result);
    if (isError) return /ENOENT|no such file/i.test(page) ? { ...file, ...ABSENT } : file;
    const { truncation } = (result.details ?? {}) as ReadToolDetails;
    if (!truncation?.truncated) {
      const text = [...pages, page].join("\n");
      return { ...file, base: fingerprint(text), exists: true, text };
    }
    if (!truncation.outputLines) break;
    pages.push(truncation.content);
    offset += truncation.outputLines;
  }
  return { ...file, exists: true };
}

/** The file that `write` would replace. Behind another extension's `write`, only that extension's `read` can see it. */
export async function readTarget(pi: ExtensionAPI, file: FileRef, ctx: ExtensionToolContext): Promise<FileRef> {
  if (file.key === "") return file;
  if (!isReplaced(pi, "write")) return readLocal(file);
  return isReplaced(pi, "read") ? readRemote(file, ctx) : file;
}

/** Only a running tool can call `read`. So a plain write to a remote file is compared with its text as last seen. */
export function trackRemoteTexts(guard: Guard): ReadonlyMap<string, string> {
  const texts = new Map<string, string>();
  guard.on("tool_result", async ({ toolName, input, content, isError }, { cwd }) => {
    const fromTop = toolName === "read" && !(Number(input.offset) > 1) && !input.limit;
    const text = toolName === "write" ? input.content : fromTop && messageText({ content });
    if (!isError && typeof text === "string" && typeof input.path === "string" && isReplaced(guard.pi, "write"))
      texts.set((await locate(input.path, cwd)).key, text);
    return undefined;
  });
  return texts;
}
