// Follows the calls of the latest step, to tell a model that gives up after one has failed.
import type { ToolResultMessage } from "@earendil-works/pi-ai";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import type { Guard } from "@pi-guards/pi-kit";

interface Call {
  toolName: string;
  args: unknown;
  /** A call that is invalid, or that a gate or the user blocked, does not run. */
  ran?: boolean;
}

/** Pi's own words for a call whose arguments it refuses. */
const INVALID = /^(?:Validation failed|Invalid arguments) for tool/;
const MAX_REMEMBERED_CHANGES = 50;

const isChange = ({ toolName }: Call) => toolName === "edit" || toolName === "write";

function pathOf({ args }: Call): string | undefined {
  const { path } = (args ?? {}) as { path?: unknown };
  return typeof path === "string" ? path : undefined;
}

export function trackFailedCalls(guard: Guard) {
  const newStep = () => ({ calls: new Map<string, Call>(), results: 0, failed: [] as Call[], isOver: false });
  let step = newStep();
  let latestFailed = false;
  let landed: Call[] = [];
  const readFiles = new Set<unknown>();

  function hasFailed(call: Call, result: ToolResultMessage): boolean {
    if (!result.isError) return false;
    if (!call.ran) return INVALID.test(messageText(result)) || !guard.pi.getActiveTools().includes(call.toolName);
    // An edit that is sent twice fails because its work is done.
    const sent = JSON.stringify(call.args);
    return isChange(call) && !landed.some(({ args }) => JSON.stringify(args) === sent);
  }

  guard.on("turn_start", () => {
    step.isOver = true;
  });
  guard.on("tool_execution_start", ({ toolCallId, toolName, args }) => {
    if (step.isOver) step = newStep();
    step.calls.set(toolCallId, { toolName, args });
  });
  guard.on("tool_result", ({ toolCallId }) => {
    const call = step.calls.get(toolCallId);
    if (call) call.ran = true;
  });
  guard.on("message_end", ({ message }) => {
    if (message.role === "user") step = newStep();
    const call = message.role === "toolResult" && step.calls.get(message.toolCallId);
    if (!call) return;
    step.results++;
    latestFailed = hasFailed(call, message);
    if (latestFailed) step.failed.push(call);
    if (call.toolName === "read") readFiles.add(pathOf(call));
    if (!message.isError && isChange(call)) landed = [...landed.slice(1 - MAX_REMEMBERED_CHANGES), call];
  });

  return {
    /** Whether the result that has just ended is of a call that did nothing. */
    get latestFailed() {
      return latestFailed;
    },
    describe() {
      const edited = step.failed.filter(({ toolName }) => toolName === "edit").map(pathOf);
      const unreadFile = edited.find(
        (path) => path && !readFiles.has(path) && guard.pi.getActiveTools().includes("read"),
      );
      const failedCalls = step.failed.map(({ toolName }) => toolName);
      return { failedCalls, stepIsVoid: step.failed.length === step.results, unreadFile };
    },
    /** Call it once the model has been asked about the step. */
    forget() {
      step = newStep();
    },
  };
}
