import { describe, expect, it } from "vitest";
import { inspectWrite } from "../../src/writes/index.ts";

const method = (name) => `  ${name}(rows) {\n    return rows.filter((row) => row.kind === "${name}");\n  }\n`;
const methods = ["birds", "trees", "rivers", "hills", "lakes", "caves", "dunes", "bays"].map(method).join("");
const head = 'import { Base } from "./base.js";\n\nexport class Atlas extends Base {\n';
const before = `${head}${methods}}\n`;
const kindOf = (content, old = before, path = "a.js") => inspectWrite({ path, before: old, content }).damage?.kind;
const savedForms = (text) => [text, text.trimEnd(), `\ufeff${text.replaceAll("\n", "\r\n")}`];

describe("a piece of a file sent as the whole", () => {
  it.each([
    ["nothing", ""],
    ["white space", "\n \n"],
    ["an addition", "// Add this to the exports\nexport const extra = 1;\n"],
    ["an import", 'import { extra } from "./extra.js";\n'],
    ["a long indented stretch", methods],
    ["a method", `seas(rows) {\n${"  log(rows);\n".repeat(30)}}\n`],
  ])("is held: %s", (_name, content) => {
    for (const text of savedForms(content))
      for (const old of savedForms(before)) expect(kindOf(text, old)).toBe("fragment");
    expect(inspectWrite({ path: "a.js", content }).level).toBe("ok");
  });

  it.each([
    ["most of the file deleted", `${head}${method("birds")}}\n`],
    ["a short rewrite", 'import { byKind } from "./kinds.js";\n\nexport const atlas = byKind;\n'],
    ["a re-export", 'export * from "./geo/atlas.js";\n'],
    ["a note of where it went", "// Moved to geo/atlas.js.\n"],
  ])("is not %s", (_name, content) => {
    for (const text of savedForms(content)) expect(kindOf(text)).toBeUndefined();
  });

  it("is held when it empties one long line", () => {
    expect(kindOf("", before.replaceAll("\n", ""))).toBe("fragment");
  });

  it("is not a file that lost a long licence header, or a small file replaced", () => {
    expect(
      kindOf(`// MIT\n${before}`, `/*\n${" * Permission is hereby granted.\n".repeat(50)} */\n${before}`),
    ).toBeUndefined();
    expect([kindOf("2.0\n", "1.0\n", "VERSION"), kindOf("", "1.0\n", "VERSION")]).toEqual([undefined, undefined]);
  });
});

it("holds a file whose line breaks arrived escaped, but not a line that quotes some", () => {
  expect(kindOf(before.replaceAll("\n", "\\n"))).toBe("escaped");
  expect(kindOf(JSON.stringify({ before }), "", "a.json")).toBeUndefined();
});
