// Installs the packages as users do, outside the checkout. Needs the npm registry.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { createSandbox, pinnedCli, runPi, startServer, until } from "@pi-guards/pi-kit/testing";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GUARDS, JOBS, WATCHER_SETTINGS } from "./jobs.ts";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "pi-guards-install-"));
const exec = async (command, args, options = {}) =>
  (await promisify(execFile)(command, args, { cwd: scratch, ...options })).stdout;
const tool = (name, ...args) => exec(join(root, "node_modules/.bin", name), args);
const npmInstall = (folder, ...specs) =>
  exec("npm", ["install", "--prefix", join(scratch, folder), "--ignore-scripts", "--prefer-offline", ...specs]);
const tarballOf = (name) =>
  join(
    scratch,
    readdirSync(scratch).find((file) => file.startsWith(`pi-guards-${name}-`)),
  );
const cliOf = (version) =>
  version === "pinned"
    ? pinnedCli
    : join(scratch, version, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");

beforeAll(async () => {
  await Promise.all([
    exec(process.execPath, ["scripts/pack.ts", scratch], { cwd: root }),
    ...["1.4.0", "1.5.0"].map((version) => npmInstall(version, `@earendil-works/pi-coding-agent@${version}`)),
  ]);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 120_000);

/** Runs `pi install` in a clean home, then hands `use` a function that runs one guard's job there. */
async function withInstalled(version, source, use) {
  const scripts = {};
  const forward = (model) => (request) => {
    const n = scripts.requests.filter((other) => other.model === model).length;
    scripts.requests.push(request);
    return typeof scripts[model] === "function" ? scripts[model](request, n) : scripts[model][n];
  };
  const server = await startServer({ main: forward("main"), watcher: forward("watcher") });
  const sandbox = createSandbox(server, { settings: WATCHER_SETTINGS });
  const cli = cliOf(version);
  // The user's own npm set-up, for the registry and its cache.
  const npm = { npm_config_userconfig: join(homedir(), ".npmrc"), npm_config_cache: join(homedir(), ".npm") };
  try {
    await exec(process.execPath, [cli, "install", source], {
      cwd: sandbox.cwd,
      env: { ...npm, ...process.env, ...sandbox.env, PI_OFFLINE: "" },
    });
    await use(async (guard) => {
      Object.assign(scripts, JOBS[guard].models, { requests: [] });
      rmSync(join(sandbox.cwd, "big.js"), { force: true });
      return { ...(await runPi({ cli, reuse: { server, sandbox } })), requests: scripts.requests };
    }, sandbox);
  } finally {
    await server.close();
    sandbox.remove();
  }
}

describe.concurrent("tarballs", () => {
  test.each([...GUARDS, "guard-core"])("%s holds built code and its papers, and passes publint", async (name) => {
    const files = (await exec("tar", ["tzf", tarballOf(name)]))
      .trim()
      .split("\n")
      .map((path) => path.replace("package/", ""));
    expect(files).toContain("dist/index.js");
    expect(files.filter((path) => !path.startsWith("dist/")).sort()).toEqual([
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    await tool("publint", "run", tarballOf(name), "--strict");
    await tool("attw", tarballOf(name), "--profile", "esm-only");
  });

  test.each(GUARDS)("%s is a Pi package that needs only Pi", async (name) => {
    const manifest = JSON.parse(await exec("tar", ["xzOf", tarballOf(name), "package/package.json"]));
    const code = await exec("tar", ["xzOf", tarballOf(name), "package/dist/index.js"]);
    expect(manifest.keywords).toContain("pi-package");
    expect(manifest.dependencies).toBeUndefined();
    expect(manifest.peerDependencies["@earendil-works/pi-coding-agent"]).toBe("*");
    for (const [imported] of code.matchAll(/@earendil-works\/[\w-]+/g))
      expect(manifest.peerDependencies).toHaveProperty([imported]);
  });

  test.each(["pinned", "1.5.0"].flatMap((version) => GUARDS.map((guard) => [guard, version])))(
    "%s alone does its job on Pi %s",
    (guard, version) =>
      withInstalled(version, `npm:@pi-guards/${guard}@file:${tarballOf(guard)}`, async (runJob, { agentDir }) => {
        expect(readdirSync(join(agentDir, "npm/node_modules/@pi-guards"))).toEqual([guard]);
        JOBS[guard].check(await runJob(guard));
      }),
  );

  // The checkout has a newer Pi of its own, which the built packages must not import.
  test.each([
    ["source", [root]],
    ["built packages", GUARDS.map((guard) => join(root, "packages", guard))],
  ])("an older Pi gets one clear message from the %s, and still answers", async (_name, extensions) => {
    const run = await runPi({ cli: cliOf("1.4.0"), extensions, models: { main: [{ text: "Hello." }] } });
    expect(run.stderr).toBe("pi-guards is inactive: it needs Pi 1.5.0 or newer, and this is 1.4.0. Update Pi.\n");
    expect([run.code, run.stdout]).toEqual([0, "Hello.\n"]);
  });
});

describe("the repository, from a git URL", () => {
  let daemon;
  let url;

  beforeAll(async () => {
    const repository = join(scratch, "served/owner/pi-guards");
    const generated = [".git", ".tools", "node_modules", "dist"];
    cpSync(root, repository, { recursive: true, filter: (path) => !generated.includes(basename(path)) });
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    for (const args of [["init"], ["add", "-A"], [...identity, "commit", "-m", "Snapshot"]])
      await exec("git", args, { cwd: repository });

    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const options = ["--export-all", "--listen=127.0.0.1", `--port=${port}`, `--base-path=${join(scratch, "served")}`];
    daemon = spawn("git", ["daemon", ...options], { stdio: "ignore", detached: true });
    url = `git://127.0.0.1:${port}/owner/pi-guards`;
    await until(() => exec("git", ["ls-remote", url]).catch(() => ""));
  });
  afterAll(() => process.kill(-daemon.pid));

  test.concurrent.each(["pinned", "1.5.0"])(
    "gives all three guards, or a chosen one, on Pi %s",
    (version) =>
      withInstalled(version, `git:${url}`, async (runJob, { agentDir }) => {
        for (const guard of GUARDS) JOBS[guard].check(await runJob(guard));

        const path = join(agentDir, "settings.json");
        const settings = JSON.parse(readFileSync(path, "utf8"));
        settings.packages = [{ source: settings.packages[0], extensions: ["packages/repetition-guard/**"] }];
        writeFileSync(path, JSON.stringify(settings));
        const run = await runJob("repetition-guard");
        JOBS["repetition-guard"].check(run);
        expect(JSON.stringify(run.requests)).not.toMatch(/write_draft|"model":"watcher"/);
      }),
    300_000,
  );
});

describe("the packed core", () => {
  const app = join(scratch, "app");
  const bundle = async (contents) => {
    const options = { stdin: { contents, resolveDir: app }, platform: "browser", format: "iife", globalName: "core" };
    return (await build({ ...options, bundle: true, write: false })).outputFiles[0].text;
  };

  beforeAll(async () => {
    mkdirSync(app);
    await npmInstall("app", tarballOf("guard-core"));
  });

  test("imports in plain Node, with types", async () => {
    const program = `import { createLoopDetector, type LoopVerdict } from "@pi-guards/guard-core";
      const verdict: LoopVerdict = createLoopDetector({ channel: "text" }).push("Let me see again. ".repeat(3000));
      // @ts-expect-error not a channel
      () => createLoopDetector({ channel: "audio" });
      console.log(verdict.level);`;
    writeFileSync(join(app, "main.mts"), program);
    await tool("tsc", "--strict", "--module", "nodenext", "--target", "es2023", join(app, "main.mts"));
    expect(await exec(process.execPath, [join(app, "main.mjs")])).toBe("loop\n");
  });

  test("bundles for the browser, and runs with no Node global", async () => {
    const core = runInNewContext(`${await bundle('export * from "@pi-guards/guard-core"')}; core`);
    expect(core.createLoopDetector({ channel: "text" }).push("Again. ".repeat(9000)).level).toBe("loop");
    expect(core.isSizeExempt("dist/a.js")).toBe(true);
  });

  const MARKS = {
    createLoopDetector: "function createLoopDetector",
    createToolLoopDetector: "function createToolLoopDetector",
    inspectWrite: "function inspectWrite",
    createAdviceGate: "stemmer",
    isSizeExempt: "picomatch",
  };
  test.each(Object.keys(MARKS))("importing %s leaves the others out", async (name) => {
    const code = await bundle(`export { ${name} } from "@pi-guards/guard-core"`);
    expect(Object.keys(MARKS).filter((other) => code.includes(MARKS[other]))).toEqual([name]);
  });
});
