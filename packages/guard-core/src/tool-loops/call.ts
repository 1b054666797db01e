export interface ToolCall {
  name: string;
  /** Any JSON value. */
  args: unknown;
}

export interface CompletedToolCall extends ToolCall {
  /** Text, or any JSON value. */
  result: unknown;
  isError?: boolean;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The first string among these arguments. Agents name the same argument differently. */
export function stringArgument(args: unknown, ...names: string[]): string | undefined {
  return isObject(args) ? names.map((name) => args[name]).find((value) => typeof value === "string") : undefined;
}

export const pathOf = ({ args }: ToolCall) => stringArgument(args, "path", "file_path");
export const commandOf = ({ args }: ToolCall) => stringArgument(args, "command", "cmd");

/** Whether two paths can name one file: `a.ts`, `./a.ts` and `/repo/a.ts` do. */
export function isSamePath(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return a === b;
  const tailOf = (path: string) => ["", ...path.split(/[\\/]/).filter((part) => part && part !== ".")].join("/");
  const endsWith = (whole: string, tail: string) =>
    /^(?:[\\/~]|\w:)/.test(whole) && tailOf(whole).endsWith(tailOf(tail));
  return tailOf(a) === tailOf(b) || endsWith(a, b) || endsWith(b, a);
}
