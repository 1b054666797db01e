import { expect, it } from "vitest";
import { inspectEdit, inspectWrite } from "../../src/writes/index.ts";

const kindOf = (path, content, before?) => inspectWrite({ path, before, content }).damage?.kind;

it.each([
  "</content>\n</invoke>\n",
  "</parameter>\r\n</function>\r\n</tool_call>",
  "</content>\n</write_to_file>",
  "</arg_value></tool_call>",
  "</vendor:parameter>",
  "</｜DSML｜parameter>\n</｜DSML｜invoke>",
  "</｜｜DSML｜｜ parameter>",
  "<｜tool▁call▁end｜>",
  "<|tool_call_end|>",
  '</parameter>\n<parameter name="path">a</parameter>\n</invoke>',
])("text that ends in %j is damage", (tags) => {
  for (const [path, text] of [
    ["a.md", "# Plan\n"],
    ["a.py", "run()\n"],
    ["a.html", "<p>Hello</p>"],
  ]) {
    expect(kindOf(path, text + tags)).toBe("tags");
    expect(inspectEdit({ path, edits: [{ oldText: "a", newText: text + tags }] }).damage.kind).toBe("tags");
  }
});

it("passes tags that belong to the file", () => {
  expect(kindOf("a.xml", '<content type="text">\n  Hello\n</content>\n')).toBeUndefined();
  expect(kindOf("footer.html", "</body>\n</html>\n")).toBeUndefined();
  expect(kindOf("a.md", "End a call with </invoke>.\n")).toBeUndefined();
  expect(kindOf("a.txt", "b\n</invoke>", "a\n</invoke>")).toBeUndefined();
  const edits = [{ oldText: "Hello", newText: "Hello</content>" }];
  expect(inspectEdit({ path: "a.xml", before: "<content>Hello", edits }).level).toBe("ok");
});
