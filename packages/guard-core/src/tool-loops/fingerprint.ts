import { type CompletedToolCall, isObject, type ToolCall } from "./call.ts";

/** Two independent FNV-1a style hashes, 53 bits in all, so that history holds numbers and not whole results. */
export function hashText(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** JSON with sorted keys, so that their order makes no difference. */
export function canonicalJson(value: unknown): string {
  const sortKeys = (_key: string, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return JSON.stringify(value, sortKeys) ?? "";
}

export const callKey = ({ name, args }: ToolCall) => hashText(`${name} ${canonicalJson(args)}`);

// What changes by itself between two runs. Any other number may be progress.
const TIME_STAMP =
  /\b(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?|\b1[5-9]\d{8}(?:\d{3}|\.\d{1,9})?\b/g;
const DURATION =
  /\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:[.,]\d{1,9})? ?(?:(?:[nuµm]?s|secs?|(?:milli)?seconds?|mins?|minutes?)\b|毫?秒)/g;
const LABELLED_NOISE = /\b(?:pid|node|duration(?:_?ms)?|elapsed(?:_?ms)?)["=: ]{1,4}\d[\d.]{0,20}/gi;
// A new id in a success may be something created; in a failure it only names the attempt.
const ATTEMPT_ID =
  /\b(?:0x[\da-f]{6,16}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\b|(?:request|trace)[-_ ]?id["=: ]{1,4}[\w-]+/gi;

/** A result without its timestamps, durations and process ids. */
export function stableResult({ result, isError }: CompletedToolCall): string {
  const text = (typeof result === "string" ? result : canonicalJson(result)).replaceAll("\r\n", "\n");
  const stable = text.replace(TIME_STAMP, "#").replace(DURATION, "#").replace(LABELLED_NOISE, "#");
  return isError ? stable.replace(ATTEMPT_ID, "#") : stable;
}
