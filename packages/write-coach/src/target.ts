import { createHash } from "node:crypto";
import { readFile, readlink, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The file that a call names. */
export interface Target {
  /** As the model spelled it. */
  path: string;
  /** The same for every spelling: absolute, with links followed. */
  key: string;
}

/** Stands for the file of a call that was cut before its path arrived. */
export const UNNAMED: Target = { path: "", key: "" };

/** Linux gives up on a chain of links at the same length. */
const MAX_LINK_HOPS = 40;
/** A larger file is not read; its size and time stand in for its content. */
const MAX_READ_BYTES = 64 * 2 ** 20;

/** Follows Pi's own resolver, which is not exported. */
function absolutePath(path: string, cwd: string): string {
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

export async function locate(path: string, cwd: string): Promise<Target> {
  return path === "" ? UNNAMED : { path, key: await followLinks(absolutePath(path, cwd)) };
}

/** The path as globs see it: with forward slashes, and relative if it is inside the project. */
export function globPath(path: string, cwd: string): string {
  const absolute = absolutePath(path, cwd);
  const inProject = relative(cwd, absolute);
  return (inProject.split(sep)[0] === ".." || isAbsolute(inProject) ? absolute : inProject).replaceAll(sep, "/");
}

export function fingerprint(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A file as it is now. `base` differs whenever its bytes do; `text` is absent if there is none to read. */
export interface Snapshot {
  base: string;
  text?: string;
}

export async function snapshot({ key }: Target): Promise<Snapshot> {
  const stats = await stat(key).catch(() => undefined);
  // Reading a pipe or a device could wait for ever.
  if (!stats?.isFile()) return { base: "absent" };
  const bytes = stats.size > MAX_READ_BYTES ? undefined : await readFile(key).catch(() => undefined);
  return bytes ? { base: fingerprint(bytes), text: bytes.toString() } : { base: `${stats.size}:${stats.mtimeMs}` };
}
