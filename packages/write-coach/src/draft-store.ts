import type { ExtensionAPI, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Draft, DraftState } from "@pi-guards/guard-core/writes";
import { defineRecords } from "@pi-guards/pi-kit";

type Drafts = DraftState["drafts"];
type Fields = Omit<Draft, "parts" | "chars" | "newlines">;

/** One change to a file's draft. It holds only the text it adds, so storage is linear in the text generated. */
interface DraftRecord {
  key: string;
  closed?: true;
  /** How many parts stay, counted from the end if negative. Absent: all of them. */
  keep?: number;
  add?: readonly string[];
  /** A stretch to take out of the first parts. */
  remove?: { at: number; chars: number };
  /** A field that is `null` is unset. */
  set?: { [Name in keyof Fields]?: Fields[Name] | null };
}

type FirstRecord = Fields & { key: string; op: string; text: string; at: number; chars: number } & {
  expected?: string;
  from?: "call" | "commit";
  closing?: object;
};

/** Version 1 kept the start of a cut line beside the text, and each append replaced it. It becomes the last part. */
function fromFirstVersion({ key, op, text, expected = "", from, closing, ...old }: FirstRecord): DraftRecord {
  // The model was not asked for an anchor then, so white space alone must not be held against it.
  const cutLine = expected.trim() === "" ? "" : expected;
  const end = cutLine ? "cut" : from || closing ? "closed" : "open";
  const { path, base, edit = null } = old;
  if (op === "open")
    return { key, keep: 0, add: [text, cutLine], set: { path, base, edit, end, held: from ? "call" : null } };
  if (op === "append") return { key, keep: -1, add: [text, cutLine], set: { end } };
  if (op === "remove") return { key, remove: { at: old.at, chars: old.chars } };
  return op === "close" ? { key, closed: true } : { key, set: op === "rebase" ? { base } : {} };
}

function recordOf(key: string, before: Draft | undefined, after: Draft | undefined): DraftRecord {
  if (!after) return { key, closed: true };
  const names = ["path", "base", "end", "edit", "held", "aside", "warned"] as const;
  const changed = names.filter((name) => after[name] !== before?.[name]);
  const differs = after.parts.findIndex((part, index) => part !== before?.parts[index]);
  const keep = differs === -1 ? after.parts.length : differs;
  const set = Object.fromEntries(changed.map((name) => [name, after[name] ?? null]));
  return { key, keep, add: after.parts.slice(keep), set };
}

function replay(records: readonly DraftRecord[]): Drafts {
  const open = new Map<string, { parts: string[]; fields: object }>();
  for (const { key, closed, keep, add = [], remove, set } of records) {
    const draft = open.get(key) ?? { parts: [], fields: {} };
    draft.parts = [...draft.parts.slice(0, keep), ...add];
    if (remove) {
      const text = draft.parts.splice(0, draft.parts.length - 1).join("");
      draft.parts.unshift(text.slice(0, remove.at) + text.slice(remove.at + remove.chars));
    }
    Object.assign(draft.fields, set);
    if (closed || draft.parts.length === 0) open.delete(key);
    else open.set(key, draft);
  }
  const entries = [...open].map(([key, { parts, fields }]) => {
    const text = parts.join("");
    const set = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    return [key, { ...set, parts, chars: text.length, newlines: text.split("\n").length - 1 }];
  });
  return Object.fromEntries(entries);
}

/** Drafts as entries of the session, so that each branch has its own. */
export function createDraftStore(pi: ExtensionAPI) {
  const migrations = { 1: fromFirstVersion };
  const records = defineRecords<DraftRecord>(pi, { type: "write-coach:draft", version: 2, migrations });
  return {
    load: (branch: readonly SessionEntry[]) => replay(records.read(branch)),
    /** Returns whether anything differed. */
    save(before: Drafts, after: Drafts): boolean {
      const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
      for (const key of changed) records.append(recordOf(key, before[key], after[key]));
      return changed.length > 0;
    },
  };
}
