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
    "case $1 in\n  a) echo a ;;¦\nesac\ncat <<'EOF'\nif it's\n¦EOF\nf() {\n  echo $((1 << 2))\n¦}\nif a; then b; fi\n",
  "b.sh": 'name="the ¦file"\nmake &&¦\n  cp "$name" \\¦\n  out # "it\necho "two\n" | cat\n',
  Dockerfile: "FROM base\nRUN make && \\¦\n  make install\n",
  "a.yml": 'name: "a ¦b"\nports: [80,¦ 443]\nnote: it\'s [fine\n',
  "b.sql": "SELECT a\nFROM t\nWHERE¦ b;\n",
  "a.R": "f <- function(x) { # (\n  c(1,¦ ')')\n¦}\n",
  "a.rb": "class A\n  def b\n    1\n  end\n¦end\ndef c = 1\n",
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

  it("matters in a document only when a fence is left open and the page shrank", () => {
    const before = "# Use\n\n```sh\nmake\n```\n\nThen read on.\n";
    expect(levelOf("a.md", "# Use\n\n```sh\nmake\n", before)).toBe("damaging");
    expect(levelOf("a.md", `${before}\n\`\`\`sh\nmake test\n`, before)).toBe("ok");
  });

  it.each([
    ["a skeleton", "a.py", "def run():\n    # TODO\n", undefined],
    ["a typo in a finished file", "a.js", "function a() {\n  if (b) {\n    c();\n}\n", undefined],
    ["a file that was a fragment", "a.js", "(function () {\n  b();\n", "(function () {\n  a();\n"],
    ["broken test input", "test/invalid.json", '{"a":', undefined],
    ["the top of a page", "views/header.html", "<html><body><main>\n", undefined],
    ["an unknown language", "notes", "smile :(", undefined],
    ["an emptied file", "a.js", "", "a();\n"],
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
