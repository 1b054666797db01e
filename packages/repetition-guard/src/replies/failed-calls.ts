// Follows the latest calls, to tell a model that gives up after one has failed.
import type { ToolResultMessage } from "@earendil-works/pi-ai";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { Guard } from "@pi-guards/pi-kit";

interface Call {
  id: string;
  toolName: string;
  args: unknown;
  /** A call that is invalid, or that a gate or the user blocked, does not run. */
  ran?: boolean;
  /** The error, if it is an edit, a write or an invalid call that did nothing. */
  failure?: string | undefined;
  isError?: boolean;
}

/** Pi's own words for a call whose arguments it refuses. */
const INVALID = /^(?:Validation failed|Invalid arguments) for tool/;
/** Pi's own words for a change that landed, which an extension such as a linter may still mark as an error. */
const LANDED = /^Successfully (?:replaced|wrote)/m;
const FILE_ERROR = /\bE(?:NOENT|ACCES|PERM|ROFS|ISDIR|NOTDIR)\b/;
const MAX_REMEMBERED = 50;

const isChange = ({ toolName }: Call) => toolName === "edit" || toolName === "write";
const isRead = ({ toolName }: Call) => toolName === "read";
const isVoid = (call: Call) => call.failure !== undefined || (isRead(call) && call.isError);

function pathOf({ args }: Call): string | undefined {
  const { path } = (args ?? {}) as { path?: unknown };
  return typeof path === "string" ? path : undefined;
}

export function trackFailedCalls(guard: Guard) {
  /** The latest step, and those before it back to one that may have changed something. */
  let steps: Call[][] = [];
  let isStepOver = true;
  let latestFailed = false;
  let landed: Call[] = [];
  const readFiles = new Set<unknown>();
  const callOf = (toolCallId: string) => steps.at(-1)?.findLast(({ id }) => id === toolCallId);

  function hasFailed(call: Call, result: ToolResultMessage): boolean {
    if (!result.isError || LANDED.test(messageText(result))) return false;
    if (!call.ran) return INVALID.test(messageText(result)) || !guard.pi.getActiveTools().includes(call.toolName);
    // An edit that is sent twice fails because its work is done.
    const sent = JSON.stringify(call.args);
    return isChange(call) && !landed.some(({ args }) => JSON.stringify(args) === sent);
  }

  guard.on("turn_start", () => {
    isStepOver = true;
  });
  guard.on("tool_execution_start", ({ toolCallId: id, toolName, args }) => {
    if (isStepOver) steps = [...steps.slice(-MAX_REMEMBERED), []];
    isStepOver = false;
    steps.at(-1)?.push({ id, toolName, args });
  });
  guard.on("tool_result", ({ toolCallId }) => {
    const call = callOf(toolCallId);
    if (call) call.ran = true;
  });
  guard.on("message_end", ({ message }) => {
    if (message.role === "user") steps = [];
    const call = message.role === "toolResult" && callOf(message.toolCallId);
    if (!call) return;
    latestFailed = hasFailed(call, message);
    Object.assign(call, { isError: message.isError, failure: latestFailed ? messageText(message) : undefined });
    if (isRead(call)) readFiles.add(pathOf(call));
    else if (!latestFailed) steps = steps.slice(-1);
    if (!message.isError && isChange(call)) landed = [...landed.slice(1 - MAX_REMEMBERED), call];
  });

  /** The calls that the model gave up on: those of its last step, or changes that only reads have followed. */
  function givenUp() {
    const step = steps.findLast((calls) => calls.some((call) => call.failure !== undefined || !isRead(call))) ?? [];
    const failed = step.filter((call) => call.failure !== undefined && (step === steps.at(-1) || isChange(call)));
    return { failed, stepIsVoid: step.every(isVoid) };
  }

  return {
    /** Whether the result that has just ended is of a call that did nothing. */
    get latestFailed() {
      return latestFailed;
    },
    describe() {
      const { failed, stepIsVoid } = givenUp();
      const edited = failed.filter(({ toolName, failure = "" }) => toolName === "edit" && !FILE_ERROR.test(failure));
      const unreadFile = edited
        .map(pathOf)
        .find((path) => path && !readFiles.has(path) && guard.pi.getActiveTools().includes("read"));
      return { failedCalls: failed.map(({ toolName }) => toolName), stepIsVoid, unreadFile };
    },
    /** Call it once the model is to be asked. `voidCalls` are the ids of the latest steps that only failed. */
    take() {
      const voidCalls = steps.filter((step) => step.every(isVoid)).flatMap((step) => step.map(({ id }) => id));
      const wantsChange = givenUp().failed.some(isChange);
      steps = [];
      return { voidCalls, wantsChange };
    },
  };
}

export type GivenUp = ReturnType<ReturnType<typeof trackFailedCalls>["take"]>;
