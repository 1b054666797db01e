// The watcher's reads bypass every other extension's permission gate, so they get a strict one of their own.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { stepsWithin } from "../paths.ts";
import { toolText } from "./prompts.ts";

/** An error whose message is meant for the watcher. */
export class Refusal extends Error {}

/** Runs git, and gives its output unless it failed. Exit code 1 is git's "nothing matched". */
export function git(args: string[], cwd: string, signal: AbortSignal, input = ""): Promise<string | undefined> {
  return new Promise((done) => {
    const child = execFile("git", ["-c", "core.fsmonitor=false", ...args], { cwd, signal }, (error, stdout) => {
      const isUsable = !error || error.code === 1 || error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER";
      done(isUsable ? stdout : undefined);
    });
    child.stdin?.on("error", () => {}).end(input); // git may exit before reading
  });
}

function mayHaveIgnoreRules(directory: string): boolean {
  if ([".git", ".gitignore"].some((name) => existsSync(join(directory, name)))) return true;
  return dirname(directory) !== directory && mayHaveIgnoreRules(dirname(directory));
}

/** Those of `names` in `directory` that git does not ignore. If there may be rules and git cannot say, none. */
export async function withoutIgnored(directory: string, names: string[], signal: AbortSignal): Promise<string[]> {
  const input = names.map((name) => `./${name}\0`).join("");
  const output = await git(["check-ignore", "--no-index", "--stdin", "-z"], directory, signal, input);
  if (output === undefined && mayHaveIgnoreRules(directory)) return [];
  const ignored = new Set(output?.split("\0"));
  return names.filter((name) => name.toLowerCase() !== ".git" && !ignored.has(`./${name}`));
}

/** Returns the real path, or throws a `Refusal` if it, or the way to it, leaves `cwd` or is ignored. */
export async function confine(cwd: string, path: string, signal: AbortSignal): Promise<string> {
  const root = await realpath(cwd);
  const asked = resolve(cwd, path);
  const steps = stepsWithin(cwd, asked) ?? stepsWithin(root, asked);
  if (!steps) throw new Refusal(toolText.outside);

  // Each step is judged by the repository it is in, which for a submodule is not the root's.
  async function descend(names: string[]): Promise<string> {
    let directory = root;
    for (const name of names) {
      if ((await withoutIgnored(directory, [name], signal)).length === 0) throw new Refusal(toolText.ignored);
      directory = await realpath(join(directory, name));
      if (!stepsWithin(root, directory)) throw new Refusal(toolText.outside);
    }
    return directory;
  }

  const real = await descend(steps);
  return real === join(root, ...steps) ? real : descend(stepsWithin(root, real) ?? []);
}
