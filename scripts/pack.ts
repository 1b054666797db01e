// Builds the published packages and packs them into a folder: `npm run pack [folder]`.
// Always pnpm, never `npm pack`: only pnpm applies guard-core's publishConfig and adds the licence.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const destination = resolve(process.argv[2] ?? "tarballs");
const published = ["--filter", "./packages/*", "--filter", "!@pi-guards/pi-kit"];
const pnpm = (...args: string[]) =>
  execFileSync("pnpm", [...published, ...args], { stdio: ["ignore", "pipe", "inherit"] });

pnpm("build");
pnpm("pack", "--pack-destination", destination);
console.log(`Tarballs are in ${destination}`);
