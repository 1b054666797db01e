import { describe, expect, test } from "vitest";
import { createReplyWatcher, guardStream, LoopError } from "../../src/index.ts";
import { isChinese } from "../../src/replies/language.ts";

const USEFUL = "The cache key leaves out the locale, so every user gets the first one's page.\n";
const LOOPING = USEFUL + "Let me think about that again. ".repeat(2000);

describe("guardStream", () => {
  function source(text, size) {
    const state = { closed: false, sent: 0 };
    async function* deltas() {
      try {
        for (; state.sent < text.length; state.sent += size) yield text.slice(state.sent, state.sent + size);
      } finally {
        state.closed = true;
      }
    }
    return { state, deltas: deltas() };
  }

  test("passes healthy text through unchanged", async () => {
    expect((await Array.fromAsync(guardStream(source(USEFUL, 7).deltas))).join("")).toBe(USEFUL);
  });

  test.each([5, 1_000_000])(
    "closes a looping source with deltas of %d, after yielding the useful text",
    async (size) => {
      const { state, deltas } = source(LOOPING, size);
      let text = "";
      const error = await (async () => {
        for await (const delta of guardStream(deltas)) text += delta;
      })().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(LoopError);
      expect(text.slice(0, error.finding.onset)).toContain(USEFUL);
      expect(state.closed).toBe(true);
      expect(state.sent).toBeLessThan(LOOPING.length / 4);
    },
  );

  test("closes the source when the reader stops, and refuses bytes", async () => {
    const { state, deltas } = source(USEFUL, 7);
    for await (const _delta of guardStream(deltas)) break;
    expect(state.closed).toBe(true);
    await expect(Array.fromAsync(guardStream(ReadableStream.from([new Uint8Array(1)])))).rejects.toThrow("string");
  });
});

describe("createReplyWatcher", () => {
  const call = (index) => ({ index, channel: "tool", toolName: "write" });

  test("names the block that loops", () => {
    const watcher = createReplyWatcher();
    expect(watcher.push({ index: 0, channel: "thinking" }, USEFUL)).toBeUndefined();
    expect(watcher.push({ index: 1, channel: "text" }, LOOPING)).toMatchObject({
      level: "loop",
      channel: "text",
      blockIndex: 1,
    });
  });

  test.each([[{ channels: ["text"] }], [{ exemptTools: ["write"] }]])("with %j leaves a call alone", (options) => {
    expect(createReplyWatcher().push(call(0), LOOPING).level).toBe("loop");
    expect(createReplyWatcher(options).push(call(0), LOOPING)).toBeUndefined();
  });

  test("catches one call made over and over, but not one file written to many places", () => {
    const findings = (pathOf) => {
      const watcher = createReplyWatcher();
      return Array.from({ length: 60 }, (_, n) =>
        watcher.push(call(n), JSON.stringify({ path: pathOf(n), content: USEFUL })),
      );
    };
    expect(findings(() => "a").find(Boolean)).toMatchObject({ signal: "repeated-call", blockIndex: 1, onset: 0 });
    expect(findings((n) => `p${n}/a`).find(Boolean)).toBeUndefined();
  });
});

test.each([
  ["请修复 src/parse.ts 里的 bug", true],
  ["這個函數為什麼會出錯？", true],
  [`为什么失败？\r\n${"Error: cannot find module at line 3\r\n".repeat(300)}`, true],
  [`${"Error: cannot find module at line 3\n".repeat(300)}这是什么问题`, true],
  ["Rename the 用户 column in this table", false],
  ["この関数の問題を修正してください", false],
  ["Почему сборка не работает?", false],
  ["go on", undefined],
])("isChinese(%#) is as expected", (text, expected) => {
  expect(isChinese(text)).toBe(expected);
});
