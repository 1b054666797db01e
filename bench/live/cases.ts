import { appendFileSync, readFileSync } from "node:fs";
import type { Json } from "@pi-guards/pi-kit/testing";
import { fail } from "./model.ts";

const AT_ONCE = 2;

function readLines(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split("\n");
  } catch (error) {
    return fail(`Cannot read ${path}: ${(error as Error).message}`);
  }
}

/** One case to a line: JSON with the `required` strings in a .jsonl file, and a bare prompt in any other. */
export function readCases(path: string, required: string[]): Json[] {
  return readLines(path).flatMap((raw, index) => {
    const line = raw.trim();
    if (!line) return [];
    let given: Json;
    try {
      given = path.endsWith(".jsonl") ? JSON.parse(line) : { prompt: line };
    } catch {
      fail(`${path}:${index + 1} is not JSON`);
    }
    const missing = required.find((field) => typeof given?.[field] !== "string");
    return missing ? fail(`${path}:${index + 1} has no "${missing}"`) : given;
  });
}

/** Runs the cases a few at a time, and appends each result to `save`. */
export async function runCases<Case, Result>(cases: Case[], run: (given: Case) => Promise<Result>, save?: string) {
  const queue = [...cases];
  const results: Result[] = [];
  async function work() {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const result = await run(next);
      results.push(result);
      if (save) appendFileSync(save, `${JSON.stringify(result)}\n`);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return results;
}
