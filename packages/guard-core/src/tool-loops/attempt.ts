import { commandOf, isObject, isSamePath, pathOf, type ToolCall } from "./call.ts";
import { effectOf } from "./effect.ts";
import { callKey, canonicalJson } from "./fingerprint.ts";

/** Two attempts are alike if this share of their three-character pieces is common: a changed quote, word or indent. */
const MIN_SIMILARITY = 0.7;
const COMPARED_CHARS = 1000;
/** Flags, and the ways to trim or redirect a command's output. */
const TRIMMINGS = /(?<=\s)--?[a-z][\w-]*|\d?> ?(?:&\d|\/dev\/null)|\| ?(?:head|tail|cat)\b[-n \d]*/gi;
/** These say how to make a call, not what it is about. */
const TUNING_ARGUMENTS = ["path", "file_path", "offset", "limit", "timeout", "description"];

/** What is kept of a call to recognise another try at the same thing. */
export interface Attempt {
  name: string;
  callKey: number;
  path: string | undefined;
  isEdit: boolean;
  /** The words of its arguments, without a command's trimmings. */
  operands: Set<string>;
  /** The words of the paths and URLs among them. */
  places: Set<string>;
  pieces: Set<string>;
}

const wordsOf = (text: string) => new Set(text.match(/[\p{L}\p{N}]+/gu));

export function attemptOf(call: ToolCall): Attempt {
  // Values only: the keys are the same in every call, and would make short calls look alike.
  const values = isObject(call.args)
    ? Object.entries(call.args).flatMap(([key, value]) => (TUNING_ARGUMENTS.includes(key) ? [] : [value]))
    : [call.args];
  const text = values
    .map((value) => canonicalJson(value).slice(0, COMPARED_CHARS))
    .join(" ")
    .slice(0, 2 * COMPARED_CHARS)
    .replace(/\\[nrt]/g, " ");
  const compact = text.replace(/\s+/g, "");
  const subject = commandOf(call) ? text.replace(TRIMMINGS, " ") : text;
  return {
    name: call.name,
    callKey: callKey(call),
    path: pathOf(call),
    isEdit: effectOf(call) === "edit",
    operands: wordsOf(subject),
    places: wordsOf(subject.replace(/\S+/g, (word) => (word.includes("/") ? word : ""))),
    pieces: new Set(Array.from({ length: Math.max(0, compact.length - 2) }, (_, at) => compact.slice(at, at + 3))),
  };
}

const countCommon = (a: Set<string>, b: Set<string>) => [...a].filter((item) => b.has(item)).length;
/** How many words of the smaller set the other lacks. */
const countExchanged = (a: Set<string>, b: Set<string>) => Math.min(a.size, b.size) - countCommon(a, b);

/**
 * `same`: only flags, layout or added words differ. `related`: a word was exchanged, so this may be a new question
 * with the same answer, as in a search for a batch size that fits. Another file or URL is `different`.
 */
export function compareAttempts(a: Attempt, b: Attempt): "same" | "related" | "different" {
  if (a.name !== b.name || !isSamePath(a.path, b.path)) return "different";
  const exchanged = countExchanged(a.operands, b.operands);
  if (exchanged === 0) return "same";
  const alike = 2 * countCommon(a.pieces, b.pieces) >= MIN_SIMILARITY * (a.pieces.size + b.pieces.size);
  if (a.isEdit && a.path) return alike ? "same" : "related";
  if (countExchanged(a.places, b.places) > 0) return "different";
  return alike || (exchanged === 1 && countCommon(a.operands, b.operands) > 1) ? "related" : "different";
}
