import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { inspectWrite } from "../../src/writes/index.ts";
import { realPaths } from "./trials.ts";

const SAMPLE_FILES = 3000;

it("blocks no real file from node_modules, new or rewritten", () => {
  const paths = realPaths()
    .sort()
    .filter((_path, index, { length }) => index % Math.floor(length / SAMPLE_FILES) === 0);
  expect(paths.length).toBeGreaterThanOrEqual(SAMPLE_FILES);

  const blocked = paths.filter((path) => {
    const content = readFileSync(path, "utf8");
    // The last gets past the shortcut for identical text.
    const befores = [undefined, content, `earlier\n${content.replaceAll("\n", "\r\n")}`];
    return befores.some((before) => inspectWrite({ path, before, content }).level !== "ok");
  });
  expect(blocked).toEqual([]);
});
