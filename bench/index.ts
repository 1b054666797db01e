// npm run bench [-- [suite…] [--corpus folder]]
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import accuracy from "./accuracy.ts";
import advice from "./advice.ts";
import detector from "./detector.ts";
import cost from "./pi-cost.ts";
import memory from "./pi-memory.ts";
import turns from "./turns.ts";
import writes from "./writes.ts";

const SUITES = new Map(Object.entries({ detector, turns, writes, advice, cost, memory }));
const { values, positionals } = parseArgs({ allowPositionals: true, options: { corpus: { type: "string" } } });
const unknown = positionals.find((name) => !SUITES.has(name));
if (unknown) {
  console.error(`Unknown suite ${unknown}. Choose from ${[...SUITES.keys()].join(", ")}, or pass --corpus <folder>.`);
  process.exit(2);
}

execFileSync("pnpm", ["--filter", "@pi-guards/guard-core", "build"], { stdio: ["ignore", "ignore", "inherit"] });
if (values.corpus) await accuracy(values.corpus);
for (const name of positionals.length > 0 || values.corpus ? positionals : SUITES.keys()) await SUITES.get(name)?.();
