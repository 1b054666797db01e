import { hashText } from "../text/hash.ts";
import { type Attempt, attemptOf, compareAttempts } from "./attempt.ts";
import { commandOf, isObject, isSamePath, pathOf, type ToolCall } from "./call.ts";

const MAX_FAILURES = 32;
// `grep`, `which` and `test` answer "no" this way, so different arguments are different questions.
const SILENT_FAILURE = /^\s*(?:\(no output\)\s*)?(?:(?:command )?exit(?:ed with)? (?:code|status):? \d+\s*)?$/i;
// The call never reached a tool, so what it was about makes no difference.
const ARGUMENT_ECHO = "\n\nReceived arguments:";
const UNKNOWN_TOOL = /^(?:Tool \S+ not found|Unknown tool)/i;

/** One error, and the latest of the calls that keep producing it. */
export interface Failure {
  attempt: Attempt;
  errorKey: number;
  /** Which other calls count as trying again. */
  retries: "identical" | "similar" | "any";
  times: number;
  /** The latest tries that were each the `same` as the one before, and not just `related`. */
  sameTimes: number;
}

/** An error without the parts that only quote the call. */
function causeOf(call: ToolCall, error: string): string {
  const echoAt = error.indexOf(ARGUMENT_ECHO);
  if (echoAt >= 0) return error.slice(0, echoAt).replace(/\d+/g, "#");
  const fileName = pathOf(call)?.split(/[\\/]/).at(-1);
  const command = commandOf(call)?.trim();
  if (!fileName) return command ? error.replaceAll(command, "#") : error;
  const offset = isObject(call.args) && typeof call.args.offset === "number" ? `${call.args.offset}` : undefined;
  return error.replace(/\S+/g, (word) => (word === offset || word.includes(fileName) ? "#" : word));
}

/** The same in any order of lines, since tests that run in parallel report in any order. */
const hashLines = (text: string) =>
  text.split("\n").reduce((sum, line) => (sum + (hashText(line.trim()) % 2 ** 52)) % 2 ** 52, 0);

function likenessOf(failure: Failure, attempt: Attempt): ReturnType<typeof compareAttempts> {
  if (failure.attempt.callKey === attempt.callKey) return "same";
  if (failure.retries === "similar") return compareAttempts(failure.attempt, attempt);
  return failure.retries === "any" && failure.attempt.name === attempt.name ? "same" : "different";
}

export const isRetryOf = (failure: Failure, call: ToolCall) => likenessOf(failure, attemptOf(call)) !== "different";

/** Counts how often each failure came back, whatever ran in between. */
export function createFailureLog() {
  let failures: Failure[] = [];
  return {
    add(call: ToolCall, error: string): Failure {
      const attempt = attemptOf(call);
      const errorKey = hashLines(causeOf(call, error));
      const withThisError = failures.filter((failure) => failure.errorKey === errorKey);
      const same = withThisError.find((failure) => likenessOf(failure, attempt) === "same");
      const earlier = same ?? withThisError.find((failure) => likenessOf(failure, attempt) === "related");
      const malformed = error.includes(ARGUMENT_ECHO) || UNKNOWN_TOOL.test(error);
      const failure: Failure = {
        attempt,
        errorKey,
        retries: malformed ? "any" : SILENT_FAILURE.test(error) ? "identical" : "similar",
        times: (earlier?.times ?? 0) + 1,
        sameTimes: same ? same.sameTimes + 1 : 1,
      };
      failures = [...failures.filter((other) => other !== earlier), failure].slice(-MAX_FAILURES);
      return failure;
    },
    /** A change may have cured any failure, except that of an edit to another file. */
    forgiveAfter(change: ToolCall): void {
      const path = pathOf(change);
      failures = failures.filter(({ attempt }) => attempt.isEdit && !isSamePath(attempt.path, path));
    },
    /** A call that now works is no longer failing, and neither is a tool that the model has now called properly. */
    forgiveCall({ name }: ToolCall, callKey: number): void {
      failures = failures.filter(({ attempt, retries }) =>
        retries === "any" ? attempt.name !== name : attempt.callKey !== callKey,
      );
    },
  };
}
