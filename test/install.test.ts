// Installs the packages as users do, outside the checkout. Needs the npm registry.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { createSandbox, pinnedCli, runPi, runTui, startServer, until } from "@pi-guards/pi-kit/testing";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GUARDS, JOBS, WATCHER_SETTINGS } from "./jobs.ts";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "pi-guards-install-"));
const repository = join(scratch, "served/owner/pi-guards");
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

/** What a clone would hold if the working tree were built and committed, and its tarballs. */
async function buildSnapshot() {
  const pnpm = (cwd, ...args) => exec("pnpm", args, { cwd });
  const ignored = [".git", ".tools", "node_modules", "dist"];
  cpSync(root, repository, { recursive: true, filter: (path) => !ignored.includes(basename(path)) });
  await exec(process.execPath, [join(root, "scripts/bundle.ts"), "--out", repository]);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "-A"], [...identity, "commit", "-m", "Snapshot"]])
    await exec("git", args, { cwd: repository });
  const core = join(root, "packages/guard-core");
  await pnpm(core, "build");
  for (const folder of [core, ...GUARDS.map((guard) => join(repository, "packages", guard))])
    await pnpm(folder, "pack", "--pack-destination", scratch);
}

beforeAll(async () => {
  await Promise.all([
    buildSnapshot(),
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
  const npm = {
    npm_config_userconfig: join(homedir(), ".npmrc"),
    npm_config_cache: join(homedir(), ".npm"),
    npm_config_prefer_offline: "true",
  };
  try {
    await exec(process.execPath, [cli, "install", source], {
      cwd: sandbox.cwd,
      env: { ...npm, ...process.env, ...sandbox.env, PI_OFFLINE: "" },
    });
    await use(
      async (guard, options) => {
        Object.assign(scripts, JOBS[guard].models, { requests: [] });
        rmSync(join(sandbox.cwd, "big.js"), { force: true });
        return { ...(await runPi({ ...options, cli, reuse: { server, sandbox } })), requests: scripts.requests };
      },
      sandbox,
      server,
    );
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
    const papers = files.filter((path) => !/^(dist\/|bundle\/|index\.ts$|screenshot\.png$)/.test(path));
    expect(papers.sort()).toEqual(["CHANGELOG.md", "LICENSE", "README.md", "package.json"]);
    await tool("publint", "run", tarballOf(name), "--strict");
  });

  test.each(GUARDS)("%s is a Pi package that needs only Pi", async (name) => {
    const manifest = JSON.parse(await exec("tar", ["xzOf", tarballOf(name), "package/package.json"]));
    const code = await exec("tar", ["xzOf", tarballOf(name), "package/index.ts"]);
    expect(manifest.keywords).toContain("pi-package");
    expect(manifest.dependencies).toBeUndefined();
    expect(manifest.peerDependencies["@earendil-works/pi-coding-agent"]).toBe("*");
    for (const [imported] of code.matchAll(/@earendil-works\/[\w-]+/g))
      expect(manifest.peerDependencies).toHaveProperty([imported]);
  });

  test.each(GUARDS)("%s alone does its job on the oldest Pi supported", (guard) =>
    withInstalled("1.5.0", `npm:@pi-guards/${guard}@file:${tarballOf(guard)}`, async (runJob, { agentDir }) => {
      expect(readdirSync(join(agentDir, "npm/node_modules/@pi-guards"))).toEqual([guard]);
      JOBS[guard].check(await runJob(guard));
    }),
  );

  // The checkout has a newer Pi of its own, which the bundles must not import.
  test("an older Pi gets one clear message, and still answers", async () => {
    const run = await runPi({ cli: cliOf("1.4.0"), extensions: [root], models: { main: [{ text: "Hello." }] } });
    expect(run.stderr).toBe("pi-guards is inactive: it needs Pi 1.5.0 or newer, and this is 1.4.0. Update Pi.\n");
    expect([run.code, run.stdout]).toEqual([0, "Hello.\n"]);
  });
});

describe.concurrent("a fresh clone", () => {
  const clone = async (name) => {
    await exec("git", ["clone", repository, name]);
    return join(scratch, name);
  };

  test("needs no set-up, names its guards in pi config, and works beside a second install", async () =>
    withInstalled("pinned", await clone("fresh"), async (runJob, sandbox, server) => {
      for (const guard of GUARDS) JOBS[guard].check(await runJob(guard));
      await runTui({ reuse: { server, sandbox }, args: ["config"], ready: "index.ts" }, async ({ screen }) => {
        for (const guard of GUARDS) expect(screen()).toContain(`${guard}/index.ts`);
      });
      const extensions = GUARDS.map((guard) => join(repository, "packages", guard));
      JOBS["write-coach"].check(await runJob("write-coach", { extensions }));
      const run = await runJob("repetition-guard", { extensions, prompt: "/runaway off" });
      expect([run.stderr, run.requests]).toEqual(["repetition-guard is off.\n", []]);
    }));

  test("shows an update after /reload", async () => {
    const folder = join(await clone("updated"), "packages/repetition-guard");
    const bundle = join(folder, "bundle/guard.cjs");
    const run = await runPi({
      mode: "rpc",
      extensions: [folder],
      agentFiles: {
        "extensions/reload.ts":
          'export default (pi) => pi.registerCommand("again", { handler: (_, c) => c.reload() });',
      },
      async drive({ ask }) {
        await ask("/runaway off");
        writeFileSync(bundle, readFileSync(bundle, "utf8").replaceAll("Usage:", "Fresh:"));
        for (const message of ["/again", "/runaway what"]) await ask(message);
      },
    });
    expect(run.stdout).toContain("Fresh: /runaway");
  });
});

describe("the repository, from a git URL", () => {
  let daemon;
  let url;

  beforeAll(async () => {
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

  test(
    "gives all three guards, or a chosen one",
    () =>
      withInstalled("pinned", `git:${url}`, async (runJob, { agentDir }) => {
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

  const areas = globSync("*/**/index.ts", { cwd: join(root, "packages/guard-core/src") }).map(dirname);

  test("has types that resolve for every subpath", () =>
    tool("attw", tarballOf("guard-core"), "--profile", "esm-only", "--entrypoints", ".", ...areas));

  test("imports in plain Node, with types", async () => {
    const program = `import { createLoopDetector, type LoopVerdict } from "@pi-guards/guard-core";
      const verdict: LoopVerdict = createLoopDetector({ channel: "text" }).push("Let me see again. ".repeat(3000));
      // @ts-expect-error not a channel
      () => createLoopDetector({ channel: "audio" });
      for (const area of ${JSON.stringify(areas)}) await import("@pi-guards/guard-core/" + area);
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
