import { describe, expect, it } from "vitest";
import { createLoopDetector } from "../../src/index.ts";
import {
  CHINESE_DOUBT,
  DOUBT,
  freshProse,
  numbered,
  RESOLUTIONS,
  shuffled,
  sourceFile,
  word,
} from "../fixtures/streams.ts";
import { outcome } from "./judge.ts";

const levelOf = (json: string) => createLoopDetector({ channel: "tool" }).push(json).level;

describe("tool arguments", () => {
  it.each([
    ["a megabyte of constants", numbered(40_000, (n) => `export const v${n} = ${n};`)],
    ["a numbered fixture", numbered(3000, (n) => `Line ${n}: ${DOUBT}`)],
    ["a numbered list", numbered(3000, (n) => `${n}. and the same words once more without a stop`)],
    ["numbered sentences on one line", numbered(3000, (n) => `This is sentence ${n} of a long paragraph.`, " ")],
    ["numbered strings on one line", numbered(3000, (n) => `'the text of message ${n} in the queue'`, ", ")],
    ["numbered words on one line", numbered(2500, (n) => `word ${n}`, " ")],
    ["numbered Chinese on one line", numbered(3000, (n) => `第${n}次：${CHINESE_DOUBT}`, "")],
    ["SQL inserts", numbered(3000, (n) => `INSERT INTO users (id, name) VALUES (${n}, 'user${n}');`)],
    ["a CSV of few values", shuffled(["open,red,yes", "open,green,no", "closed,red,no"], 5000, "\n")],
    ["a zero-filled array", numbered(10_000, () => "0", ", ")],
    ["a table of bytes", "  0x00, 0xff, 0xff, 0x00,\n".repeat(1000)],
    ["an array of nulls", "null, ".repeat(5000)],
    ["an array of empty strings", '  "",\n'.repeat(3000)],
    ["blank records", JSON.stringify(Array(400).fill({ x: 0, count: 0, seen: false }), null, 2)],
    ["a tile map", `#${".".repeat(78)}#\n`.repeat(200)],
    ["an SVG zigzag", `<path d="M0 0 ${"l4 -4 l4 4 ".repeat(2000)}"/>`],
    ["base64 of silence", `const sound = "UklGR${"A".repeat(30_000)}";`],
    [
      "base64 of noise",
      Buffer.from(freshProse(30_000), "utf16le")
        .map((byte, i) => byte * i)
        .toString("base64"),
    ],
    ["a class of character codes", numbered(2000, (n) => `\\u${(4096 + 7 * n).toString(16)}`, "-")],
    ["a list of paths", numbered(2000, (n) => `src/${word(n)}/index.ts`)],
    ["numbered functions", numbered(3000, (n) => `export function f${n}() {\n  return ${n};\n}`)],
    ["a script of numbered commands", numbered(2000, (n) => `mkdir -p out/${n} && touch out/${n}/done`)],
    ["a list of emoji", shuffled([..."🎈🌟🍀🐝🎯🧩"], 9000, "")],
    ["a mock-up with filler paragraphs", `<p>${freshProse(400)}</p>\n`.repeat(10)],
  ])("spares a write of %s", (_name, content) => {
    expect(outcome(content, "tool")).toBe("spared");
  });

  it.each([
    ["a sentence", DOUBT, "exact-cycle"],
    ["an import", 'import { retry } from "./retry";\n', "exact-cycle"],
    ["whitespace", "\n\t ", "exact-cycle"],
    ["blank lines", "\n", "exact-cycle"],
    ["shuffled sentences", shuffled(RESOLUTIONS, 400, " "), "reworded"],
    ["a counting sentence", numbered(300, (n) => `and then it's retry ${n} of the same check`, " "), "counting"],
    ["irregular whitespace", shuffled([" ", "\n", "\t"], 9000, ""), "flood"],
  ])("cuts %s that goes on, and spares 2,500 characters of it", (_name, unit, signal) => {
    const text = unit.repeat(Math.ceil(9000 / unit.length));
    expect(outcome(text, "tool")).toBe(signal);
    expect(outcome(text.slice(0, 2500), "tool")).toBe("spared");
  });

  it.each(["0, ", "A", "null, ", "[0, 0, 0, 0],\n"])("cuts the data %j only after 30,000 characters", (unit) => {
    expect(outcome("".padEnd(33_000, unit), "tool")).toBe("exact-cycle");
    expect(outcome("".padEnd(29_000, unit), "tool")).toBe("spared");
  });

  it.each([
    ["a path", (n: number) => `${word(n)}_${n * 7919}`, "/", "endless-path", 200],
    ["a Windows path", (n: number) => `d${word(n)}`, "\\", "endless-path", 200],
    ["a chain of commands", (n: number) => `echo "checked step ${n} of the build"`, " && ", "counting", 200],
    ["a chain of short commands", (n: number) => `cd d${n}`, " && ", "counting", 500],
    ["a pipe", (n: number) => `grep --invert-match --ignore-case ${word(n)}`, " | ", "template", 100],
    [
      "numbered tests",
      (n: number) => `def test_case_${n}():\n    assert parse(sample) is not None\n`,
      "\n",
      "counting",
      300,
    ],
    ["unrelated words", word, " ", "gibberish", 1000],
  ])("cuts %s without end, and spares a long one", (_name, item, separator, signal, spared) => {
    expect(outcome(numbered(3000, item, separator), "tool")).toBe(signal);
    expect(outcome(numbered(spared, item, separator), "tool")).toBe("spared");
  });

  it("spares edits that copy long old text into new", () => {
    const oldText = sourceFile(80);
    const edits = [1, 2, 3].map((n) => ({ oldText, newText: `${oldText}// step ${n}\n` }));
    expect(levelOf(JSON.stringify({ path: "a.js", edits }))).not.toBe("loop");
  });

  it("sees words, not numbers, in \\u escapes", () => {
    const escaped = CHINESE_DOUBT.replace(/./g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
    expect(levelOf(`{"content":"${escaped.repeat(60)}`)).toBe("loop");
    expect(levelOf(`{"content":"${escaped.repeat(10)}"}`)).not.toBe("loop");
  });
});
