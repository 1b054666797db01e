import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { WatchBudget } from "@pi-guards/guard-core/advice";
import { defineRecords } from "@pi-guards/pi-kit";
import { footer, unsentCard } from "./messages.ts";
import { type Fate, type LogLine, mostSevereFirst, type Note, type Totals } from "./note.ts";
import type { AdvisorGuard } from "./settings.ts";

type LogRecord = { notes: LogLine[]; cost: number; tokens?: number };
export type Log = ReturnType<typeof createLog>;

function mergeEqual(lines: readonly LogLine[]): LogLine[] {
  const merged = new Map<string, LogLine>();
  for (const line of lines) {
    const key = `${line.outcome} ${line.reason} ${line.severity} ${line.note}`;
    const known = merged.get(key);
    merged.set(key, known ? { ...known, count: (known.count ?? 1) + (line.count ?? 1) } : line);
  }
  return [...merged.values()];
}

const cardOf = ({ notes }: LogRecord) =>
  unsentCard(notes.filter(({ outcome }) => outcome === "shown").sort(mostSevereFirst));

/** Keeps every note's fate in the session, and the totals in the footer. */
export function createLog(guard: AdvisorGuard, budget: WatchBudget, isWatching: () => boolean) {
  const records = defineRecords<LogRecord>(guard.pi, { type: `${guard.name}:log`, version: 1, card: cardOf });
  const totals: Totals = { delivered: 0, dropped: 0, held: 0, shown: 0, cost: 0, tokens: 0 };
  let unsaved: Required<LogRecord> = { notes: [], cost: 0, tokens: 0 };

  function count({ notes, cost, tokens = 0 }: LogRecord): void {
    totals.cost += cost;
    totals.tokens += tokens;
    for (const line of notes) totals[line.outcome] += line.count ?? 1;
  }

  guard.on("session_start", (_event, ctx) => {
    Object.assign(totals, { delivered: 0, dropped: 0, held: 0, shown: 0, cost: 0, tokens: 0 });
    for (const record of records.read(ctx.sessionManager.getEntries())) count(record);
  });

  return {
    totals,
    /** Returns whether the note may be stale. */
    add({ note, severity, isStale: hasChanged }: Note, fate: Fate): boolean {
      const isStale = (fate.outcome === "delivered" || fate.outcome === "shown") && (hasChanged?.() ?? false);
      unsaved.notes.push({ note, severity, ...fate, ...(isStale && { isStale }) });
      if (fate.outcome === "delivered") guard.tally("advised");
      return isStale;
    },
    addUsage(cost: number, tokens: number): void {
      budget.recordCost(cost);
      budget.recordTokens(tokens);
      unsaved.cost += cost;
      unsaved.tokens += tokens;
    },
    /** Stores what was added as one entry, shows the user the notes that are theirs, and redraws the footer. */
    publish(ctx: ExtensionContext): void {
      const record = { ...unsaved, notes: mergeEqual(unsaved.notes) };
      unsaved = { notes: [], cost: 0, tokens: 0 };
      count(record);
      if (record.notes.length > 0 || record.tokens > 0) records.append(record);
      // Only the TUI draws an entry's card.
      const card = ctx.mode === "tui" ? undefined : cardOf(record);
      if (card) guard.notify(ctx, `${card.title}\n${card.body}`, "warning");
      const [text, ...shorter] = isWatching() ? footer(totals, budget.pause(false)) : [];
      guard.setStatus(ctx, text, ...shorter);
    },
    read: (entries: readonly SessionEntry[]): LogLine[] =>
      mergeEqual(records.read(entries).flatMap(({ notes }) => notes)),
  };
}
