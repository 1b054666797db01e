// npm run bench [-- [suite…] [--corpus folder] [--runs folder] [--notes folder]]
// npm run bench -- live [--url server] [--model id] [--tasks file] [--prompts file]; docs/live.md has the rest
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import accuracy from "./accuracy.ts";
import advice from "./advice.ts";
import { scoreNotes, scoreShare } from "./advice-corpora.ts";
import detector from "./detector.ts";
import edits from "./edits.ts";
import live, { LIVE_OPTIONS } from "./live/index.ts";
import cost from "./pi-cost.ts";
import memory from "./pi-memory.ts";
import runs from "./runs.ts";
import turns from "./turns.ts";
import writes from "./writes.ts";

const SUITES = new Map(Object.entries({ detector, turns, writes, edits, advice, cost, memory }));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpus: { type: "string" }, runs: { type: "string" }, notes: { type: "string" }, ...LIVE_OPTIONS },
});
const unknown = positionals.find((name) => !SUITES.has(name) && name !== "live");
if (unknown) {
  console.error(
    `Unknown suite ${unknown}. Choose from ${[...SUITES.keys()].join(", ")} and live, or pass --corpus <folder>.`,
  );
  process.exit(2);
}

// It needs a model, so it runs only when named.
if (positionals.includes("live")) await live(values);
execFileSync("pnpm", ["--filter", "@pi-guards/guard-core", "build"], { stdio: ["ignore", "ignore", "inherit"] });
if (values.corpus) await accuracy(values.corpus);
if (values.runs) for (const score of [runs, scoreShare]) await score(values.runs);
if (values.notes) await scoreNotes(values.notes);
const isChosen = positionals.length > 0 || values.corpus || values.runs || values.notes;
for (const name of isChosen ? positionals : SUITES.keys()) await SUITES.get(name)?.();
