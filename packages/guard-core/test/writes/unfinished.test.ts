import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inspectWrite } from "../../src/writes/index.ts";

/** Finished files. Each is unfinished when cut at any `¦`. */
const FILES = {
  // biome-ignore-start lint/suspicious/noTemplateCurlyInString: source text
  "a.ts":
    "const re = /[({'\"]/g;\nconst half = total! / 2;\nconst note =¦ `a ${f({ b: `)¦` })} (`;\n/* note¦ ( */\nif (a) {¦\n  run('it\\'s¦ (');\n¦}\n",
  // biome-ignore-end lint/suspicious/noTemplateCurlyInString: source text
  "a.jsx":
    "export const A = () => (\n  <p>¦\n    Don't open src/* or https://a.example :-]\n  </p>\n);\nconst B = () => <b>It's fine</b>;\n",
  "a.py": 'def run(a):¦\n    """It\'s (¦ open"""\n    text = f"{a[\'k\']}¦ (" # )\n    return [\n        1,\n¦    ]\n',
  "a.go": "package a\n\nvar s = `\\(¦`\n\nfunc f() rune {\n\treturn '{'\n¦}\n",
  "a.rs": 'fn f<\'a>(s: &\'a str) -> char {\n    let _ = r#"("¦{"#;\n    let _ = "two\n¦lines (";\n    \'(\'\n¦}\n',
  "a.cpp": '#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n  auto s = R"x(")¦{)x";\n  int n = 1\'000;\n¦}\n',
  "A.cs": 'class A {\n  string p = @"C:\\""(¦\\";\n¦}\n',
  "A.java": 'class A {\n  String s = """\n    ( "¦\n    """;\n¦}\n',
  "a.php": "<?php\n#[Attr]\nfunction f() { # (\n  $s = 'a\n(';\n  return $s;\n¦}\n",
  "a.json": '{\n"a":¦ [1,¦ "}¦"]\n¦}\n',
  "a.toml": "a =¦ [\n  \"#(\",¦\n]\nb = '''\n\\¦'''\n",
  "a.scss": "a {\n  b: url(//c.example/d);¦ // (\n}\n",
  "a.sql": "-- don't (\nCREATE TABLE t (\n  a text DEFAULT 'it''s (',¦\n  b int\n¦);\n",
  "a.html":
    '<html><body><p>one<br><div title="a>¦b">\n<script>if (a<b) f("<div>")¦</script><!-- <div>¦ -->¦</div><li>x\n',
  "a.svg": '<?xml version="1.0"?>\n<svg><g><path d="M0¦ 0"/></g>¦</svg>\n',
  "a.sh":
    "case $1 in\n  a) echo a ;;¦\nesac\ncat <<'EOF'\nif it's\nEOF\nf() {\n  echo $((1 << 2))\n¦}\nif a; then b; fi\n",
  "b.sh": 'name="the ¦file"\nmake &&¦\n  cp "$name" \\¦\n  out # "it\necho "two\n" | cat\n',
  Dockerfile: "FROM base\nRUN make && \\¦\n  make install\n",
  "a.yml": 'name: "a ¦b"\nports: [80,¦ 443]\nnote: it\'s [fine\n',
  "b.sql": "SELECT a\nFROM t\nWHERE¦ b;\n",
  "a.R": "f <- function(x) { # (\n  c(1,¦ ')')\n¦}\n",
  "a.rb": "class A\n  def b\n    1\n  end\n¦end\ndef c = 1\n",
  "a.tex": "\\begin{proof}\nIt holds.¦\n\\end{proof}\n",
  "B.java": "import java.¦util.¦List;\n\n@Entity¦\nclass B¦ {\n}\n",
  "b.ts": "const smile = f(a];\nconst b = {¦\n  new: 1,\n¦} as const\nexport const c = b.new\n",
  "b.py": "@cache¦\ndef run¦(a):\n    val¦ue = a\n    return\n",
  "a.md": "| Plan | Seats |\n| --- | --- |\n| Free | 1¦0 |\n",
  "invalidate-cache.ts": "run(¦);\n",
  "broken-links.ts": "run(¦);\n",
  "Header.vue": "<template><nav>¦</nav></template>\n",
  "a.lua": "local function f()\n  return 1\n¦end\n",
};

