import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { defineRecords } from "@pi-guards/pi-kit";
import { unsentCard } from "./messages.ts";
import { type LogLine, mostSevereFirst, type Totals } from "./note.ts";
import type { AdvisorGuard } from "./settings.ts";

interface LogRecord {
  notes: LogLine[];
  cost: number;
  /** Absent in entries from before tokens were counted. */
  tokens?: number;
}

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

function cardOf({ notes }: LogRecord) {
  return unsentCard(notes.filter((line) => line.outcome === "shown").sort(mostSevereFirst));
}

/** Keeps every note's fate in the session, and only the totals in memory. */
export function createLog(guard: AdvisorGuard) {
  const records = defineRecords<LogRecord>(guard.pi, { type: `${guard.name}:log`, version: 1, card: cardOf });
  const noTotals = (): Totals => ({ delivered: 0, dropped: 0, shown: 0, cost: 0, tokens: 0 });
  let totals = noTotals();
  let unsaved: Required<LogRecord> = { notes: [], cost: 0, tokens: 0 };

  function count({ notes, cost, tokens = 0 }: LogRecord): void {
    totals.cost += cost;
    totals.tokens += tokens;
    for (const line of notes) if (line.outcome !== "held") totals[line.outcome] += line.count ?? 1;
  }

  guard.on("session_start", (_event, ctx) => {
    totals = noTotals();
    for (const record of records.read(ctx.sessionManager.getEntries())) count(record);
  });

  return {
    totals: (): Readonly<Totals> => totals,
    add(line: LogLine): void {
      unsaved.notes.push(line);
    },
    addUsage(cost: number, tokens: number): void {
      unsaved.cost += cost;
      unsaved.tokens += tokens;
    },
    /** Stores what was added as one entry, and shows the user the notes that are theirs. */
    save(ctx: ExtensionContext): void {
      if (unsaved.notes.length === 0 && unsaved.tokens === 0) return;
      const record = { ...unsaved, notes: mergeEqual(unsaved.notes) };
      unsaved = { notes: [], cost: 0, tokens: 0 };
      count(record);
      records.append(record);
      // Only the TUI draws an entry's card.
      const card = ctx.mode === "tui" ? undefined : cardOf(record);
      if (card) guard.notify(ctx, `${card.title}\n${card.body}`, "warning");
    },
    read: (entries: readonly SessionEntry[]): LogLine[] =>
      mergeEqual(records.read(entries).flatMap(({ notes }) => notes)),
  };
}
