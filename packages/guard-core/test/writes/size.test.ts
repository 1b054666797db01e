import { describe, expect, it } from "vitest";
import { createProgressMeter, isSizeExempt, judgeSize } from "../../src/writes/index.ts";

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

describe("the progress meter", () => {
  const round = (fields = {}) => ({ grows: false, beginnings: [], otherWork: false, ...fields });
  const began = (chars) => round({ beginnings: [{ key: "a", chars }] });
  const firstStall = (rounds, meter = createProgressMeter()) =>
    rounds.findIndex((next) => meter.record(next).level === "stalled");

  it("stalls on the third fruitless round in a row", () => {
    expect(firstStall([round(), round(), round({ grows: true }), round(), round(), round()])).toBe(5);
  });

  it("counts a new beginning only when it gets further", () => {
    expect(firstStall([began(50), began(40), began(60), began(60), began(10), began(59)])).toBe(5);
  });

  it("gives complete calls one round to succeed", () => {
    expect(firstStall(Array(9).fill(round({ otherWork: true })))).toBe(3);
  });

  it.each([
    [2, 0],
    [3, 2],
  ])("after %i uncut replies, stalls at index %i", (uncut, index) => {
    const meter = createProgressMeter();
    firstStall([round(), round()], meter);
    for (let n = 0; n < uncut; n++) meter.pass();
    expect(firstStall([round(), round(), round()], meter)).toBe(index);
  });

  it("starts afresh when the file lands", () => {
    const meter = createProgressMeter();
    firstStall([began(50), round(), round()], meter);
    meter.advance("a");
    expect(firstStall([began(50), round(), round(), round()], meter)).toBe(3);
  });
});
