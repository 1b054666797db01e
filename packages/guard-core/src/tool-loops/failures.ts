import { isObject, pathOf, type ToolCall } from "./call.ts";
import { effectOf } from "./effect.ts";
import { canonicalJson } from "./fingerprint.ts";

/** Two attempts are one if this share of their three-character pieces is common: a changed flag, quote or indent. */
const MIN_SIMILARITY = 0.7;
const COMPARED_CHARS = 1000;
const MAX_FAILURES = 32;
// `grep`, `which` and `test` answer "no" this way, so different arguments are different questions.
const SILENT_FAILURE = /^\s*(?:\(no output\)\s*)?(?:(?:command )?exit(?:ed with)? (?:code|status):? \d+\s*)?$/i;

/** One error, and the latest of the similar calls that keep producing it. */
export interface Failure {
  name: string;
  path: string | undefined;
  isEdit: boolean;
  errorKey: number;
  callKey: number;
  /** Absent if only the identical call counts. */
  pieces: Set<string> | undefined;
  times: number;
}

function piecesOf({ args }: ToolCall): Set<string> {
  // Values only: the keys are the same in every call, and would make short calls look alike.
  const values = isObject(args) ? Object.values(args) : [args];
  const text = values.map((value) => canonicalJson(value).slice(0, COMPARED_CHARS)).join("");
  const compact = text.slice(0, 2 * COMPARED_CHARS).replace(/\s+|\\[nrt]/g, "");
  return new Set(Array.from({ length: Math.max(0, compact.length - 2) }, (_, at) => compact.slice(at, at + 3)));
}

export function isRetryOf(failure: Failure, call: ToolCall, callKey: number): boolean {
  if (failure.callKey === callKey) return true;
  if (!failure.pieces || failure.name !== call.name || failure.path !== pathOf(call)) return false;
  const pieces = piecesOf(call);
  const common = [...failure.pieces].filter((piece) => pieces.has(piece)).length;
  return 2 * common >= MIN_SIMILARITY * (pieces.size + failure.pieces.size);
}

/** Counts how often each failure came back, whatever ran in between. */
export function createFailureLog() {
  let failures: Failure[] = [];
  return {
    add(call: ToolCall, callKey: number, error: string, errorKey: number): Failure {
      const earlier = failures.find((failure) => failure.errorKey === errorKey && isRetryOf(failure, call, callKey));
      const failure = {
        name: call.name,
        path: pathOf(call),
        isEdit: effectOf(call) === "edit",
        errorKey,
        callKey,
        pieces: SILENT_FAILURE.test(error) ? undefined : piecesOf(call),
        times: (earlier?.times ?? 0) + 1,
      };
      failures = [...failures.filter((other) => other !== earlier), failure].slice(-MAX_FAILURES);
      return failure;
    },
    /** A change may have cured any failure, except that of an edit to another file. */
    forgiveAfter(change: ToolCall): void {
      const path = pathOf(change);
      failures = failures.filter((failure) => failure.isEdit && failure.path !== path);
    },
    /** A call that now works is no longer failing. */
    forgiveCall(callKey: number): void {
      failures = failures.filter((failure) => failure.callKey !== callKey);
    },
  };
}
