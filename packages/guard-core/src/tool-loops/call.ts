import { sampleOf } from "../text/clip.ts";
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
  /** The host refused it without running it, as it does an invalid call. */
  refused?: boolean;
}

/** The effect of a `look` or an `edit` is plain from the call. A `command` or any `other` tool may do anything. */
export type CallKind = "look" | "edit" | "command" | "other";

const PATH = /^(?:file_?|absolute_)?path$/i;
const COMMAND = /^(?:command|cmd)$/;
const FIRST_LINE = /(?:"(?:offset|start\w*)":|\b(?=\d+,\d+p))(\d+)/;
const MANNER = /^(?:command|cmd|description|timeout.*)$/;
const OLD_TEXT = /^old_?(?:text|str|string)$/i;
const NEW_TEXT = /^new_?(?:text|str|string)$/i;
const LOOKING_TOOL = /^(?:read|view|grep|find|glob|ls)(?:_?files?)?$/i;
const EDITING_TOOL = /^(?:write|(?:multi_?)?edit|apply_patch)(?:_?(?:to_)?file)?$|replace/i;
const SHELL_EDIT =
  /\b(?:sed|perl) (?:-\w{1,4} )?-\w{0,3}i|\b(?:cat|echo|printf) [^\n;&|]{0,200}>>? ?(?!\/dev\/)[\w./~]|\.write\w*\(/;
const NUMBER_OR_ID = /[\da-f]{7}[\da-f-]*|\d+(?:\.\d+)?/g;
const IDLE_STATEMENT = /^\s*(?:(?:echo|true|:)(?:\s[^$`>|<*]*)?)?$/;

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

export const serializeCall = ({ name, args }: ToolCall) => `${name} ${canonicalJson(args)}`;

export function kindOf({ name, args }: ToolCall): CallKind {
  if (EDITING_TOOL.test(name) || textArgument(args, NEW_TEXT) !== undefined) return "edit";
  if (textArgument(args, COMMAND)) return "command";
  return LOOKING_TOOL.test(name) ? "look" : "other";
}

/** The call as a user would name it, such as `edit src/cart.js` or `bash npm test`. */
export function describeCall(call: ToolCall): string {
  const names = kindOf(call) === "command" ? [COMMAND] : [/^pattern$/, PATH];
  const subject = names.flatMap((name) => textArgument(call.args, name) || []).join(" ");
  return sampleOf(subject ? `${call.name} ${subject}` : serializeCall(call));
}

/** Whether the call is made of replacements that all pass `test`. */
function replaces({ args }: ToolCall, test: (oldText: string, newText: string) => boolean): boolean {
  const edits: unknown[] = isObject(args) && Array.isArray(args.edits) ? args.edits : [args];
  return edits.every((edit) => {
    const [oldText, newText] = [textArgument(edit, OLD_TEXT), textArgument(edit, NEW_TEXT)];
    return oldText !== undefined && newText !== undefined && test(oldText, newText);
  });
}

export type Intent = ReturnType<typeof intentOf>;

/** What a call says of itself, in any agent's argument names. */
export function intentOf(call: ToolCall) {
  const kind = kindOf(call);
  const command = kind === "command" ? textArgument(call.args, COMMAND)?.replace(/^[ \t]*#.*/gm, "") : undefined;
  const statements = command?.replace(/'[^']*'|"[^"$`]*"/g, "_").split(/;|(?<!>)&|\n/);
  const given = argumentsOf(call.args);
  const words = new Set(command?.match(/[^\s;&|]+/g));
  const path = textArgument(call.args, PATH);
  const args = command === undefined ? call.args : [...words, ...given.filter(([key]) => !MANNER.test(key)).sort()];
  const text = serializeCall({ name: call.name, args });
  const paths = [...words].filter((word) => /\w[./]\w/.test(word));
  const names = [call.name, ...given.flatMap(([key, value]) => (value ? [key] : []))];
  const texts = command === undefined ? given.map(([, value]) => value) : [command];
  return {
    kind,
    /** The same for one command under another comment or timeout, or with its own words appended once more. */
    key: hashText(text),
    /** The same for calls that differ only in their numbers and ids, unless those name another file in a path argument. */
    shape: hashText(text.replace(NUMBER_OR_ID, "") + path),
    /** The same for calls about one file, or the same paths and URLs. */
    places: hashText(path?.split(/[\\/]/).at(-1) ?? paths.join()),
    offset: Number(FIRST_LINE.exec(text)?.[1] ?? 0),
    words,
    /** `sed -i … && npm test` has made its edit even if it fails. */
    editsInShell: SHELL_EDIT.test(command ?? ""),
    /** It carries several lines of text, as an edit does under any tool's name. */
    carriesText: texts.some((value) => typeof value === "string" && value.trim().includes("\n")),
    /** A command of several statements may have done something before it failed. */
    isChain: (statements?.filter((statement) => !/^\s*(?:cd |$)/.test(statement)).length ?? 0) > 1,
    /** An edit that replaces text with itself, or a command of comments and `echo` alone. */
    doesNothing: statements?.every((statement) => IDLE_STATEMENT.test(statement)) ?? replaces(call, (a, b) => a === b),
    /** An edit that keeps its old text, and so adds more each time it is made. */
    inserts: replaces(call, (oldText, newText) => newText !== oldText && newText.includes(oldText)),
    ...statedWaitOf(command ?? "", names),
  };
}
