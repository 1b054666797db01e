import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inspectWrite } from "../../src/writes/index.ts";

const SAMPLE_FILES = 3000;

it("blocks no real file from node_modules, new or rewritten", () => {
  const all = readdirSync(join(import.meta.dirname, "../../../../node_modules/.pnpm"), {
    recursive: true,
    withFileTypes: true,
  })
    .filter((entry) => entry.isFile() && /\.(?:[cm]?[jt]sx?|json|s?css|html|md|py|sh|[ch]|ya?ml)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  const paths = [...new Set(all)]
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
