import { describe, expect, test } from "vitest";
import { explainMiss, findBreak, repairEdits } from "../../src/edits/index.ts";
import { applyEdits } from "../../src/edits/repair-text.ts";

const CART = "class Cart:\n    def total(self):\n        net = sum(self.prices)\n\n        return net\n";
const BODY = "    net = sum(self.prices)\n\n    return net";

function land(file, oldText, newText) {
  const repair = repairEdits(file, [{ oldText, newText }]);
  return repair && applyEdits(file, repair.edits);
}

describe("old text that fits one place", () => {
  const rounded = CART.replace("return net", "return round(net)");
  test.each([
    ["a shift", CART, BODY, BODY.replace("return net", "return round(net)"), rounded],
    [
      "a missing blank line",
      CART,
      "net = sum(self.prices)\nreturn net",
      "net = sum(self.tags)\nreturn net",
      CART.replace("prices", "tags"),
    ],
    ["line numbers", CART, "5\t        return net", "5\t        return round(net)", rounded],
    ["a deleted line", CART, "\treturn net\n", "", CART.replace("        return net\n", "")],
    [
      "spaces for tabs",
      "if a {\n\tif b {\n\t\tc()\n\t}\n}\n",
      "    if b {\n        c()",
      "    if b {\n        for {\n            c()\n        }",
      "if a {\n\tif b {\n\t\tfor {\n\t\t\tc()\n\t\t}\n\t}\n}\n",
    ],
    [
      "another indent width",
      "a:\n    b:\n        c: 1\n",
      "  b:\n    c: 1",
      "  b:\n    c:\n      d: 1",
      "a:\n    b:\n        c:\n            d: 1\n",
    ],
    [
      "a bare first line",
      "  if a:\n    b()\n",
      "if a:\n      b()",
      "if c:\n      b()\n    d()",
      "  if c:\n    b()\n  d()\n",
    ],
    [
      "one line out of step",
      "a()\nb()\nc()\nd()\n",
      "a()\n  b()\nc()\nd()",
      "a()\n  b()\nc()\ne()",
      "a()\nb()\nc()\ne()\n",
    ],
    ["a start within a line", "  x = f(a,\n    b)\n", "f(a,\n      b)", "g(a,\n      c)", "  x = g(a,\n    c)\n"],
    ["escaped line breaks", "a\nb\n", "a\\nb", "a\\nc", "a\nc\n"],
    ["escaped quotes beside a real escape", 'put("a\\n");\n', 'put(\\"a\\n\\");', 'put(\\"b\\n\\");', 'put("b\\n");\n'],
    ["a missing blank line above a changed one", "One.\n\nTwo.\n", "One.\nTwo.", "One.\nSix.", "One.\n\nSix.\n"],
    ["other spaces within a kept line", "a  = 1\nb = 2\n", "a = 1\nb = 2", "a = 1\nb = 3", "a  = 1\nb = 3\n"],
    ["spaces in a recipe", "a:\n\tcc a.c\n", "    cc a.c", "    cc $< $$1 $&", "a:\n\tcc $< $$1 $&\n"],
    ["another script", "如果:\n    打印(一)\n", "\t打印(一)", "\t打印(二)", "如果:\n    打印(二)\n"],
  ])("lands despite %s", (_, file, oldText, newText, after) => {
    expect(land(file, oldText, newText)).toBe(after);
    expect(land(`\ufeff${file.replaceAll("\n", "\r\n")}`, oldText, newText)).toBe(after);
  });

  test("lands at the end of a file with no final newline", () => {
    expect(land(CART.trimEnd(), "\treturn net\n", "\treturn round(net)\n")).toBe(rounded.trimEnd());
  });

  test.each([
    ["would succeed", CART, "return net", "return 0"],
    ["Pi forgives", "say('a')  \nb\n", "say(’a’)\nb", "c"],
    ["has other words", CART, "    return total", "    return 0"],
    ["fits two depths", "  a()\n    a()\n", "\ta()", "\tb()"],
    ["has new text that is already right", CART, BODY, "        net = 1\n\n        return net"],
    ["drops a first line that was sent bare", "  a:\n    b: 1\n", "a:\n      b: 1", "b: 1"],
    ["drops its first line from right new text", "a:\n  b: 1\n", "  a:\n    b: 1", "  b: 1"],
    ["has landed before", "    a()\n    b()\n    c()\n", "a()\nb()", "a()\nb()\nc()"],
    ["stops within a word", "  a()\n  items\n", "a()\nitem", "a()\nthing"],
    ["starts with a number that is content", '405: "Gone"\n', '404: "Gone"', '404: "Lost"'],
    ["has an escape with two readings", 'put("a");\n', 'put(\\"a\\");', 'put(\\"a\\n\\");'],
    ["changes a line that is out of step", "a()\nb()\nc()\n", "a()\n  b()\nc()", "a()\n  d()\nc()"],
    ["changes a row whose tabs it lacks", "1\tAda Byron\n", "1 Ada Byron", "1 Ada King"],
    ["changes a line whose string differs", 'p = split(" ")\n', 'p = split("")', 'q = split("")'],
    ["fits two places that overlap", "    a()\n    a()\n    a()\n", "  a()\n  a()", "  a()\n  b()\n  a()"],
    ["stops within a word of another script", "  a()\n  итоги\n", "a()\nитог", "a()\nсумма"],
    ["starts a line where the file does not", "x = f(a,\n  b)\n", "\nf(a,\n    b)", "\ng(a,\n    b)"],
    ["moves a line that is out of step", "if x:\n    a()\nb()\n", "if x:\na()\nb()", "if x:\nb()\na()"],
    ["adds to a block that lost its indentation", "def f():\n    a()\n", "def f():\na()", "def f():\na()\ndef g():"],
    ["adds to a list item at another width", "a:\n    - x: 1\n", "a:\n  - x: 1", "a:\n  - x: 1\n    y: 2"],
    ["has new text whose number is content", "a\nGone\n", "2\tGone", "404: Lost"],
    ["numbers a line that starts with a number", "id\n2\tAda\n", "2\t2\tAda", "2\tBob"],
    ["has an escaped line break in a new string", "a()\nb()\n", "a()\\nb()", 'a()\\nput("x\\n")'],
    ["has a backslash that escapes nothing", "a()\nb()\n", "a()\\nb()", "a()\\ncd C:\\Users\\new"],
    ["is for a binary file", "\0\n  a()\n", "\ta()", "\tb()"],
  ])("is left alone if it %s", (_, file, oldText, newText) => {
    expect(repairEdits(file, [{ oldText, newText }])).toBeUndefined();
  });
});

