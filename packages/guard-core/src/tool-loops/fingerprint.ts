import { hashText } from "../text/hash.ts";
import { type CompletedToolCall, commandOf, isObject, type ToolCall } from "./call.ts";

/** JSON with sorted keys, so that their order makes no difference. */
export function canonicalJson(value: unknown): string {
  const sortKeys = (_key: string, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return JSON.stringify(value, sortKeys) ?? "";
}

export const callKey = ({ name, args }: ToolCall) => hashText(`${name} ${canonicalJson(args)}`);

/** The same for one command under another timeout, description or opening comment. */
export function bareCallKey(call: ToolCall): number {
  const command = commandOf(call);
  if (command === undefined || !isObject(call.args)) return callKey(call);
  const lines = command.trim().split("\n");
  const bare = lines.slice(lines.findIndex((line) => !line.startsWith("#"))).join("\n");
  return callKey({ ...call, args: { ...call.args, command: bare, cmd: 0, timeout: 0, description: 0 } });
}

// What changes by itself between two runs. Any other number may be progress.
const NOISE = [
  // A date with a time, in any punctuation.
  /(?<!\d)20\d\d[-/]?\d\d[-/]?\d\d[T _-]\d\d[:_-]?\d\d(?:[:_-]?\d\d(?:[.,_]\d{1,9})?)?/g,
  // A time of day or a stopwatch, but not a file's line and column; Unix time.
  /\b\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?|(?<![\w:])\d\d?:\d\d(?:\.\d{1,9})?\b|\b1[5-9]\d{8}(?:\d{3}|\d{6}|\d{9}|\.\d{1,9})?\b/g,
  /\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:[.,]\d{1,9})? ?(?:(?:[nuµμm]?s|m?secs?|(?:milli)?seconds?|mins?|minutes?)\b|毫?秒)/g,
  /(?:(?:\b|_)pid|\bseed(?=\W{1,4}\d{4})|\(node|time|timestamp|took|latency|duration|elapsed)(?:_?(?:ms|s|secs?|seconds))?["'=: ]{1,4}\d[\d.]{0,20}/gi,
  // Pi names a new log file under every long output.
  /\bpi-[a-z]{1,12}-[\da-f]{8,32}\.log|\bat 0x[\da-f]{6,16}|(?:request|trace)[-_ ]?id["=: ]{1,4}[\w-]+/gi,
];
// A new id, port or temporary file in a success may be something created; in a failure it only names the attempt.
const ATTEMPT_ID =
  /\b(?:0x[\da-f]{6,16}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|tmp\.?\w{8,10}|(?:pytest-|go-build)\d{1,12}|(?:attempt|retry) #?\d{1,4}|(?:localhost|127\.0\.0\.1):[3-6]\d{4})\b/gi;

/** A result without its timestamps, durations and other noise. */
export function stableResult({ result, isError }: CompletedToolCall): string {
  const text = (typeof result === "string" ? result : canonicalJson(result)).replaceAll("\r\n", "\n");
  const stable = NOISE.reduce((rest, noise) => rest.replace(noise, "#"), text);
  return isError ? stable.replace(ATTEMPT_ID, "#") : stable;
}
