// Preloaded into Pi by the benchmarks. Reports CPU time at exit, and the live heap when signalled.
import { appendFileSync } from "node:fs";

const report = (line) => appendFileSync(`${process.env.HOME}/probe.jsonl`, `${JSON.stringify(line)}\n`);

report({ pid: process.pid });
process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  report({ cpuMs: (user + system) / 1000 });
});
process.on("SIGUSR2", async () => {
  // Finalizers and array buffers are freed a while after the collection that finds them.
  for (let round = 0; round < 4; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  report({ heapMb: (heapUsed + arrayBuffers) / 2 ** 20 });
});
