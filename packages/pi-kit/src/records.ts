import type { CustomEntryDraft, ExtensionAPI, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type Card, renderCard } from "./card.ts";

export type Versioned<Data> = Data & { version: number };

/** One kind of session entry. Entries never reach the model. */
export interface Records<Data> {
  /** Stores an entry now, and emits it on `pi.events` under the same name. */
  append(data: Data): void;
  /** Emits the entry, and returns it for a `turn_end` or `agent_before_settle` result to store in order. */
  draft(data: Data): CustomEntryDraft;
  /** The entries of this kind, oldest first. Those written by a newer release are left out. */
  read(entries: readonly SessionEntry[]): Versioned<Data>[];
}

export interface RecordsSpec<Data> {
  /** The entry's `customType` and its event name, such as `repetition-guard:intervention`. */
  type: string;
  version: number;
  /** Shows the entry in the TUI. */
  card?: (data: Data) => Card | undefined;
}

export function defineRecords<Data extends object>(
  pi: ExtensionAPI,
  { type, version, card }: RecordsSpec<Data>,
): Records<Data> {
  const isReadable = (data: unknown): data is Versioned<Data> =>
    (data as Partial<Versioned<Data>> | undefined)?.version === version;

  function announce(data: Data): Versioned<Data> {
    const record = { version, ...data };
    pi.events.emit(type, record);
    return record;
  }

  if (card) {
    pi.registerEntryRenderer(type, ({ data }, options, theme) => {
      const content = isReadable(data) ? card(data) : undefined;
      return content && renderCard(content, options, theme);
    });
  }

  return {
    append: (data) => pi.appendEntry(type, announce(data)),
    draft: (data) => ({ type: "custom", customType: type, data: announce(data) }),
    read: (entries) =>
      entries.flatMap((entry) =>
        entry.type === "custom" && entry.customType === type && isReadable(entry.data) ? [entry.data] : [],
      ),
  };
}
