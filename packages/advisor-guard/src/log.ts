import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { ADVICE_SEVERITIES, type Advice } from "@pi-guards/guard-core/advice";
import { defineRecords } from "@pi-guards/pi-kit";
import { unsentCard } from "./messages.ts";
import type { AdvisorGuard } from "./settings.ts";

export type Fate =
  | { outcome: "delivered"; reason: "boundary" | "wake" | "tool" }
  | { outcome: "dropped"; reason: "junk" | "filler" | "repeat" | "reworded" | "superseded" }
  | { outcome: "held"; reason: "over-budget" }
  | { outcome: "shown"; reason: "late" | "queue-full" | "reset" | "tool-failed" };

/** What became of a note. `count` stands for that many equal lines, and `earlier` is the note it rewords. */
export type LogLine = Advice & Fate & { count?: number; earlier?: string; isStale?: boolean };

export interface Totals {
  delivered: number;
  dropped: number;
  shown: number;
  cost: number;
}

interface LogRecord {
  notes: LogLine[];
  cost: number;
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
  const rank = (line: LogLine) => ADVICE_SEVERITIES.indexOf(line.severity);
  return unsentCard(notes.filter((line) => line.outcome === "shown").sort((a, b) => rank(b) - rank(a)));
}

/** Keeps every note's fate in the session, and only the totals in memory. */
export function createLog(guard: AdvisorGuard) {
  const records = defineRecords<LogRecord>(guard.pi, { type: `${guard.name}:log`, version: 1, card: cardOf });
  const noTotals = (): Totals => ({ delivered: 0, dropped: 0, shown: 0, cost: 0 });
  let totals = noTotals();
  let unsaved: LogRecord = { notes: [], cost: 0 };

  function count({ notes, cost }: LogRecord): void {
    totals.cost += cost;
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
    addCost(cost: number): void {
      unsaved.cost += cost;
    },
    /** Stores what was added as one entry, and shows the user the notes that are theirs. */
    save(ctx: ExtensionContext): void {
      if (unsaved.notes.length === 0 && unsaved.cost === 0) return;
      const record = { notes: mergeEqual(unsaved.notes), cost: unsaved.cost };
      unsaved = { notes: [], cost: 0 };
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
