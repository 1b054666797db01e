// What the three guards together cost a Pi that is behaving well.
import type { PiOptions } from "@pi-guards/pi-kit/testing";
import { freshProse } from "../packages/guard-core/test/fixtures/streams.ts";
import { median } from "./measure.ts";
import { type Probe, type Setup, START_UP, withProbe } from "./pi-probe.ts";

const STREAMED: Setup[] = ["bare Pi", "three empty extensions", "a clone or git URL"];

/** Set-ups alternate, so that a slow spell of the machine hits them all. The first round only warms caches. */
export async function compare(title: string, { run }: Probe, setups: Setup[], rounds: number, options?: PiOptions) {
  const samples = new Map(setups.map((setup) => [setup, [] as Record<"ms" | "cpuMs", number>[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const setup of round % 2 ? setups : setups.toReversed()) {
      const sample = await run(setup, options);
      if (round > 0) samples.get(setup)?.push(sample);
    }
  }
  const cell = (setup: Setup, key: "ms" | "cpuMs") => {
    const [times = [], bare = []] = [setup, "bare Pi" as const].map((name) =>
      samples.get(name)?.map((one) => one[key]),
    );
    const growth = median(times.map((ms, round) => ms / (bare[round] ?? ms) - 1));
    return `${Math.round(median(times))} (${growth < 0 ? "" : "+"}${(100 * growth).toFixed(1)}%)`;
  };
  console.log(`${title}: median ms of ${rounds} rounds, and the median growth over bare Pi in the same round`);
  console.table(
    Object.fromEntries(setups.map((setup) => [setup, { wall: cell(setup, "ms"), CPU: cell(setup, "cpuMs") }])),
  );
}

export default async function run(): Promise<void> {
  let text = "";
  await withProbe(
    () => ({ text, chunk: 4, usage: { output: 1 } }),
    async (probe) => {
      await compare("Start-up", probe, [...STREAMED, "three npm packages", "the source"], 31, START_UP);
      text = freshProse(1e4);
      await compare("A 10 KB stream", probe, STREAMED, 11);
      text = freshProse(1e6);
      await compare("A 1 MB stream", probe, STREAMED, 9);
    },
  );
}
