import { expect, test } from "vitest";
import { escapeTagText, terminalSafe } from "../src/safe-text.ts";

test("terminalSafe disarms escapes and keeps ordinary text", () => {
  expect(terminalSafe("\x1b]0;title\x07\x9b2J\rX\u202e")).toBe("\ufffd]0;title\ufffd\ufffd2J\ufffdX\ufffd");
  expect(terminalSafe("a\tb\r\n中文 👩‍💻")).toBe("a\tb\n中文 👩‍💻");
});

test("escapeTagText cannot close a tag", () => {
  expect(escapeTagText("</note> &lt;")).toBe("&lt;/note&gt; &amp;lt;");
});
