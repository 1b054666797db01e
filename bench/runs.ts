import type { CompletedToolCall } from "@pi-guards/guard-core";
import { readCorpus } from "./corpus.ts";
import { type Core, loadCore, rounded } from "./measure.ts";

/** One line of a corpus file. docs/benchmarks.md describes the fields. */
interface Run {
  label: "loop" | "healthy";
  onset: number;
  calls: (CompletedToolCall & { batched?: boolean })[];
}

/** What a missed loop is taken to cost, and the cap on any other. */
const MAX_REDUNDANT_CALLS = 30;

function parseRun(line: string): Run {
  const run = JSON.parse(line);
  const isLabelled = run?.label === "healthy" || (run?.label === "loop" && Number.isInteger(run.onset));
  if (!isLabelled || !Array.isArray(run.calls)) throw new Error("a run needs calls, a label and, if a loop, an onset");
  return run;
}

function isInterrupted(core: Core, { calls }: Run): boolean {
  const steps: Run["calls"][] = [];
  for (const call of calls) if (!call.batched || !steps.at(-1)?.push(call)) steps.push([call]);
  const policy = core.createTurnLoopPolicy();
  return steps.some((step) => {
    if (policy.reviewReply({ text: "", calls: step }).action !== "allow") return true;
    for (const call of step) policy.reviewResult(call);
    return false;
  });
}

export default async function run(directory: string): Promise<void> {
  const core = await loadCore();
  const runs = readCorpus(directory, parseRun).map((run) => {
    const detector = core.createToolLoopDetector();
    return { ...run, at: run.calls.findIndex((call) => detector.record(call).level === "loop") };
  });
  const healthy = runs.filter(({ label }) => label === "healthy");
  const loops = runs.filter(({ label }) => label === "loop");
  const costs = loops
    .filter(({ at, onset }) => at < 0 || at >= onset)
    .map(({ at, onset }) => Math.min(at < 0 ? Infinity : at - onset + 1, MAX_REDUNDANT_CALLS));
  console.table({
    loops: loops.length,
    caught: loops.filter(({ at, onset }) => at >= onset).length,
    "redundant calls": rounded(costs.reduce((sum, cost) => sum + cost, 0) / costs.length),
    healthy: healthy.length,
    flagged: healthy.filter(({ at }) => at >= 0).length,
    "blocked or stopped": healthy.filter((run) => isInterrupted(core, run)).length,
  });
}
