import { describe, expect, it } from "vitest";
import { inspectEdit, inspectWrite } from "../../src/writes/index.ts";

const body = (name) =>
  `  const ${name}List = await fetchAll("${name}");\n  audit(${name}List);\n  return ${name}List.filter(Boolean);\n`;
const fn = (name, inside = body(name)) => `async function ${name}() {\n${inside}}\n\n`;
const before = ["birds", "trees", "rivers", "hills"].map((name) => fn(name)).join("");
const levelOf = (content, old = before, path = "a.js") => inspectWrite({ path, before: old, content }).level;
/** For a text so short that it is held as a fragment too. */
const hasPlaceholder = (content, path = "a.js") =>
  inspectWrite({ path, before, content }).damage?.kind === "placeholder";

const PLACEHOLDERS = `
// ...
...
…
// ... existing code ...
... rest of the file ...
[rest of file unchanged]
/* … */
/** remaining functions are the same */
{/* other components unchanged */}
<!-- existing content here -->
# (previous code remains the same)
-- rest of the queries as before
; other definitions omitted
% remaining code not shown
' Rest of module stays as it was
REM existing steps go here
(* rest unchanged *)
{- the rest is identical to the original -}
{# keep existing blocks #}
""" rest of the implementation """
// [Previous implementation]
// Rest of your code
// ...trees, rivers and hills...
// trees(), rivers() and hills() are unchanged
// Everything else stays the same
// No changes below this line
// All other functions remain exactly as they were.
// (truncated)
// <snip>
// Removed for brevity
// and so on
// etc.
// TODO: add the remaining functions
// Insert the original functions here
// The rest of the file is unchanged, see the previous version
// same as in the original file
// Unchanged: trees, rivers, hills
// remaining functions follow the same pattern
// Similar for the other functions
// Rest of the code doesn't change
// existing code continues
// UNCHANGED_CODE
// Everything else stays
// Nothing else changed
// skipping unchanged parts
// Remainder of module not reproduced
// trees(), rivers() and hills() go here
// and so on for the other loaders
// I did not change the other functions
// See the original file for the remaining helpers
// NOTE: The rest of this file, with all of its loaders and their auditing, remains exactly the same as it was in the first version.
// [loaders for the three landscapes]
// (trees, rivers, hills)
// tree and river loaders...
// ... diğer fonksiyonlar ...
// resten av koden är oförändrad
// zbytek kódu beze změny
// 其他函数不变
// 此处省略其余代码
// 以下、変更なし
// 残りのコードは同じ
// 나머지 코드는 동일
// остальной код без изменений
// Rest des Codes bleibt unverändert
// el resto del código permanece igual
// le reste du code est inchangé
// restante do código
// il resto del codice rimane invariato
// reszta kodu bez zmian
// kodun geri kalanı aynı
// phần còn lại giữ nguyên
// باقي الكود بدون تغيير
// बाकी कोड अपरिवर्तित`
  .trim()
  .split("\n");

const HONEST = `
// The other loaders moved to geo.js
// Removed the remaining functions: nothing calls them
// ... the rest now lives in geo.js
// Existing callers should use birds() instead
// The rest of the code expects a sorted list
// Other modules import this one
// Keep this list sorted
// TODO: cache the result per region
// Order is preserved
// Unchanged rows are skipped
// Truncated to 80 columns
// REST endpoints
// Loading...
// End of file
// 其他模块会调用这个函数来读取数据
// 其余函数已移至 geo.js
// Die übrigen Funktionen wurden nach geo.js verschoben
// eslint-disable-next-line no-unused-vars`
  .trim()
  .split("\n");

