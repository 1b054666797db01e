import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCutCall } from "../../src/writes/index.ts";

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
        expect((text + fragment).isWellFormed() && !fragment.includes("\n")).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each([
    ['{"pa', { text: "", fragment: "" }],
    ['{"path": "src/a', { text: "", fragment: "" }],
    ['{"content":"a\\nb\\u4e', { text: "a\n", fragment: "b" }],
    ['{"path":"p","content":"a\\nb\\', { path: "p", text: "a\n", fragment: "b" }],
    ['{"content":"a\\nb","path":"sr', { text: "a\nb", fragment: "", closed: true }],
    [
      '{"path":"p","action":"commit","content":"a\\nb",}',
      { path: "p", action: "commit", text: "a\nb", fragment: "", closed: true },
    ],
    ['{"path":"p","content":"a\\nsay("hi")\\nb\\n"}', { path: "p", text: "a\n", fragment: "say(" }],
    ['{"path":"p","content":"\\d+\nraw\nb', { path: "p", text: "\\d+\nraw\n", fragment: "b" }],
    ['{"content":"{\\"path\\":\\"x\\"}\\n', { text: '{"path":"x"}\n', fragment: "" }],
  ])("reads %s", (json, call) => {
    expect(readCutCall(json)).toEqual(call);
  });

  it("keeps exactly the complete replacements of an edit, in either of its forms", async () => {
    const text = fc.string({ unit: "grapheme", minLength: 1 });
    const edits = fc.array(fc.record({ oldText: text, newText: text }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.property(edits, fc.nat(), fc.boolean(), (sent, seed, asString) => {
        const json = JSON.stringify({ path: "a", edits: asString ? JSON.stringify(sent) : sent });
        expect(readCutCall(json).edits).toEqual(sent);
        const { edits: kept = [], oldText, text, fragment } = readCutCall(json.slice(0, seed % json.length));
        expect(kept).toEqual(sent.slice(0, kept.length));
        if (oldText)
          expect([oldText, sent[kept.length].newText.startsWith(text + fragment)]).toEqual([
            sent[kept.length].oldText,
            true,
          ]);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});
