import { commandOf, isObject, stringArgument, type ToolCall } from "./call.ts";

/** `look` cannot have changed anything, `edit` changes a file, `act` may have changed anything. */
export type Effect = "look" | "edit" | "act";

const LOOKING_TOOL = /^(?:web_?)?(?:read|grep|find|ls|glob|view|list|search|get|fetch)(?:$|_)/;
const CHANGING_WORD = /_(?:replace|edit|write|create|update|delete|fix)(?:$|_)/;
/** Notes that the model keeps for itself cure nothing. */
const NOTE_TOOL = /^(?:todos?|think|update_plan)(?:$|_)/;
const EDITING_TOOL = /^(?:write|edit|multi_?edit|apply_patch|replace)(?:$|_file)/;
const LOOKING_COMMAND =
  /^(?:cd|ls|cat|head|tail|grep|rg|wc|pwd|echo|which|stat|file|tree|diff|sort|uniq|cut|nl|jq|ps|lsof|du|df|date|printenv|whoami|true|sed -n|find(?!.* -(?:delete|exec))|git (?:status|diff|log|show|blame|grep)|(?:npm|pnpm|pip3?) (?:ls|list|show|view)|(?:docker|kubectl) (?:ps|get|logs|describe|inspect)|\S+ --(?:version|help))(?:\s|$)/;
const SUBSTITUTION = /\$\(|`/;
const QUOTED = /"[^"]*"|'[^']*'/g;
const REDIRECTION = />(?![&>]| ?\/dev\/null)/;
const SHELL_EDIT =
  /\b(?:sed|perl) (?:-\w{1,4} )?-\w{0,3}i|\bgit apply\b|\b(?:cat ?>|tee )[^\n]{1,200}<<|\bcat <<[^\n]{1,40}>|\b(?:echo|printf) [^\n;&|>]{1,200}>>? ?[\w.]|\.write(?:_text|FileSync)?\(/;

const SLEEP = /\bsleep(?: -s(?:econds)? | |\()(\d{1,6}(?:\.\d{1,6})?)([mh]?)/gi;
const WAITING_COMMAND =
  /\s(?:--)?(?:wait|watch)(?:\s|$)|\bsleep(?: "?\$|\([a-z])|\bdo sleep |\bsetTimeout\(|\btimeout (?:\/t |\w{1,6} tail )|\brollout status\b/;
const WAITING_TOOL = /(?:^|_)(?:a?wait|sleep|poll)(?:$|_)/;
const WAITING_ARGUMENT = /^(?:wait|delay|sleep|yield|block(?:ing)?$)/i;
/** Assumed for a call that waits without saying for how long. */
const UNSTATED_WAIT_SECONDS = 5;

/** In snake case, and without the server that an MCP tool's name starts with. */
const plainName = ({ name }: ToolCall) =>
  (name.split("__").at(-1) ?? "").replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();

function onlyLooks(command: string): boolean {
  const unquoted = command.replace(QUOTED, "_");
  if (SUBSTITUTION.test(command) || REDIRECTION.test(unquoted)) return false;
  const parts = unquoted.split(/&&|[|;\n]/).map((part) => part.trim());
  return parts.every((part) => !part || part.startsWith("#") || LOOKING_COMMAND.test(part));
}

export function effectOf(call: ToolCall): Effect {
  const name = plainName(call);
  if (EDITING_TOOL.test(name)) return "edit";
  if (NOTE_TOOL.test(name) || (LOOKING_TOOL.test(name) && !CHANGING_WORD.test(name))) return "look";
  const command = commandOf(call);
  return command !== undefined && onlyLooks(command) ? "look" : "act";
}

/** A command that carries an edit, as in `sed -i … && npm test`. Failing does not undo that. */
export const editsInShell = (call: ToolCall) => SHELL_EDIT.test(commandOf(call) ?? "");

/** How long the call deliberately waits, as far as its name and arguments say. */
export function waitSecondsOf(call: ToolCall): number {
  const typed = commandOf(call) ?? "";
  // Writing "sleep 5" into a file is no wait, and neither is searching for it.
  const run = editsInShell(call) ? (typed.split("<<", 1)[0] ?? "") : typed;
  const command = onlyLooks(run) ? run.replace(QUOTED, "") : run;
  const waits =
    WAITING_TOOL.test(plainName(call)) ||
    WAITING_COMMAND.test(command) ||
    (isObject(call.args) && Object.entries(call.args).some(([key, value]) => value && WAITING_ARGUMENT.test(key)));
  let seconds = 0;
  for (const [, amount, unit] of command.matchAll(SLEEP)) {
    seconds += Number(amount) * (unit === "h" ? 3600 : unit === "m" ? 60 : 1);
  }
  return Math.max(seconds, waits ? UNSTATED_WAIT_SECONDS : 0);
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