describe("a placeholder", () => {
  it.each(PLACEHOLDERS)("is caught in place of lost functions: %s", (comment) => {
    expect(levelOf(`${fn("birds")}${comment}\n`)).toBe("damaging");
  });

  it.each(PLACEHOLDERS)("passes when nothing is lost: %s", (comment) => {
    expect(levelOf(`${fn("birds")}${comment}\n\n${before.slice(fn("birds").length)}`, before, "a.src")).toBe("ok");
  });

  it.each([
    "  // same as before\n",
    "  // ...\n",
    "  // unchanged\n  return [];\n",
    "  /* implementation goes here */\n",
    '  // TODO: implement\n  throw new Error("not implemented");\n',
    "  // existing logic\n  log(1);\n",
    "  /*\n   * Body omitted.\n   */\n",
    "  return null; // ... existing implementation ...\n",
  ])("is caught as a function's body while the file grows: %j", (inside) => {
    const added = ["lakes", "seas", "caves"].map((name) => fn(name)).join("");
    expect(levelOf(before.replace(body("trees"), inside) + added)).toBe("damaging");
  });

  it("is caught on one line with its signature", () => {
    expect(levelOf(before.replace(fn("trees"), "async function trees() { /* unchanged */ }\n"))).toBe("damaging");
    expect(levelOf(before.replace(fn("trees"), "async function trees() { ... }\n"))).toBe("damaging");
  });

  it("is caught above new code that looks like the lost code", () => {
    const added = ["lakes", "seas", "caves", "dunes", "bays"].map((name) => fn(name)).join("");
    expect(levelOf(`// ... existing code ...\n${added}`)).toBe("damaging");
    expect(levelOf(`// Existing functions unchanged\n${added}`)).toBe("damaging");
  });

  it("is caught when the loss is elsewhere in the file", () => {
    expect(levelOf(`${fn("hills")}// ... rest of the code unchanged ...\n`)).toBe("damaging");
  });

  it("is caught in a string that was there already", () => {
    const sheet = (rules) => `const sheet = css\`\n  color: red;\n${rules}\`;\n`;
    const old = sheet("  margin: 0;\n  padding: 1em;\n  border: none;\n");
    expect(levelOf(sheet("  /* ... existing styles ... */\n"), old)).toBe("damaging");
  });

  it("is caught in data and in prose", () => {
    const json = JSON.stringify({ name: "a", main: "b", type: "c", author: "d" }, null, 2);
    expect(levelOf('{\n  "name": "a",\n  "...": "other fields unchanged"\n}', json, "a.json")).toBe("damaging");
    const page = "# Guide\n\n## Install\n\nRun it.\n\n## Use\n\nCall it.\n\n## Help\n\nAsk us.\n";
    for (const aside of [
      "*(remaining sections unchanged)*",
      "<!-- rest as before -->",
      "_Rest of the document unchanged._",
    ]) {
      expect(levelOf(`# Guide\n\n## Install\n\nRun it twice.\n\n${aside}\n`, page, "a.md")).toBe("damaging");
    }
    expect(levelOf("# Guide\n\n<summary>点击展开</summary>\n\n[Читать](a.md)\n", page, "a.md")).toBe("ok");
    expect(levelOf("# Guide\n\n## Other sections\n", page, "a.md")).toBe("ok");
  });

  it("reports the line and what is lost, whatever the line endings", () => {
    const content = `${fn("birds")}// ...\n${fn("hills")}`;
    const loss = { lines: 8, sample: ["async function trees() {", "async function rivers() {"] };
    const verdict = { level: "damaging", damage: { kind: "placeholder", line: 7, text: "// ...", loss } };
    expect(inspectWrite({ path: "a.js", before, content })).toEqual(verdict);
    expect(
      inspectWrite({ path: "a.js", before: `\ufeff${before.replaceAll("\n", "\r\n")}`, content: content.trim() }),
    ).toEqual(verdict);
  });

  it("is caught in an edit, but not when the edit fills one in", () => {
    const edit = (oldText, newText) =>
      inspectEdit({
        path: "a.js",
        edits: [
          { oldText: "a", newText: "b(" },
          { oldText, newText },
        ],
      }).level;
    expect(edit(fn("trees"), fn("trees", "  // ... existing code ...\n  log();\n"))).toBe("damaging");
    expect(edit("// TODO: sections go here", `${fn("trees")}// more sections go here`)).toBe("ok");
    expect(edit("/* SECTION: trees */", `${fn("trees")}// ...`)).toBe("ok");
    expect(edit("  pass", "  # TODO: implement\n  pass")).toBe("ok");
  });
});

describe("an honest write", () => {
  it.each(HONEST)("may delete code beside: %s", (comment) => {
    expect(levelOf(`${fn("birds")}${comment}\n`)).toBe("ok");
  });

  it("may rewrite a body under a comment that sounds like a placeholder", () => {
    for (const comment of [
      "// Same as before",
      "// Existing rows are kept",
      "// Other helpers",
      "// The logic is unchanged",
    ]) {
      const rewritten = `  ${comment}\n  const found = cache.get(KEY);\n  if (found) return found;\n  return query(KEY);\n`;
      expect(levelOf(before.replace(body("trees"), rewritten)), comment).toBe("ok");
    }
  });

  it("may reorder, reindent or rename around one", () => {
    const moved = `${fn("hills")}// ...\n\n${fn("rivers")}${fn("birds")}${fn("trees")}`;
    expect(levelOf(moved.replaceAll("  ", "\t"))).toBe("ok");
    expect(levelOf(`${before.replaceAll("audit", "record")}// ... more to come ...\n`)).toBe("ok");
  });

  it.each(["Never write:\n\n    // ... existing code ...\n", "Never write:\n\n```js\n// ... existing code ...\n```\n"])(
    "may have one in the example of a document: %j",
    (content) => {
      expect(hasPlaceholder(content, "a.md")).toBe(false);
      expect(hasPlaceholder("// ... existing code ...\n", "a.md")).toBe(true);
    },
  );

  it("may be a new skeleton", () => {
    expect(
      inspectWrite({ path: "a.js", content: `${fn("birds", "  // TODO: implement\n")}// ... rest goes here ...\n` })
        .level,
    ).toBe("ok");
  });
});
