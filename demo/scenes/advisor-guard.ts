import { type PiOptions, type Reply, runPi, sourceOf, until } from "@pi-guards/pi-kit/testing";

const prompt = "Write the catalog importer.";
const times = (count: number, note: string) => Array<string>(count).fill(note);

const TRUNCATES = "importer.py truncates the catalog table before the feed is downloaded.";
const CURRENCY = "`parse_price` drops the currency, so euro prices are stored as dollars.";

/** What the watcher says in each review. It calls everything a blocker. */
const reviews = [
  [TRUNCATES, ...times(38, "Stop.")],
  ["Download the feed before importer.py truncates the catalog table.", CURRENCY, ...times(52, "No issue; continue.")],
  [`SECOND NOTICE: ${CURRENCY}`, "I have nothing to raise.", "You skipped the tests.", ...times(76, "STOP!")],
  times(41, "Done."),
];

const commands = ["touch importer.py", "echo def parse_price", "echo ready"];
let reviewsAsked = 0;

export const scene = {
  prompt,
  extensions: [sourceOf("advisor-guard")],
  settings: { advisorGuard: { model: "mock/watcher" } },
  route: ({ model, tools }) => (model === "watcher" && !tools?.length ? "judge" : undefined),
  models: {
    async main(_request, n): Promise<Reply> {
      // A real model takes this long anyway.
      await until(() => reviewsAsked >= Math.min(n, commands.length));
      if (n > commands.length) return { text: "The importer is written." };
      return { tools: [{ name: "bash", args: { command: commands[n] ?? "ls" } }], waitMs: 400 };
    },
    watcher(_request, n) {
      reviewsAsked = n + 1;
      const tools = (reviews[n] ?? []).map((note) => ({ name: "advise", args: { note, severity: "blocker" } }));
      return { tools, chunk: 200 };
    },
    judge: [{ text: "1: repeat" }, { text: "1: filler\n2: new" }],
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
