import { isObject, stringArgument, type ToolCall } from "./call.ts";

/** `look` cannot have changed anything, `edit` changes a file, `act` may have changed anything. */
export type Effect = "look" | "edit" | "act";

const LOOKING_TOOL = /^(?:read|grep|find|ls|glob|view|list|search|get)(?:$|_)/i;
const EDITING_TOOL = /^(?:write|edit|multi_?edit|apply_patch|replace)(?:$|_file)/i;
const LOOKING_COMMAND =
  /^(?:cd|ls|cat|head|tail|grep|rg|wc|pwd|echo|which|stat|file|tree|diff|sort|true|sed -n|find(?!.* -(?:delete|exec))|git (?:status|diff|log|show|blame|grep))(?:\s|$)/;
const WRITES_OUTPUT = />(?![&>]| ?\/dev\/null)|\$\(|`/;
const SLEEP_COMMAND = /\b(?:start-)?sleep (?:-s(?:econds)? )?(\d{1,6}(?:\.\d{1,6})?)([mh]?)/i;
const WAITING_COMMAND = /\s(?:--)?(?:wait|watch)(?:\s|$)/;
const WAITING_TOOL = /(?:^|_)(?:a?wait|sleep|poll)(?:$|_)/i;
/** Assumed for a call that waits without saying for how long. */
const UNSTATED_WAIT_SECONDS = 5;

const commandOf = ({ args }: ToolCall) => stringArgument(args, "command", "cmd");

export function effectOf(call: ToolCall): Effect {
  if (EDITING_TOOL.test(call.name)) return "edit";
  if (LOOKING_TOOL.test(call.name)) return "look";
  const command = commandOf(call);
  if (command === undefined || WRITES_OUTPUT.test(command)) return "act";
  const parts = command.split(/&&|[|;\n]/).map((part) => part.trim());
  return parts.every((part) => !part || LOOKING_COMMAND.test(part)) ? "look" : "act";
}

/** How long the call deliberately waits, as far as its name and arguments say. */
export function waitSecondsOf(call: ToolCall): number {
  const command = commandOf(call) ?? "";
  const [, amount, unit] = SLEEP_COMMAND.exec(command) ?? [];
  if (amount) return Number(amount) * (unit === "h" ? 3600 : unit === "m" ? 60 : 1);
  const waits =
    WAITING_TOOL.test(call.name) ||
    WAITING_COMMAND.test(command) ||
    (isObject(call.args) && Object.entries(call.args).some(([key, value]) => value && /^(?:wait|delay)/i.test(key)));
  return waits ? UNSTATED_WAIT_SECONDS : 0;
}

/** An edit whose every replacement equals the text it replaces. */
export function isNoOpEdit({ args }: ToolCall): boolean {
  const edits: unknown[] = isObject(args) && Array.isArray(args.edits) ? args.edits : [args];
  const changesNothing = (edit: unknown) => {
    const before = stringArgument(edit, "oldText", "old_string");
    return before !== undefined && before === stringArgument(edit, "newText", "new_string");
  };
  return edits.length > 0 && edits.every(changesNothing);
}
