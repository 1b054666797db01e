// A model's calls can do anything, so Pi runs under bubblewrap.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Sandbox } from "@pi-guards/pi-kit/testing";

/** The same for every run, since Pi's prompt names the working directory. */
const HOME = "/tmp/task";
const COMMAND_SECONDS = 60;
const RUN_MS = 3_600_000;

/** The shell for a model's commands and a task's check. It has no network. */
export const SHELL = `${HOME}/shell`;

const SHELL_SCRIPT = `#!/bin/sh
exec timeout ${COMMAND_SECONDS} bwrap --dev-bind / / --unshare-net --cap-drop ALL bash "$@"
`;

/** Runs a program on a read-only machine, where the user's home, /tmp and /run are empty and only the sandbox is writable. */
export function runConfined(sandbox: Sandbox, argv: string[], env: Record<string, string> = {}) {
  const shell = join(sandbox.home, "shell");
  writeFileSync(shell, SHELL_SCRIPT, { mode: 0o755 });
  const needed = [join(import.meta.dirname, "../.."), dirname(dirname(process.execPath))];
  const jail = [
    ["--ro-bind", "/", "/", "--dev", "/dev", "--unshare-pid", "--proc", "/proc", "--die-with-parent", "--new-session"],
    ...[homedir(), "/tmp", "/run"].map((path) => ["--tmpfs", path]),
    ...needed.map((path) => ["--ro-bind", path, path]),
    ["--bind", sandbox.home, HOME, "--ro-bind", shell, SHELL, "--chdir", `${HOME}/project`],
  ].flat();
  const inside = { ...sandbox.env, HOME, PI_CODING_AGENT_DIR: `${HOME}/agent`, ...env };
  return new Promise<{ ok: boolean; stdout: string; stderr: string }>((done) => {
    const options = { env: inside, timeout: RUN_MS };
    const child = execFile("bwrap", [...jail, ...argv], options, (error, stdout, stderr) =>
      done({ ok: !error, stdout: stdout.trim(), stderr: stderr.trim() || (error?.message ?? "") }),
    );
    child.stdin?.end();
  });
}