const levelOf = (path, content, before?) => inspectWrite({ path, before, content }).level;
const savedForms = (text) => [text, text.trimEnd(), `\ufeff${text.replaceAll("\n", "\r\n")}`];

describe.each(Object.entries(FILES))("%s", (path, marked) => {
  const pieces = marked.split("¦");

  it("passes when whole, however it is saved", () => {
    for (const text of savedForms(pieces.join(""))) expect(levelOf(path, text)).toBe("ok");
  });

  it("is caught at each cut, as a new file and as a rewrite", () => {
    for (let n = 1; n < pieces.length; n++) {
      for (const text of savedForms(pieces.slice(0, n).join(""))) {
        expect(levelOf(path, text), text).toBe("damaging");
        expect(levelOf(path, text, pieces.join("")), text).toBe("damaging");
      }
    }
  });
});

describe("stopping mid-construct", () => {
  it("names the construct, its line and the loss", () => {
    expect(inspectWrite({ path: "a.js", before: "a();\nb(1);\nc();\n", content: "a();\nb(" })).toEqual({
      level: "damaging",
      damage: {
        kind: "unfinished",
        construct: "bracket",
        line: 2,
        text: "b(",
        loss: { lines: 2, sample: ["b(1);", "c();"] },
      },
    });
  });

  it("is seen in any language when the old text ran on", () => {
    const before =
      "name: build\njobs:\n  test:\n    runs-on: ubuntu\n    steps:\n      - run: make\n      - run: make test\n";
    expect(levelOf("a.yml", before.slice(0, before.indexOf("ntu")), before)).toBe("damaging");
    expect(levelOf("a.yml", before.slice(0, before.indexOf(" test\n", 50)), before)).toBe("ok");
    expect(levelOf("a.yml", before.slice(0, before.indexOf("    steps")), before)).toBe("ok");
  });

  it("is seen at a line end when the loss starts inside one block and runs on through others", () => {
    const fn = (name) =>
      `def ${name}(rows):\n    ${name}_rows = load(rows)\n    check(${name}_rows)\n    return ${name}_rows\n\n`;
    const before = ["a", "b", "c", "d"].map(fn).join("");
    expect(levelOf("a.py", before.slice(0, before.indexOf("    check(b")), before)).toBe("damaging");
    expect(levelOf("a.py", fn("a") + fn("b"), before)).toBe("ok");
  });

  it.each(["[65 more lines in file. Use offset=39 to continue.]", "and then wait for...[truncated]"])(
    "is seen in a copied notice: %s",
    (notice) => expect(levelOf("notes.txt", `Restart the worker.\n\n${notice}\n`)).toBe("damaging"),
  );

  it.each([
    ["a skeleton", "a.py", "def run():\n    # TODO\n", undefined],
    ["a typo in a finished file", "a.js", "function a() {\n  if (b) {\n    c();\n}\n", undefined],
    ["a file that was a fragment", "a.js", "(function () {\n  b();\n", "(function () {\n  a();\n"],
    ["broken test input", "test/invalid.json", '{"a":', undefined],
    ["the top of a page", "views/header.html", "<html><body><main>\n", undefined],
    ["an unknown language", "notes", "smile :(", undefined],
    ["an underline", "a.rst", "Use\n~~~\n\nCall it.\n", "Use\n===\n\nCall it, and then read on.\n"],
    ["code that clips text", "a.py", 'short = text[:9] + "...[truncated]"\n', undefined],
  ])("does not include %s", (_name, path, content, before) => {
    expect(levelOf(path, content, before)).toBe("ok");
  });

  it("catches every cut of a JSON object", async () => {
    await fc.assert(
      fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.nat(), (value, at) => {
        const json = JSON.stringify(value, null, 2);
        expect(levelOf("a.json", json)).toBe("ok");
        expect(levelOf("a.json", json.slice(0, 1 + (at % (json.length - 1))))).toBe("damaging");
      }),
      { seed: 4 },
    );
  });
});
