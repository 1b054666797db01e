import type { CustomEntryDraft, ExtensionAPI, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type Card, renderCard } from "./card.ts";

export type Versioned<Data> = Data & { version: number };

/** One kind of session entry. Entries never reach the model. */
export interface Records<Data> {
  /** Stores an entry now, and emits it on `pi.events` under the same name. */
  append(data: Data): void;
  /** Emits the entry, and returns it for a `turn_end` or `agent_before_settle` result to store in order. */
  draft(data: Data): CustomEntryDraft;
  /** The entries of this kind, oldest first, in today's format. Those written by a newer release are left out. */
  read(entries: readonly SessionEntry[]): Versioned<Data>[];
}

export interface RecordsSpec<Data> {
  /** The entry's `customType` and its event name, such as `repetition-guard:intervention`. */
  type: string;
  version: number;
  /** For each older version, the step that turns its data into that of the next version. */
  migrations?: Record<number, (data: never) => object>;
  /** Shows the entry in the TUI. */
  card?: (data: Data) => Card | undefined;
}

export function defineRecords<Data extends object>(
  pi: ExtensionAPI,
  { type, version, migrations = {}, card }: RecordsSpec<Data>,
): Records<Data> {
  for (let older = 1; older < version; older++) {
    if (!migrations[older]) throw new Error(`${type} has no migration from version ${older}`);
  }

  function upgrade(stored: unknown): Versioned<Data> | undefined {
    const { version: storedAt = 0, ...data } = (stored ?? {}) as { version?: number };
    if (storedAt === version) return stored as Versioned<Data>;
    const migrate = storedAt < version && Number.isInteger(storedAt) ? migrations[storedAt] : undefined;
    return migrate && upgrade({ ...migrate(data as never), version: storedAt + 1 });
  }

  function announce(data: Data): Versioned<Data> {
    const record = { version, ...data };
    pi.events.emit(type, record);
    return record;
  }

  if (card) {
    pi.registerEntryRenderer(type, ({ data }, options, theme) => {
      const record = upgrade(data);
      const content = record && card(record);
      return content && renderCard(content, options, theme);
    });
  }

  return {
    append: (data) => pi.appendEntry(type, announce(data)),
    draft: (data) => ({ type: "custom", customType: type, data: announce(data) }),
    read: (entries) =>
      entries.flatMap((entry) =>
        entry.type === "custom" && entry.customType === type ? (upgrade(entry.data) ?? []) : [],
      ),
  };
}
