import { expect, test } from "vitest";
import { repairArguments, repairToolName } from "../../src/edits/index.ts";

const PAIR = { oldText: "a\nb", newText: 'say("c")' };
const JSON_PAIR = JSON.stringify(PAIR);

test.each([
  ["Read", "read"],
  ["functions.read", "read"],
  ["read<|channel|>commentary", "read"],
  ["str_replace", "edit"],
  ["run_shell_command", undefined],
  ["constructor", undefined],
])("the tool %s means %s", (name, meant) => {
  expect(repairToolName(name, ["read", "edit"])).toBe(meant);
});

test.each([
  { file_path: "f", old_string: PAIR.oldText, new_string: PAIR.newText, replace_all: false },
  { edits: [{ ...PAIR, path: "f", line: 3 }] },
  { path: "f", edits: [JSON_PAIR] },
  { path: "f", edits: `[${JSON_PAIR}}]` },
  { path: "f", edits: `[${JSON_PAIR.replace("\\n", "\n")},]` },
  { path: "f", edits: `[{'oldText': 'a\\nb', 'newText': 'say("c")'}]` },
  { edits: `[${JSON_PAIR.slice(0, -1)}, "path>\nf` },
  { name: "edit", arguments: { path: "f", edits: [PAIR] } },
])("the edit %j has one reading", (args) => {
  expect(repairArguments("edit", args)).toEqual({ path: "f", edits: [PAIR] });
});

test("arguments that ran together are parted", () => {
  expect(repairArguments("read", { "offset=3,path": "f" })).toEqual({ offset: 3, path: "f" });
});

test.each([
  ["edit", { edits: [PAIR] }],
  ["edit", { path: "f", edits: [{ oldText: "a" }] }],
  ["edit", { path: "f", edits: [{ ...PAIR, file: "g" }] }],
  ["edit", { path: "f", edits: '[{"oldText": "a", "newText": "cut her' }],
  ["edit", { path: "f", edits: '[{"oldText": "a", "newText": "say("c")"}]' }],
  ["edit", { path: "f", edits: `[${JSON_PAIR}, {"old` }],
  ["edit", { path: "f", edits: [PAIR, '{"old'] }],
  ["edit", { path: "f", edits: '[{"oldText": "a", "newText": "/\\d+\\b/"}]' }],
  ["edit", { path: "f", edits: `[{"oldText": "a", "newText": "b\nput('c\\n')"}]` }],
  ["write", { file_path: "f", content: "a", append: true }],
  ["bash", { cmd: "make clean", workdir: "sub" }],
  ["deploy", { file_path: "f" }],
])("%s with %j would take a guess", (tool, args) => {
  expect(repairArguments(tool, args)).toBeUndefined();
});
