import { isAbsolute, relative, sep } from "node:path";

/** The steps from `root` down to `path`, or nothing if `path` is elsewhere. */
export function stepsWithin(root: string, path: string): string[] | undefined {
  const way = relative(root, path);
  const steps = way.split(sep).filter(Boolean);
  return isAbsolute(way) || steps[0] === ".." ? undefined : steps;
}
