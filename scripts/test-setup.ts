// Bundles the current source once for all end-to-end tests: Pi starts faster, and they run what users get.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

export function setup(): void {
  const folder = join(import.meta.dirname, "../node_modules/.cache/pi-guards");
  execFileSync(process.execPath, [join(import.meta.dirname, "bundle.ts"), "--out", folder], { stdio: "inherit" });
  process.env.PI_GUARDS_BUILD ??= folder;
}
