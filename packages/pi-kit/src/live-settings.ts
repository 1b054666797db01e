import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { TObject } from "typebox";
import { Value } from "typebox/value";
import { warnOnce } from "./notify.ts";
import { defineRecords } from "./records.ts";
import { describeFault, type GuardSpec, resolveSettings } from "./settings.ts";
import { parseSwitch } from "./switch.ts";

interface Field {
  type?: string;
  enum?: (string | boolean)[];
  items?: Field;
  description?: string;
  /** Marks text, or a list of it, that `set` may change. */
  live?: boolean;
}

const isLive = (field: Field) =>
  Boolean(field.live || (field.items ?? field).enum) || ["integer", "number", "boolean"].includes(field.type ?? "");

function parse(field: Field, text: string): unknown {
  if (field.items)
    return text === "none"
      ? []
      : text
          .toLowerCase()
          .split(/[\s,]+/)
          .filter(Boolean);
  if (field.live) return text === "none" ? "" : text;
  const choice = field.enum?.find((choice) => show(choice).toLowerCase() === text.toLowerCase());
  if (field.enum || field.type === "boolean") return choice ?? parseSwitch(text) ?? text;
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

function show(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return (Array.isArray(value) ? value.join(",") : String(value)) || "none";
}

export type LiveSettings = ReturnType<typeof createLiveSettings>;

/** A guard's settings: those of settings.json, under those changed in this session. */
export function createLiveSettings(pi: ExtensionAPI, spec: GuardSpec<TObject>) {
  const { name, settingsKey: key, schema } = spec;
  // A record with no value goes back to settings.json.
  const records = defineRecords<{ name: string; value?: unknown }>(pi, { type: `${name}:setting`, version: 1 });
  const fields = new Map(
    Object.entries(schema.properties as Record<string, Field>).filter(
      ([id, field]) => id !== "enabled" && isLive(field),
    ),
  );
  let configured: Record<string, unknown> = resolveSettings(schema, key, {}).settings;
  const values = { ...configured };
  const describe = (id: string) => `${id}: ${show(values[id])}`;

  return {
    /** Always the same object, so whoever holds it sees each change. */
    values,
    load(ctx: ExtensionContext): void {
      const { settings, problems } = resolveSettings(schema, key, pi.getSettings(), spec.removedSettings);
      for (const problem of problems) warnOnce(ctx, problem);
      configured = settings;
      Object.assign(values, configured);
      for (const { name: id, value } of records.read(ctx.sessionManager.getEntries())) {
        const field = fields.get(id);
        if (field) values[id] = Value.Check(field, value) ? value : configured[id];
      }
    },
    /** What may follow `set`. */
    completions: () =>
      [...fields].flatMap(([id, { enum: choices, type, description }]) => [
        { text: id, description },
        ...(choices ?? (type === "boolean" ? ["on", "off"] : [])).map((choice) => ({ text: `${id} ${show(choice)}` })),
      ]),
    /** Carries out `set [name [value | default]]`, and returns what to tell the user. */
    set(argument: string): string | { problem: string } {
      const [, word = "", text = ""] = argument.match(/^([^\s=]*)[\s=]*(.*)$/s) ?? [];
      if (!argument) return [...fields.keys()].map(describe).join("\n");
      const [id, field] = [...fields].find(([id]) => id.toLowerCase() === word.toLowerCase()) ?? [];
      if (!id || !field) return { problem: `Cannot set ${word} here. Choose from: ${[...fields.keys()].join(", ")}.` };
      if (!text) return `${describe(id)}. ${field.description ?? ""}`;
      const value = text.toLowerCase() === "default" ? undefined : parse(field, text);
      if (value !== undefined && !Value.Check(field, value)) {
        const fault = field.type === "boolean" ? "must be on or off" : describeFault(field, value);
        return { problem: `${id} ${fault}. It stays ${show(values[id])}.` };
      }
      values[id] = value ?? configured[id];
      records.append({ name: id, value });
      return `${id} is ${show(values[id])} for this session.`;
    },
  };
}
