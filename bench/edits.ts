import { loadCore, median, rounded } from "./measure.ts";

const SIZES = { "20 KB": 250, "1 MB": 12_500, "10 MB": 125_000 };

const sampleFunction = (n: number) =>
  `function step${n}(input) {\n  const total = add(input, ${n});\n  return total;\n}\n\n`;

function cpuMs(task: () => unknown, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const start = process.cpuUsage();
    task();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return rounded(median(times));
}

export default async function run(): Promise<void> {
  const core = await loadCore();
  const table: Record<string, Record<string, number>> = {};
  for (const [size, functions] of Object.entries(SIZES)) {
    const before = Array.from({ length: functions }, (_, n) => sampleFunction(n)).join("");
    const line = `const total = add(input, ${functions - 1});`;
    const edit = (oldText: string) => [{ oldText, newText: oldText.replace("add", "sum") }];
    const after = before.replace(line, "add(");
    const runs = functions > 1000 ? 3 : 51;
    table[size] = {
      "exact edit": cpuMs(() => core.repairEdits(before, edit(line)), runs),
      repair: cpuMs(() => core.repairEdits(before, edit(`\t${line}\n\treturn total;`)), runs),
      "nearest lines": cpuMs(() => core.explainMiss(before, edit(`${line}\n  return result;`)), runs),
      "break check": cpuMs(() => core.findBreak({ path: "a.js", before, after }), runs),
    };
  }
  console.log("Help with edits, median CPU ms");
  console.table(table);
}
