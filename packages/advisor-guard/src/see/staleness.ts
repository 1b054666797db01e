import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { AdvisorGuard } from "../settings.ts";
import { shorten, textsIn } from "../text.ts";
import { READING_TOOLS } from "./steps.ts";

/** Only scripts with spaces are listed, so that a path inside a Chinese sentence is found by itself. */
const PATH_LIKE = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d_@./\\-]+/gu;

/** Text in backticks, or a name in the style of code: closePool, close_pool, close(). */
const CODE_NAME = /(?<=`)[^`\s][^`]+(?=`)|\b(?:[a-z]+[A-Z]\w*|\w+_\w+|\w{3,}(?=\())/g;
const MAX_TRACKED_FILES = 512;
const MAX_TRACKED_CALLS = 64;
const MAX_CALL_CHARS = 20_000;

/** Makes a note's staleness test. `seenAt` is the time up to which the watcher saw the work. */
export type StalenessOf = (note: string, cwd: string, seenAt: number) => () => boolean;

function changedAt(path: string): number | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? Math.floor(stats.ctimeMs) : undefined;
  } catch {
    return undefined;
  }
}

export function trackChanges(guard: AdvisorGuard): StalenessOf {
  /** The agent's latest edits and commands. */
  const calls: { time: number; text: string; isEdit: boolean }[] = [];
  /** When the agent last wrote each file it has touched. A remote `write` shows nowhere else. */
  const writtenAt = new Map<string, number>();

  guard.on("tool_result", ({ toolName, input, isError }, ctx) => {
    if (!guard.enabled || isError) return;
    const isEdit = toolName === "write" || toolName === "edit";
    if (!READING_TOOLS.has(toolName)) {
      const text = textsIn(Object.values(input))
        .map((part) => shorten(part, MAX_CALL_CHARS))
        .join("\n");
      if (calls.push({ time: Date.now(), text, isEdit }) > MAX_TRACKED_CALLS) calls.shift();
    }
    if (typeof input.path !== "string") return;
    const path = resolve(ctx.cwd, input.path);
    const time = isEdit ? Date.now() : (writtenAt.get(path) ?? 0);
    writtenAt.delete(path);
    writtenAt.set(path, time);
    if (writtenAt.size > MAX_TRACKED_FILES) writtenAt.delete(writtenAt.keys().next().value as string);
  });

  /** A note may give a whole path, or only the end of one that the agent touched. */
  function filesNamedIn(note: string, cwd: string): string[] {
    const words = new Set(note.match(PATH_LIKE)?.map((word) => word.replace(/\.+$/, "").replaceAll("/", sep)));
    const direct = [...words].map((word) => resolve(cwd, word)).filter((path) => path.startsWith(cwd));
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
    const names = note.match(CODE_NAME)?.map((name) => name.replace(/\(\)$/, "")) ?? [];
    // A note that names nothing is about the work as a whole.
    const isAbout = ({ text, isEdit }: (typeof calls)[number]) =>
      names.length + existed.length > 0 ? names.some((name) => text.includes(name)) : isEdit;
    return () =>
      calls.some((call) => call.time > seenAt && isAbout(call)) ||
      existed.some((path) => changedAt(path) === undefined) ||
      filesNamedIn(note, cwd).some((path) => Math.max(writtenAt.get(path) ?? 0, changedAt(path) ?? 0) > seenAt);
  };
}
