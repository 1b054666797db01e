import { readLooseList } from "./loose-edits.ts";

type Args = Record<string, unknown>;

const PATH = "filepath filename file absolutepath targetfile";
const FOLDER = "dir directory dirpath directorypath";

/** Other agents' names for Pi's tools, as `fold` leaves them. */
const TOOL_NAMES: Record<string, string> = {
  read: "readfile viewfile",
  write: "writefile writetofile",
  edit: "editfile multiedit replace strreplace searchreplace replaceinfile",
  bash: "shell runcommand runshellcommand executecommand executebash execcommand runterminalcmd",
  grep: "grepsearch searchfilecontent",
  find: "glob",
  ls: "listdir listdirectory",
};

/** Each tool's arguments, with other names that mean just the same. */
const ARGUMENTS: Record<string, Record<string, string>> = {
  read: { path: PATH, offset: "startline", limit: "" },
  write: { path: PATH, content: "contents text filetext filecontent" },
  edit: {
    path: PATH,
    edits: "replacements changes",
    // These are hints at the place, and are left out: the old text has to stand in one place anyway.
    line: "linenumber",
    startLine: "",
    endLine: "",
    replaceAll: "",
    oldText: "old oldstring oldstr oldcontent search find",
    newText: "new newstring newstr newcontent replace replacement",
  },
  bash: { command: "cmd", timeout: "" },
  grep: { pattern: "regex", path: FOLDER, glob: "include", ignoreCase: "", literal: "", context: "", limit: "" },
  find: { pattern: "glob", path: FOLDER, limit: "" },
  ls: { path: FOLDER, limit: "" },
};

/** Arguments that can be dropped: they only remark on the call. */
const REMARK = /^(?:description|explanation|instructions?|reason)$/;

const fold = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");
const isObject = (value: unknown): value is Args => typeof value === "object" && !!value && !Array.isArray(value);

const lookUp = (names: Record<string, string>, spelled: string) =>
  Object.keys(names).find((name) => spelled && `${fold(name)} ${names[name]}`.split(" ").includes(spelled));

/**
 * The one of `tools` that an unknown `name` means: the same name in another case or with a chat template's markup, or
 * another agent's name for one of Pi's tools.
 */
export function repairToolName(name: string, tools: readonly string[]): string | undefined {
  const spelled = fold(name.replace(/^functions[.:]|<\|.*/gs, ""));
  const alike = tools.filter((tool) => fold(tool) === spelled);
  if (alike.length > 0) return alike.length === 1 ? alike[0] : undefined;
  return tools.find((tool) => tool === lookUp(TOOL_NAMES, spelled));
}

/** Gives up on an unknown argument, such as `append` or `cwd`, since the call would do something else without it. */
function rename(args: unknown, names: Record<string, string>): Args | undefined {
  if (!isObject(args)) return undefined;
  const entries = Object.entries(args).flatMap(([key, value]): [string, unknown][] => {
    // Two arguments can run together, as in `offset=3,path`.
    const [, name, number, rest] = /^(\w+)\W+(\d+)\W+(\w.*)$/s.exec(key) ?? [];
    return name && rest
      ? [
          [name, Number(number)],
          [rest, value],
        ]
      : [[key, value]];
  });
  const renamed: Args = {};
  for (const [key, value] of entries) {
    if (value === null || REMARK.test(fold(key))) continue;
    const name = lookUp(names, fold(key));
    if (!name || (name in renamed && renamed[name] !== value)) return undefined;
    renamed[name] = value;
  }
  return renamed;
}

/** Gathers the path and the replacements from wherever the call has put them. */
function gatherEdits({ edits = [], ...outer }: Args, names: Record<string, string>): Args | undefined {
  const list = [edits].flat(2).flatMap((item) => (typeof item === "string" ? readLooseList(item) : item));
  const parts = list.map((item) => rename(item, names)).concat(outer);
  if (!parts.every(isObject) || parts.some((part) => "edits" in part)) return undefined;
  const [path, ...otherPaths] = new Set(parts.flatMap((part) => part.path ?? []));
  const found = parts
    .filter((part) => "oldText" in part || "newText" in part)
    .map(({ oldText, newText }) => ({ oldText, newText }));
  const isWhole = found.every(({ oldText, newText }) => typeof oldText === "string" && typeof newText === "string");
  return path && otherPaths.length === 0 && found.length > 0 && isWhole ? { path, edits: found } : undefined;
}

/**
 * Puts the arguments for one of Pi's tools into that tool's names and shape, or returns undefined if that takes a
 * guess. It is meant for a call that the tool refuses, and the result still has to be validated.
 */
export function repairArguments(tool: string, args: Args): Args | undefined {
  const names = Object.hasOwn(ARGUMENTS, tool) ? ARGUMENTS[tool] : undefined;
  if (!names) return undefined;
  const { type: _type, name = tool, function: called = tool, ...rest } = args;
  const [only, another] = Object.keys(rest);
  const isWrapped = name === tool && called === tool && !another && /^(?:arguments|parameters|input)$/.test(only ?? "");
  const renamed = rename(isWrapped ? Object.values(rest)[0] : args, names);
  return renamed && tool === "edit" ? gatherEdits(renamed, names) : renamed;
}
