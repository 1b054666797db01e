import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  applyDraftStep,
  continuesDraft,
  draftChange,
  planAppend,
  planOpen,
  planUnrepeat,
  readCutCall,
  summarizeDraft,
} from "../../src/writes/index.ts";

const target = { path: "a.txt", base: "absent" };
const open = (content, fragment = "") => applyDraftStep(undefined, planOpen(target, { content }, { fragment }).step);
const textOf = (draft) => draftChange(draft).content;
const asAscii = (json) =>
  json.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

const line = fc.oneof(
  fc.constantFrom("", "}", "  tick();", "0,0,0", '说 "🎉" \\n\t'),
  fc.string({ unit: "grapheme", maxLength: 30 }),
  fc.nat(1500).map((length) => Array.from({ length: length >> 2 }, (_, n) => `${n}🎉`).join("")),
);
const file = fc
  .tuple(fc.constantFrom("", "\ufeff"), fc.array(line, { maxLength: 40, size: "max" }), fc.constantFrom("\n", "\r\n"))
  .map(([bom, lines, newline]) => bom + lines.join(newline));

describe("readCutCall", () => {
  it("keeps a well-formed prefix, and every complete line, wherever the cut falls", async () => {
    await fc.assert(
      fc.property(file, fc.nat(), fc.boolean(), (content, seed, ascii) => {
        const plain = JSON.stringify({ path: "dir/文.txt", content });
        const json = ascii ? asAscii(plain) : plain;
        const { path, text, fragment } = readCutCall(json.slice(0, seed % json.length));
        expect([undefined, "dir/文.txt"]).toContain(path);
        expect(content.startsWith(text + fragment)).toBe(true);
        expect(text.isWellFormed() && !text.endsWith("\r") && !fragment.includes("\n")).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each([
    ['{"pa', { text: "", fragment: "" }],
    ['{"path": "src/a', { text: "", fragment: "" }],
    ['{"content":"a\\nb\\u4e', { text: "a\n", fragment: "b" }],
    ['{"path":"p","content":"a\\nb\\', { path: "p", text: "a\n", fragment: "b" }],
    ['{"content":"a\\nb","path":"sr', { text: "a\nb", fragment: "" }],
    ['{"path":"p","action":"commit","content":"a\\nb",}', { path: "p", action: "commit", text: "a\nb", fragment: "" }],
    ['{"path":"p","content":"a\\nsay("hi")\\nb\\n"}', { path: "p", text: "a\n", fragment: "say(" }],
    ['{"path":"p","content":"\\d+\nraw\nb', { path: "p", text: "\\d+\nraw\n", fragment: "b" }],
    ['{"content":"{\\"path\\":\\"x\\"}\\n', { text: '{"path":"x"}\n', fragment: "" }],
  ])("reads %s", (json, call) => {
    expect(readCutCall(json)).toEqual(call);
  });
});

describe("a draft", () => {
  /** Sends `content` through the cuts. The model repeats lines at each seam, and answers questions truthfully. */
  function rebuild(content, cuts, repeatsAt) {
    let draft = open("");
    const log = [];
    const apply = (step) => {
      log.push(JSON.parse(JSON.stringify(step)));
      draft = applyDraftStep(draft, step);
    };
    for (const [round, cut] of [...cuts, Number.POSITIVE_INFINITY].entries()) {
      const repeats = summarizeDraft(draft).midLine ? 0 : repeatsAt(round);
      const repeated = textOf(draft)
        .split("\n")
        .slice(-1 - repeats)
        .join("\n");
      const json = JSON.stringify({ content: (repeats ? repeated : "") + content.slice(draft.chars) });
      const { step, repeat } = planAppend(
        draft,
        readCutCall(json.slice(0, cut + (repeats ? JSON.stringify(repeated).length + 12 : 0))),
      );
      apply(step);
      if (repeats && repeat?.kind === "ambiguous") apply(planUnrepeat(draft, repeated));
    }
    expect(log.reduce(applyDraftStep, open(""))).toEqual(draft);
    return textOf(draft);
  }
  const cuts = fc.array(fc.nat(1200), { maxLength: 30, size: "max" });

  it("is rebuilt byte for byte from cuts at arbitrary offsets, even when lines truly repeat", async () => {
    await fc.assert(
      fc.property(file, cuts, (content, offsets) => {
        expect(rebuild(content, offsets, () => 0)).toBe(content);
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it("loses no line of a file in which blocks come twice, wherever it is cut", async () => {
    const blocks = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 3 })), {
      minLength: 20,
    });
    const block = (lines, id) => Array.from({ length: lines }, (_, n) => `  const v${id}_${n} = 0;\n`).join("");
    await fc.assert(
      fc.property(blocks, fc.array(fc.nat(200), { minLength: 30 }), (shapes, offsets) => {
        const content = `a\nb\na\nb\n${shapes.map(([lines, copies], id) => block(lines, id).repeat(copies)).join("")}`;
        expect(rebuild(content, offsets, () => 0)).toBe(content);
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  it.each([
    ["a held call", "call", "a\nb\n", "a\nb\n"],
    ["a commit that opened the draft", "commit", "a\n", "a\n"],
    ["a held call of equal lines", "call", "0\n0\n", "0\n0\n0\n0\n"],
  ])("takes a commit of the same text as %s", (_name, from, text, joined) => {
    const draft = applyDraftStep(undefined, planOpen(target, { content: text }, { from }).step);
    expect(textOf(applyDraftStep(draft, planAppend(draft, { text, closing: true }).step))).toBe(joined);
  });

  it("doubles nothing when the model restarts a few lines back", async () => {
    const content = Array.from({ length: 300 }, (_, n) => (n % 4 === 3 ? "}" : `  value${n} = ${n};`)).join("\r\n");
    await fc.assert(
      fc.property(cuts, fc.nat(), (offsets, seed) => {
        expect(rebuild(content, offsets, (round) => (round === 0 ? 0 : (seed + round) % 6))).toBe(content);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  it.each([
    ["no overlap", "a\nb\n", "", "c\n", undefined, "a\nb\nc\n"],
    ["a second blank line", "a\n\n", "", "\nb\n", undefined, "a\n\n\nb\n"],
    ["a blank line, when the cut line was indented", "a\n\n", "  ", "\n  b\n", "restart", "a\n\n  b\n"],
    ["particular lines, with no evidence", "a\nb\nc\n", "", "b\nc\nd\n", "restart", "a\nb\nc\nd\n"],
    [
      "particular lines, after another block came twice",
      "x\ny\nx\ny\nb\nc\n",
      "",
      "b\nc\n",
      "ambiguous",
      "x\ny\nx\ny\nb\nc\nb\nc\n",
    ],
    [
      "particular lines, before another block comes twice",
      "b\nc\n",
      "",
      "b\nc\nx\ny\nx\ny\n",
      "ambiguous",
      "b\nc\nb\nc\nx\ny\nx\ny\n",
    ],
    ["particular lines, not indented as the cut line", "a\nb\n", " ", "a\nb\n c\n", "restart", "a\nb\n c\n"],
    ["a restart with other line endings", "a\r\nb\r\n", "c", "a\nb\nc\r\n", "restart", "a\r\nb\r\nc\r\n"],
    ["one line, when the cut line was another", "a\nb\n", "c", "b\ncd\n", "restart", "a\nb\ncd\n"],
    ["one line, when the cut line was the same", "a\ntick\n", "ti", "tick\nend\n", undefined, "a\ntick\ntick\nend\n"],
    ["one line, with no evidence", "a\nb\n", "", "b\nc\n", "ambiguous", "a\nb\nb\nc\n"],
    ["a block that already repeats", "a\nb\na\nb\n", "", "a\nb\nc\n", "ambiguous", "a\nb\na\nb\na\nb\nc\n"],
    ["lines that are common in the file", "b\na\nx\na\nb\n", "", "a\nb\n", "ambiguous", "b\na\nx\na\nb\na\nb\n"],
    ["a block that goes on repeating", "x\na\nb\n", "", "a\nb\na\nb\n", "ambiguous", "x\na\nb\na\nb\na\nb\n"],
    [
      "an unfinished line sent again",
      "a\nconst total = su",
      "",
      "const total = sum;\n",
      "restart",
      "a\nconst total = sum;\n",
    ],
    ["a chance overlap inside a line", "a\nfoo(ba", "", "ar)\n", undefined, "a\nfoo(baar)\n"],
  ])("joins %s", (_name, start, fragment, text, kind, joined) => {
    const draft = open(start, fragment);
    const { step, repeat } = planAppend(draft, { text });
    expect([repeat?.kind, textOf(applyDraftStep(draft, step))]).toEqual([kind, joined]);
  });

  it("says where it left lines out, so that a lone true repeat can be put back", () => {
    expect(planAppend(open("a\nb\nc\n"), { text: "b\nc\nd\n" }).repeat).toEqual({
      kind: "restart",
      line: 4,
      lines: 2,
      excerpt: "b\nc\n",
    });
  });

  it("asks when a part goes back to the top of the file", () => {
    const lines = Array.from({ length: 90 }, (_, n) => `line ${n}\n`);
    expect(planAppend(open(lines.join("")), { text: lines.slice(0, 40).join("") }).repeat).toMatchObject({
      kind: "ambiguous",
      line: 91,
      lines: 40,
    });
  });

  it("removes only as much of a doubtful stretch as the model names", () => {
    const start = open("0\n0\n0\n");
    const draft = applyDraftStep(start, planAppend(start, { text: "0\n0\n0\nend" }).step);
    expect(textOf(applyDraftStep(draft, planUnrepeat(draft, "0\n0")))).toBe("0\n0\n0\n0\nend");
    expect([planUnrepeat(draft, "end"), planUnrepeat(draft, "0\n".repeat(4)), planUnrepeat(start, "0")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("continues the last replacement of a held edit", () => {
    const edits = [
      { oldText: "a", newText: "b" },
      { oldText: "c", newText: "d\n" },
    ];
    const draft = applyDraftStep(undefined, planOpen(target, { edits }).step);
    expect(draftChange(applyDraftStep(draft, planAppend(draft, { text: "e" }).step))).toEqual({
      edits: [edits[0], { oldText: "c", newText: "d\ne" }],
    });
  });

  it("refuses to pass its size limit", () => {
    expect(planOpen(target, { content: "12345" }, {}, 4)).toEqual({ kind: "too-large", chars: 5, maxChars: 4 });
    expect([planAppend(open("123"), { text: "4" }, 4).kind, planAppend(open("123"), { text: "45" }, 4).kind]).toEqual([
      "step",
      "too-large",
    ]);
  });

  it("tells its own remainder from a fresh write", () => {
    const draft = open("import a\n\ndef run():\n    first()\n", "    sec");
    const writes = ["    second()\n", "def run():\n    first()\n    second()\n", "import a\n", "# skeleton\n"];
    expect(writes.map((text) => continuesDraft(draft, text))).toEqual([true, true, false, false]);
  });

  it("shows a bounded, well-formed ending", () => {
    const summary = summarizeDraft(open(`a\r\n${"🎉".repeat(5000)}x`));
    expect(summary).toMatchObject({ lines: 2, nextLine: 2, midLine: true, ending: `${"🎉".repeat(199)}x` });
  });
});
