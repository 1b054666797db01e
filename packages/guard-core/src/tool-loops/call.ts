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
