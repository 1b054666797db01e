import { describe, expect, it } from "vitest";
import { isSizeExempt, judgeSize } from "../../src/writes/index.ts";

describe("judgeSize", () => {
  it.each([
    ["x\n".repeat(200), "ok"],
    ["x\r\n".repeat(200), "ok"],
    [`${"x\n".repeat(200)}x`, "oversized"],
    ["x".repeat(8000), "ok"],
    ["x".repeat(8001), "oversized"],
  ])("draws the line at 200 lines or 8,000 characters (%#)", (content, level) => {
    expect(judgeSize({ content }).level).toBe(level);
  });

  it("sums an edit's new text, and ignores its old text", () => {
    const edit = { oldText: "y".repeat(9000), newText: "x\n".repeat(101) };
    expect(judgeSize({ edits: [edit] }).level).toBe("ok");
    expect(judgeSize({ edits: [edit, edit] })).toEqual({ level: "oversized", size: { lines: 202, chars: 404 } });
  });

  it("releases a path after two blocks", () => {
    const content = "x".repeat(9000);
    expect([0, 1, 2].map((blocks) => judgeSize({ content }, blocks).level)).toEqual([
      "oversized",
      "oversized",
      "released",
    ]);
  });
});

describe("isSizeExempt", () => {
  const globs = ["*.csv", "./seed/*", "vendor/", "/srv/out/**"];

  it.each([
    "package-lock.json",
    "web/a.min.js",
    ".cache/Cargo.lock",
    "a.generated.ts",
    "dist/.vite/a.js",
    "web/dist/a.js",
    "/tmp/a.csv",
    "seed/a",
    "a/vendor/b/c",
    "/srv/out/a",
  ])("exempts %s", (path) => expect(isSizeExempt(path, globs)).toBe(true));

  it.each(["package.json", "admin.js", "lock.ts", "generated.ts", "distant/a.js", "src/seed/a"])(
    "does not exempt %s",
    (path) => expect(isSizeExempt(path, globs)).toBe(false),
  );
});
