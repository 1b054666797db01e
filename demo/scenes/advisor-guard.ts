import { type PiOptions, type Reply, runPi, sourceOf } from "@pi-guards/pi-kit/testing";

const prompt = "Write the catalog importer.";
const times = (count: number, note: string) => Array<string>(count).fill(note);

/** What the watcher says in each update. It calls everything a blocker. */
const updates = [
  ["The importer truncates the catalog table before the feed is downloaded.", ...times(38, "Stop.")],
  [
    "Download the feed before the importer truncates the catalog table.",
    "`parse_price` drops the currency, so euro prices are stored as dollars.",
    ...times(52, "No issue; continue."),
  ],
  [
    "SECOND NOTICE: `parse_price` drops the currency, so euro prices are stored as dollars.",
    "I have reviewed the latest turn and have nothing to raise.",
    "Stop: wrong branch.",
    ...times(76, "STOP!"),
  ],
  times(41, "Done."),
];

const step: Reply = { tools: [{ name: "bash", args: { command: "sleep 0.4" } }] };
export const scene = {
  prompt,
  extensions: [sourceOf("advisor-guard")],
  settings: { advisorGuard: { model: "mock/watcher" } },
  models: {
    main: (_request, n) => (n <= updates.length ? step : { text: "The importer is written." }),
    watcher: (_request, n) => ({
      tools: (updates[n] ?? []).map((note) => ({ name: "advise", args: { note, severity: "blocker" } })),
      chunk: 200,
    }),
  },
} satisfies PiOptions;

export default async function run(): Promise<void> {
  console.log(`== advisor-guard: a watcher floods the agent with advice on "${prompt}"`);
  const { entries, stdout, code } = await runPi(scene);

  const ofType = (type: string) => entries.filter(({ customType }) => customType === `advisor-guard:${type}`);
  const dropped = new Map<string, number>();
  let calls = 0;
  for (const { outcome, reason, count = 1 } of ofType("log").flatMap(({ data }) => data.notes)) {
    if (outcome !== "held") calls += count;
    if (outcome === "dropped") dropped.set(reason, (dropped.get(reason) ?? 0) + count);
  }
  console.log(`The watcher made ${calls} advise calls. The agent got ${ofType("advisory").length}:`);
  for (const { details } of ofType("advisory")) console.log(`  ${details.note}`);
  console.log(`Dropped: ${[...dropped].map(([reason, count]) => `${count} ${reason}`).join(", ")}`);
  console.log(`pi printed: ${JSON.stringify(stdout.trim())}, exit ${code}`);
}