describe("a miss", () => {
  const file = "import os\n\nretry_limit = 3\nlog(1)\nmode = release\nlog(1)\n";
  test.each([
    ["retry_limit = 5", "retry_limit = 9", { kind: "near", place: [3, 3], differsAt: 3 }],
    [
      "log(1)",
      "log(2)",
      {
        kind: "copies",
        places: [
          [4, 4],
          [6, 6],
        ],
      },
    ],
    ["mode = debug", "mode = release", { kind: "applied", place: [5, 5] }],
    ["retry_limit = 5", "import os", { kind: "near", place: [3, 3], differsAt: 3 }],
    ["open the window", "shut it", { kind: "absent" }],
  ])("of %j for %j is explained", (oldText, newText, miss) => {
    const sound = { oldText: "import os", newText: "import re" };
    expect(explainMiss(file, [sound, { oldText, newText }])).toEqual({ index: 1, ...miss });
  });
});

describe("a break", () => {
  test.each([
    ["a.js", "f(a);", "f(g(a);", "open bracket"],
    ["a.go", "f(a)", "f(a))", "extra bracket"],
    ["a.py", 'x = "a"\ny = "b"', 'x = "a\ny = "b"', "open string"],
    ["a.c", "int a;", "/* int a;", "open comment"],
    ["a.json", '{"a": 1}', '{"a": 1 "b": 2}', "invalid JSON"],
    ["a.xml", "<a></a>", "<a>", "open element"],
    ["a.js", "f(a;", "f(b;", undefined],
    ["a.js", "f(a);", 'f("(", /[(]/); // (', undefined],
    ["a.jsx", "f(<p>Do</p>, 'a');", "f(<p>Don't</p>,\n'a');", undefined],
    ["tsconfig.json", '{"a": 1}', '{"a": 1,}', undefined],
    ["a.md", "a", "a (", undefined],
  ])("in %s from %j to %j is %s", (path, before, after, fault) => {
    expect(findBreak({ path, before: `\r\n${before}`, after: `\r\n${after}` })).toEqual(fault && { fault, line: 2 });
  });
});
