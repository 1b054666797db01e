import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import { stepsWithin } from "./confinement.ts";
import type { AdvisorGuard } from "./settings.ts";

/** Letters of scripts with spaces, so that a name inside a Chinese sentence ends where the name does. */
const PATH_LIKE = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d_@./\\-]+/gu;

function changedAt(path: string): number | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? Math.floor(stats.ctimeMs) : undefined;
  } catch {
    return undefined;
  }
}

/** Returns a function that makes a note's staleness test. `seenAt` is the time up to which the watcher saw the work. */
export function trackFiles(guard: AdvisorGuard): (note: string, cwd: string, seenAt: number) => () => boolean {
  /** When the agent last wrote each file it has touched. A remote `write` shows nowhere else. */
  const writtenAt = new Map<string, number>();

  guard.on("tool_result", ({ toolName, input, isError }, ctx) => {
    if (!guard.enabled || isError || typeof input.path !== "string") return;
    const path = resolve(ctx.cwd, input.path);
    const time = toolName === "write" || toolName === "edit" ? Date.now() : (writtenAt.get(path) ?? 0);
    writtenAt.delete(path);
    writtenAt.set(path, time);
    if (writtenAt.size > WATCHER_LIMITS.maxTrackedFiles) writtenAt.delete(writtenAt.keys().next().value as string);
  });

  /** A note may give a whole path, or only the end of one that the agent touched. */
  function filesNamedIn(note: string, cwd: string): string[] {
    const words = new Set(note.match(PATH_LIKE)?.map((word) => word.replace(/\.+$/, "").replaceAll("/", sep)));
    const direct = [...words].map((word) => resolve(cwd, word)).filter((path) => stepsWithin(cwd, path)?.length);
    const touched = [...writtenAt.keys()].filter((path) => {
      const steps = path.split(sep);
      const name = steps.at(-1) ?? "";
      const isUnusual = name.match(PATH_LIKE)?.[0] !== name;
      return isUnusual ? note.includes(name) : steps.some((_, at) => words.has(steps.slice(at).join(sep)));
    });
    return [...direct, ...touched];
  }

  return (note, cwd, seenAt) => {
    const existed = filesNamedIn(note, cwd).filter((path) => changedAt(path) !== undefined);
    return () =>
      existed.some((path) => changedAt(path) === undefined) ||
      filesNamedIn(note, cwd).some((path) => Math.max(writtenAt.get(path) ?? 0, changedAt(path) ?? 0) > seenAt);
  };
}
