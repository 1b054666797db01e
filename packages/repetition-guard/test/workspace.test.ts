import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { watchWorkspace } from "../src/steps/workspace.ts";

/** Runs the commands in a new folder, and says what each one after the first did to it. */
async function effectsOf([setUp, ...commands], limits = { entries: 100, ms: 30_000 }) {
  const cwd = mkdtempSync(join(tmpdir(), "workspace-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  execSync(setUp, { cwd });
  const workspace = watchWorkspace(cwd, [join(cwd, "sessions")], limits);
  const effects = [];
  for (const command of commands) {
    await workspace.mark();
    execSync(command, { cwd });
    effects.push(await workspace.compare());
  }
  return effects;
}

test("any new state is a change, even one of the same size", async () => {
  const commands = ["echo 2 > a/b/n", "echo 3 >> a/b/n", "mv a/b/n a/m", "chmod +x a/m", "mkdir c", "rm a/m"];
  const effects = await effectsOf(["mkdir -p a/b .git; echo 1 > a/b/n", ...commands, "echo x > .git/HEAD"]);
  expect(effects).toEqual(Array(7).fill("changed"));
});

test("the same bytes again, an earlier state, caches and Pi's own files are no change", async () => {
  const setUp = "mkdir .git sessions node_modules env; touch env/pyvenv.cfg; echo 1 > n; mkfifo pipe; ln -s . self";
  const noise = ["echo 1 > n", "touch .git/index sessions/a node_modules/a env/a"];
  const effects = await effectsOf([setUp, ...noise, "echo 2 > n", "echo 1 > n", "echo 2 > n"]);
  expect(effects).toEqual(["same", "same", "changed", "same", "same"]);
});

test("past its limits it still sees a change near the top, and never says that there was none", async () => {
  const commands = ["mkdir deep; cd deep; touch a b c d e", "echo 1 > deep/e", "touch top"];
  expect(await effectsOf(commands, { entries: 4, ms: 30_000 })).toEqual(["unknown", "changed"]);
  expect(await effectsOf(["touch $(seq 2000)", "true"], { entries: 9999, ms: 0 })).toEqual(["unknown"]);
});
