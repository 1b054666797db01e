// Runs a command with the project's toolchain, setting up whatever is missing. Needs only Node 20.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = { ...process.env };

const run = (command, args, stdio = "inherit") => spawnSync(command, args, { cwd: root, env, stdio }).status ?? 1;
// Set-up reports on stderr, so that stdout holds only the command's own output.
const setUp = (command, args) => run(command, args, ["ignore", 2, 2]) === 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 22 || (major === 22 && minor < 19)) {
  const prefix = join(root, ".tools", "node");
  const installed =
    existsSync(join(prefix, "bin", "node")) ||
    setUp("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=24"]);
  if (!installed) fail(`Pi needs Node 22.19 or newer, and this is ${process.version}. Install it, or micromamba.`);
  env.PATH = join(prefix, "bin") + delimiter + env.PATH;
}

const pnpm = ["-y", packageManager];
if (!setUp("npx", [...pnpm, "install", "--frozen-lockfile"])) fail("Installing the dependencies failed.");
process.exit(run("npx", [...pnpm, "exec", ...process.argv.slice(2)]));
