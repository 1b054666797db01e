// Finds out whether a command changed anything in the working directory.
import { createHash } from "node:crypto";
import { fstatSync } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";

const LIMITS = { entries: 20_000, ms: 1000 };
/** A larger file is known by its size and time alone. */
const MAX_READ_BYTES = 1_000_000;
const MAX_STATES = 256;
const FILES_AT_ONCE = 32;
/** Some file systems keep times this coarsely. */
const CLOCK_SLACK_MS = 2000;
/** These mark a folder of caches or installed packages. */
const CACHE_MARKS = ["CACHEDIR.TAG", "pyvenv.cfg"];
/** The rest of `.git` changes when nothing has, as when a branch is checked out again. */
const GIT_STATE = ["HEAD", "refs", "packed-refs"];

/** `digest` is undefined if time ran out. Without `whole`, it covers only the entries nearest the top. */
type State = { digest?: string; whole: boolean };

export interface Workspace {
  /** Call before the commands run. */
  mark(): Promise<void>;
  /** What has happened since the last look. Going back to a state seen before is no change. */
  compare(): Promise<"changed" | "same" | "unknown">;
}

/** `ignored` lists the absolute paths that Pi itself writes to. */
export function watchWorkspace(root: string, ignored: readonly (string | undefined)[], limits = LIMITS): Workspace {
  const since = Date.now() - CLOCK_SLACK_MS;
  // Pi's own output may be redirected to a file here.
  const outputs = [1, 2].map((descriptor) => fstatSync(descriptor));
  const seen = new Set<string>();
  let last: State = { whole: false };

  /** By content where it is recent, so that a build that writes the same bytes again has changed nothing. */
  async function stampOf(path: string): Promise<string> {
    const file = await lstat(path);
    if (outputs.some(({ dev, ino }) => dev === file.dev && ino === file.ino)) return "";
    const isRead = file.isFile() && file.ctimeMs >= since && file.size <= MAX_READ_BYTES;
    if (!isRead) return `${file.mode} ${file.size} ${file.mtimeMs}`;
    return `${file.mode} ${createHash("sha1")
      .update(await readFile(path))
      .digest("hex")}`;
  }

  async function walk(signal: AbortSignal): Promise<State> {
    const hash = createHash("sha1");
    const folders = [root];
    let room = limits.entries;
    for (const folder of folders) {
      const found = await readdir(folder, { withFileTypes: true }).catch(() => []);
      if (folder !== root && found.some(({ name }) => CACHE_MARKS.includes(name))) continue;
      const entries = found
        .filter(({ name }) => (basename(folder) === ".git" ? GIT_STATE.includes(name) : name !== "node_modules"))
        .map((entry) => ({ path: join(folder, entry.name), isFolder: entry.isDirectory() }))
        .filter(({ path }) => !ignored.includes(path))
        .sort((a, b) => (a.path < b.path ? -1 : 1));
      const taken = entries.slice(0, room);
      room -= taken.length;
      for (let at = 0; at < taken.length; at += FILES_AT_ONCE) {
        if (signal.aborted) return { whole: false };
        const stamps = taken.slice(at, at + FILES_AT_ONCE).map(async ({ path, isFolder }) => {
          if (isFolder) folders.push(path);
          return `${path} ${isFolder ? "" : await stampOf(path).catch(() => "unreadable")}\n`;
        });
        hash.update((await Promise.all(stamps)).join(""));
      }
      if (taken.length < entries.length) return { digest: hash.digest("hex"), whole: false };
    }
    return { digest: hash.digest("hex"), whole: true };
  }

  /** Returns whether the state is one never seen before. */
  async function look(): Promise<boolean> {
    const signal = AbortSignal.timeout(limits.ms);
    const timeUp = new Promise<State>((resolve) => signal.addEventListener("abort", () => resolve({ whole: false })));
    last = await Promise.race([walk(signal), timeUp]);
    if (!last.digest || seen.has(last.digest)) return false;
    if (seen.size >= MAX_STATES) seen.clear();
    seen.add(last.digest);
    return true;
  }

  return {
    mark: async () => void (await look()),
    async compare() {
      const before = last;
      if ((await look()) && before.digest) return "changed";
      return before.whole && last.whole ? "same" : "unknown";
    },
  };
}
