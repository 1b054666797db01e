// One line at the end of a run says what all the guards did in it.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { notify } from "./notify.ts";
import { defineRecords } from "./records.ts";
import { sessionState } from "./shared-state.ts";

/** What is counted, in the singular and the plural. */
const ACTS = {
  cut: ["loop cut", "loops cut"],
  corrected: ["tool loop warning", "tool loop warnings"],
  timedOut: ["command timed out", "commands timed out"],
  held: ["call held", "calls held"],
  repaired: ["call repaired", "calls repaired"],
  salvaged: ["write salvaged", "writes salvaged"],
  asked: ["second look", "second looks"],
  advised: ["note from the advisor", "notes from the advisor"],
};

export type Tallied = keyof typeof ACTS | "tokens" | "estimatedTokens";
type Counts = Partial<Record<Tallied, number>>;
/** By the name of the guard. */
type Receipt = { counts: Record<string, Counts> };

function describe(all: Counts[]): { acts: string; cost: string } {
  const sum = (kind: string) => all.reduce((total, counts) => total + (counts[kind as Tallied] ?? 0), 0);
  const acts = Object.entries(ACTS).flatMap(([kind, [one, many]]) =>
    sum(kind) > 0 ? `${sum(kind)} ${sum(kind) === 1 ? one : many}` : [],
  );
  const tokens = Math.round(sum("tokens") + sum("estimatedTokens"));
  const estimated = sum("estimatedTokens") > 0 ? " (estimated)" : "";
  return { acts: acts.join(", "), cost: tokens > 0 ? ` · ${tokens.toLocaleString("en")} tokens${estimated}` : "" };
}

/** Undefined if no guard acted. A watcher that only read the work has not. */
function receiptLine({ counts }: Receipt): string | undefined {
  const { acts, cost } = describe(Object.values(counts));
  return acts ? `pi-guards: ${acts}${cost}` : undefined;
}

export function createReceipt(pi: ExtensionAPI, name: string) {
  const records = defineRecords<Receipt>(pi, {
    type: "pi-guards:receipt",
    version: 1,
    card(receipt) {
      const title = receiptLine(receipt);
      return title ? { title, color: "muted" } : undefined;
    },
  });
  const own: { name: string; counts: Counts } = { name, counts: {} };
  const guardsOf = (ctx: ExtensionContext) => sessionState(ctx, "tallies", () => new Set<typeof own>());

  return {
    join: (ctx: ExtensionContext) => void guardsOf(ctx).add(own),
    tally(kind: Tallied, count = 1): void {
      if (count > 0) own.counts[kind] = (own.counts[kind] ?? 0) + count;
    },
    totals(ctx: ExtensionContext): string {
      const stored = records.read(ctx.sessionManager.getEntries()).map(({ counts }) => counts[name] ?? {});
      const { acts, cost } = describe([...stored, own.counts]);
      return `This session: ${acts || "no need to act"}${cost}.`;
    },
    /** Each guard calls this as a run settles. The one that was loaded last writes the receipt for all. */
    settle(ctx: ExtensionContext): void {
      const guards = [...guardsOf(ctx)];
      const active = guards.filter(({ counts }) => Object.keys(counts).length > 0);
      if (guards.at(-1) !== own || active.length === 0) return;
      const receipt = { counts: Object.fromEntries(active.map(({ name, counts }) => [name, counts])) };
      for (const guard of active) guard.counts = {};
      records.append(receipt);
      const line = receiptLine(receipt);
      if (line && !ctx.hasUI) notify(ctx, line);
    },
  };
}
