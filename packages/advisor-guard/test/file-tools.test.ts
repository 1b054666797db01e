import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { runFileTool } from "../src/watcher/file-tools.ts";

const home = mkdtempSync(join(tmpdir(), "advisor-files-"));
const use = (name, args, folder = "repo") =>
  runFileTool({ name, arguments: args }, join(home, folder), new AbortController().signal);

beforeAll(() => {
  const files = {
    "outside.txt": "key SECRET",
    "repo-twin/a.txt": "key SECRET",
    "repo/.gitignore": ".env\nbuild/\nvendor/\n*.pem\n",
    "repo/.env": "key SECRET",
    "repo/tracked.pem": "key SECRET",
    "repo/build/out.js": "key SECRET",
    "repo/vendor/lib/a.txt": "key SECRET",
    "repo/nested/.gitignore": "local.txt\n",
    "repo/nested/local.txt": "key SECRET",
    "repo/nested/open.txt": "key nested",
    "repo/src/:odd [名].txt": "one\r\nkey two\r\n",
    "repo/long.txt": "x".repeat(100_000),
    "repo/huge.txt": "x".repeat(2_000_001),
    "plain/a.txt": "no repository",
    "unversioned/.gitignore": ".env\n",
    "unversioned/.env": "key SECRET",
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), content);
  }
  for (const folder of ["repo", "repo/nested", "repo/vendor/lib"])
    execFileSync("git", ["init", "-q"], { cwd: join(home, folder) });
  execFileSync("git", ["add", "-f", "tracked.pem"], { cwd: join(home, "repo") });
  const links = {
    "out.txt": "../outside.txt",
    up: "..",
    "env.txt": ".env",
    built: "build",
    "ok.txt": "nested/open.txt",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(home, "repo", name));
});
afterAll(() => rmSync(home, { recursive: true }));

it.each(["../outside.txt", "../repo-twin/a.txt", join(home, "outside.txt"), "out.txt", "up/outside.txt"])(
  "refuses %s, which is outside",
  async (path) => {
    expect(await use("read", { path })).toEqual([expect.stringContaining("outside the working directory"), true]);
  },
);

it.each([
  ".env",
  "src/../.env",
  "env.txt",
  "tracked.pem",
  "build/out.js",
  "built/out.js",
  "vendor/lib/a.txt",
  "nested/local.txt",
  ".git/config",
])("refuses %s, which git ignores", async (path) => {
  expect(await use("read", { path })).toEqual([expect.stringContaining("git ignores"), true]);
});

it("reads other files, by odd names and through links that stay inside", async () => {
  expect(await use("read", { path: "src/:odd [名].txt", offset: 2 })).toEqual(["key two\n", false]);
  expect(await use("read", { path: join(home, "repo/ok.txt") })).toEqual(["key nested", false]);
});

it("lists and searches only what it may read", async () => {
  const [listing] = await use("ls", {});
  expect(listing).toContain("src/");
  expect(listing).not.toMatch(/\.env|build\/|\.pem|\.git\//);
  const [found] = await use("grep", { pattern: "key" });
  expect(found).toContain("src/:odd [名].txt:2: key two");
  expect(found).not.toContain("SECRET");
});

it("outside a repository, reads unless there are ignore rules that git cannot apply", async () => {
  expect(await use("read", { path: "a.txt" }, "plain")).toEqual(["no repository", false]);
  expect((await use("read", { path: ".env" }, "unversioned"))[1]).toBe(true);
});

it("bounds what it returns, and answers bad arguments with an error", async () => {
  expect((await use("read", { path: "long.txt" }))[0]).toMatch(/^x{8000}\n\[92000 characters left out/);
  for (const args of [{ path: "huge.txt" }, { path: "src" }, { path: 7 }, { path: "missing" }]) {
    expect((await use("read", args))[1]).toBe(true);
  }
});
