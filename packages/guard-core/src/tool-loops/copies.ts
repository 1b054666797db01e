import { hashText } from "../text/hash.ts";
import { serializeCall, type ToolCall } from "./call.ts";

/** Two copies may be meant, as in two rolls of a die. */
const MIN_COPIES = 3;

/** Finds each call or batch that stands three or more times in a row, and returns all but its first copy. */
export function findCopies(calls: readonly ToolCall[]) {
  const keys = calls.length < MIN_COPIES ? [] : calls.map((call) => hashText(serializeCall(call)));
  const copies = new Set<number>();
  let times = 0;
  for (let start = 0; start < keys.length; start++) {
    for (let size = 1; start + size * MIN_COPIES <= keys.length && !copies.has(start); size++) {
      let end = start + size;
      while (end < keys.length && keys[end] === keys[end - size]) end++;
      if (end - start < size * MIN_COPIES) continue;
      for (let at = start + size; at < end; at++) copies.add(at);
      times = Math.max(times, Math.floor((end - start) / size));
    }
  }
  return { copies: calls.filter((_call, at) => copies.has(at)), times };
}
