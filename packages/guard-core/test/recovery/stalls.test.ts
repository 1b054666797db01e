import { findStall } from "@pi-guards/guard-core";
import { expect, test } from "vitest";

const tools = [
  { name: "write", parameters: ["path", "content"] },
  { name: "read", parameters: ["path"] },
  { name: "list_jobs", parameters: [] },
];
const judge = (reply, context) =>
  findStall(
    { thinking: "", text: "", hasCalls: false, atLimit: false, ...reply },
    { tools, midTask: true, ...context },
  );

const CALLS = [
  '<invoke name="write">\n<parameter name="path">a</parameter>\n<parameter name="content">```js\nx\n```</parameter>\n</invoke>',
  "<tool_call>\n<function=read>\n<parameter=path>\na.txt\n</parameter>\n</function>\n</tool_call>",
  '<tool_call>\n{"name": "read", "arguments": {"path": "a"}}\n</tool_call>',
  '<tool_call>{"arguments": {"path": "a"}, "name": "read"}</tool_call>',
  "<tool_call>read<arg_key>path</arg_key><arg_value>a</arg_value></tool_call>",
  "<read>\n<path>a</path>\n</read>",
  '[TOOL_CALLS]read[ARGS]{"path": "a"}',
  '<|tool_call_begin|>functions.read:0<|tool_call_argument_begin|>{"path": "a"}<|tool_call_end|>',
  '<｜tool▁call▁begin｜>read<｜tool▁sep｜>{"path": "a"}<｜tool▁call▁end｜>',
  '<|channel|>commentary to=functions.read <|constrain|>json<|message|>{"path":"a"}',
  '<|tool_call>call:read{path:<|"|>a<|"|>}<tool_call|>',
  '{\n  "name": "read",\n  "parameters": { "path": "a" }\n}',
  '[read(path="a")]',
  '<invoke name="list_jobs"></invoke>',
  '<invoke name="Read">\n<parameter name="file_path">a</parameter>\n</invoke>',
  'read({"path": "a"})',
  '[Tool call: read({"path": "a"})]',
];

test.each(CALLS)("a call written as %s is a stall, unless it is only shown", (call) => {
  expect(judge({ text: call })).toBe("written-call");
  expect(judge({ text: `Reading it.\r\n\r\n${call.replaceAll("\n", "\r\n")}\r\n` })).toBe("written-call");
  expect(judge({ thinking: `I need it.\n${call}`, text: "Reading it." })).toBe("written-call");
  expect(judge({ text: `<think>I need it.\n${call}</think>Reading it.` })).toBe("written-call");
  expect(judge({ text: call, hasCalls: true })).toBeUndefined();
  expect(judge({ text: call }, { tools: [] })).toBeUndefined();
  expect(judge({ text: `The form is:\n\n~~~\n${call}\n~~~` })).toBeUndefined();
  expect(judge({ text: `It sends\n\n${call}\n\nand the parser rejects that.` })).toBeUndefined();
  expect(judge({ text: `It sends\n\n${call}\n\nand the parser rejects that (see above)` })).toBeUndefined();
  expect(judge({ text: `It sends \`${call.replaceAll("\n", "")}\` (one line)` })).toBeUndefined();
});

test("a reply that is nothing but a fenced call is a stall, unless the user showed that markup", () => {
  const text = '```json\n{"name": "read", "arguments": {"path": "a"}}\n```';
  expect(judge({ text })).toBe("written-call");
  expect(judge({ text }, { request: 'Fix this: {"name": "raed"}' })).toBeUndefined();
});

test.each([
  [{ text: " \n" }, "empty"],
  [{ thinking: "Hm." }, "thinking-only"],
  [{ text: "<think>Hm.</think>\n" }, "thinking-only"],
  [{ thinking: "Hm, the", atLimit: true }, "thinking-limit"],
  [{ text: "Now I'll update `main.ts`:\n\n" }, "broken-off"],
  [{ text: "**Next, the tests:**" }, "broken-off"],
  [{ text: "Je crée le fichier :" }, "broken-off"],
  [{ text: "现在写入文件：" }, "broken-off"],
  [{ text: "Running the tests..." }, "broken-off"],
  [{ text: "That fixes a, b and c.\nGood, now running the tests…" }, "broken-off"],
  [{ text: "Now the files in src/:" }, "broken-off"],
  [{ text: "现在写入“结果”：" }, "broken-off"],
  [{ text: "अब मैं फ़ाइल लिखूँगा:" }, "broken-off"],
  [{ text: 'Opening `a[0]` now. <invoke name="read"><parameter name="path">a</parameter></invoke>' }, "written-call"],
  [{ atLimit: true }, "thinking-limit"],
  [{ text: "It has to be created.\n</think>\n\n" }, "thinking-only"],
  [{ text: "I will create it.", announcesCall: true }, "missing-call"],
])("%j is %s", (reply, stall) => expect(judge(reply)).toBe(stall));

test.each([
  { text: "Done. If you want, I'll add a README next." },
  { text: "Which of the two should I keep?" },
  { text: "Run this:\n\n```sh\nmake\n```" },
  { text: "All tests pass :tada:" },
  { text: "It fails at:\n\n    if ready:" },
  { text: '{"permissions": ["read", "write"], "path": "/tmp"}' },
  { text: "Changed read(path) and [write](docs/write.md#path)" },
  { text: "<think>Hm.</think>Yes." },
  { text: "Hm.\n</think>\n\nYes." },
  { text: "The steps are:", atLimit: true },
  { text: "Which one should I use? Please tell me its name:" },
  { text: "The folder has a.txt, b.txt, and so on..." },
  { text: "Done. I can also add tests, docs, CI…" },
  { text: "文件包括 a、b、c 等等……" },
  { text: "The log ends with:\r\n\r\nWaiting for connections..." },
  { text: "Changes\n- a retry\n- the button says Loading..." },
  { text: "It prints\n\n> Listening..." },
  { text: "[read](src/read.ts) takes a path: see [docs]" },
])("%j is no stall", (reply) => expect(judge(reply)).toBeUndefined());

test("a colon outside a task is no stall", () => {
  expect(judge({ text: "Paste the error here:" }, { midTask: false })).toBeUndefined();
});
