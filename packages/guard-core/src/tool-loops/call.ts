import { hashText } from "../text/hash.ts";
import { statedWaitOf } from "./pacing.ts";

/** `args` is any JSON value. */
export type ToolCall = { name: string; args: unknown };

export interface CompletedToolCall extends ToolCall {
  /** Text, or any JSON value. */
  result: unknown;
  isError?: boolean;
  /** How long it ran, if timed. */
  seconds?: number;
  /** What it did to the working directory, if the host looked. `unknown`: not all could be seen. */
  workspace?: "changed" | "same" | "unknown";
}

const PATH = /^(?:file_?|absolute_)?path$/i;
const COMMAND = /^(?:command|cmd)$/;
const FIRST_LINE = /(?:"(?:offset|start\w*)":|\b(?=\d+,\d+p))(\d+)/;
const MANNER = /^(?:command|cmd|description|timeout.*)$/;
const OLD_TEXT = /^old_?(?:text|str|string)$/i;
const NEW_TEXT = /^new_?(?:text|str|string)$/i;
const EDITING_TOOL = /^(?:write|(?:multi_?)?edit|apply_patch)(?:_?(?:to_)?file)?$|replace/i;
const SHELL_EDIT =
  /\b(?:sed|perl) (?:-\w{1,4} )?-\w{0,3}i|\b(?:cat|echo|printf) [^\n;&|]{0,200}>>? ?[\w.]|\.write\w*\(/;
const IDLE_STATEMENT = /^\s*(?:(?:echo|printf|true|:)(?:\s[^$`>|<*]*)?)?$/;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const argumentsOf = (args: unknown) => (isObject(args) ? Object.entries(args) : []);

function textArgument(args: unknown, name: RegExp): string | undefined {
  const value = argumentsOf(args).find(([key]) => name.test(key))?.[1];
  if (Array.isArray(value)) return value.join(" ");
  return typeof value === "string" ? value : undefined;
}

/** JSON with sorted keys. */
export function canonicalJson(value: unknown): string {
  const sortKeys = (_key: string, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return JSON.stringify(value, sortKeys) ?? "";
}

export const textOf = ({ name, args }: ToolCall) => `${name} ${canonicalJson(args)}`;

function doesNothing({ args }: ToolCall, command: string | undefined): boolean {
  const statements = command?.replace(/'[^']*'|"[^"$`]*"/g, "_").split(/[;&\n]/);
  if (statements) return statements.every((statement) => IDLE_STATEMENT.test(statement));
  const edits: unknown[] = isObject(args) && Array.isArray(args.edits) ? args.edits : [args];
  return edits.every((edit) => (textArgument(edit, OLD_TEXT) ?? 0) === textArgument(edit, NEW_TEXT));
}

export type Intent = ReturnType<typeof intentOf>;

/** What a call says of itself, in any agent's argument names. */
export function intentOf(call: ToolCall) {
  const edits = EDITING_TOOL.test(call.name) || textArgument(call.args, NEW_TEXT) !== undefined;
  const command = ((!edits && textArgument(call.args, COMMAND)) || undefined)?.replace(/^[ \t]*#.*/gm, "");
  const given = argumentsOf(call.args);
  const words = new Set(command?.match(/[^\s;&|]+/g));
  const path = textArgument(call.args, PATH);
  const args = command === undefined ? call.args : [...words, ...given.filter(([key]) => !MANNER.test(key)).sort()];
  const text = textOf({ name: call.name, args });
  const paths = [...words].filter((word) => /\w[./]\w/.test(word));
  const names = [call.name, ...given.flatMap(([key, value]) => (value ? [key] : []))];
  return {
    /** The same for one command under another comment or timeout, or with its own words appended once more. */
    key: hashText(text),
    /** The same for calls about one file, or the same paths and URLs. */
    places: hashText(path?.split(/[\\/]/).at(-1) ?? paths.join()),
    /** The same for one text under any offset and limit. */
    source: !edits && (path || command) && hashText(text.replace(/\d+/g, "") + (path ?? paths)),
    offset: Number(FIRST_LINE.exec(text)?.[1] ?? 0),
    timeout: Number(given.find(([key]) => key.startsWith("timeout"))?.[1]) || 0,
    edits,
    words,
    /** For want of a look at the files: `sed -i … && npm test` has made its edit even if it fails. */
    editsInShell: SHELL_EDIT.test(command ?? ""),
    /** An edit that replaces text with itself, or a command of comments and `echo` alone. */
    doesNothing: doesNothing(call, command),
    ...statedWaitOf(command ?? "", names),
  };
}
