import leven from "leven";
import { type Static, type TObject, type TSchema, Type } from "typebox";
import { Value } from "typebox/value";

export interface GuardSpec<Schema extends TObject> {
  /** The package's folder name; it prefixes entries and events, and names the flag. */
  name: string;
  /** The guard's key in Pi's settings.json. */
  settingsKey: string;
  /** Every field needs a `default`, or must be optional. Nested objects are validated field by field. */
  schema: Schema;
  /** For each setting that no longer exists, what to tell a user who still has it. */
  removedSettings?: Record<string, string>;
}

/** Up to two edits is a typo; anything further is another word. */
const MAX_TYPO_EDITS = 2;
const MAX_SHOWN_CHARS = 80;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isTypoOf = (word: string, name: string) => leven(word.toLowerCase(), name.toLowerCase()) <= MAX_TYPO_EDITS;
const show = (value: unknown) => JSON.stringify(value).slice(0, MAX_SHOWN_CHARS);

export function describeFault(schema: TSchema, value: unknown): string {
  const { enum: choices } = schema as { enum?: unknown[] };
  if (choices) return `must be one of ${choices.map(show).join(", ")}`;
  const [error] = Value.Errors(schema, value);
  if (!error?.instancePath) return error?.message ?? "is not valid";
  const [, key = ""] = error.instancePath.split("/");
  const item = (value as Record<string, unknown>)[key];
  return `has an item ${show(item)} that ${Type.IsArray(schema) ? describeFault(schema.items, item) : error.message}`;
}

function resolveGroup(schema: TObject, given: unknown, path: string, problems: string[]): Record<string, unknown> {
  if (given !== undefined && !isRecord(given)) {
    problems.push(`Setting ${path} must be an object, not ${show(given)}. Using the defaults.`);
  }
  const values = isRecord(given) ? given : {};
  const names = Object.keys(schema.properties);
  for (const key of Object.keys(values).filter((key) => !names.includes(key))) {
    const meant = names.find((name) => isTypoOf(key, name));
    const hint = meant ? `Did you mean ${meant}?` : `Known settings: ${names.join(", ")}.`;
    problems.push(`Unknown setting ${path}.${key} is ignored. ${hint}`);
  }
  return Object.fromEntries(
    Object.entries(schema.properties).map(([name, field]) => [
      name,
      resolveField(field, values[name], `${path}.${name}`, problems),
    ]),
  );
}

function resolveField(schema: TSchema, given: unknown, path: string, problems: string[]): unknown {
  if (Type.IsObject(schema)) return resolveGroup(schema, given, path, problems);
  if (given !== undefined && Value.Check(schema, given)) return given;
  const fallback = (schema as { default?: unknown }).default;
  if (given !== undefined) {
    const using = fallback === undefined ? "Using the default." : `Using the default, ${show(fallback)}.`;
    problems.push(`Setting ${path} is ${show(given)}, but ${describeFault(schema, given)}. ${using}`);
  }
  return fallback;
}

/** Reads one guard's section of Pi's settings. Each bad value is reported and falls back to its default alone. */
export function resolveSettings<Schema extends TObject>(
  schema: Schema,
  key: string,
  piSettings: object,
  removed: Record<string, string> = {},
) {
  const problems = Object.keys(piSettings)
    .filter((other) => other !== key && isTypoOf(other, key))
    .map((other) => `Unknown setting ${other} is ignored. Did you mean ${key}?`);
  let given = (piSettings as Record<string, unknown>)[key];
  for (const [name, advice] of Object.entries(removed)) {
    if (!isRecord(given) || !(name in given)) continue;
    problems.push(`Setting ${key}.${name} no longer exists, and is ignored. ${advice}`);
    const { [name]: _ignored, ...rest } = given;
    given = rest;
  }
  return { settings: resolveGroup(schema, given, key, problems) as Static<Schema>, problems };
}
