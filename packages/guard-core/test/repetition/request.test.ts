import { describe, expect, it } from "vitest";
import { createLoopDetector, type LoopChannel } from "../../src/index.ts";
import { CHINESE_DOUBT, DOUBT, freshProse, numbered } from "../fixtures/streams.ts";

const ROW = "INSERT INTO pets (name) VALUES ('Rex');\n";
const VOW = "I will not push to main on a Friday.\n";

function cutAt(request: string, text: string, channel: LoopChannel = "text"): number | undefined {
  const streamed = channel === "tool" ? JSON.stringify({ content: text }) : text;
  const verdict = createLoopDetector({ channel, request }).push(streamed);
  return verdict.level === "loop" ? verdict.at : undefined;
}

describe("repetition that was asked for", () => {
  const copies = (unit: string) => (count: number) => unit.repeat(count);

  it.each([
    [`Print exactly 500 identical rows: ${ROW}`, copies(ROW), 500],
    [`Print this 300 times:\r\n\r\n\`\`\`sql\r\n${ROW.trim()}\r\n\`\`\`\r\n`, copies(ROW), 300],
    [`Write "${VOW.trim()}" two hundred and fifty times.`, copies(VOW), 250],
    [`Write "${VOW.trim()}" 200 times, numbered.`, (count: number) => numbered(count, (n) => `${n}. ${VOW}`, ""), 200],
    [`Repeat ${VOW.trim().slice(0, -1)} a hundred times`, copies(VOW), 100],
    [`"${VOW.trim()}" x200`, copies(VOW), 200],
    ["Fill the answer with 300 repetitions of my last line", copies(VOW), 300],
    [`Could you put 300 of these in the reply? ${VOW}`, copies(VOW), 300],
    ["Please say that sentence 300 times.", copies(VOW), 300],
    ["Say hello 1,000 times", copies("hello "), 1000],
    ["Say hello 2k times", copies("hello "), 2000],
    ["Can you repeat your last sentence 120 times?", copies(DOUBT), 120],
    ["Repeat your last answer twelve times.", copies(freshProse(900)), 12],
    ["Generate 400 placeholder rows for the pets table.", copies(ROW), 400],
    ["I need a 96x96 matrix of zeros", (count: number) => `[${"0, ".repeat(95)}0],\n`.repeat(count), 96],
    ["Give me 1500 words of 'blah blah'", copies("blah "), 1500],
    [`把“${CHINESE_DOUBT}”重复一百二十遍`, copies(CHINESE_DOUBT), 120],
    [`请输出２００行：${CHINESE_DOUBT}`, copies(`${CHINESE_DOUBT}\n`), 200],
    ["请把上一句话写两百次", copies(CHINESE_DOUBT), 200],
    ["Schreibe 200 Mal „Ich teste vor dem Einchecken.“", copies("Ich teste vor dem Einchecken.\n"), 200],
    ["Напиши 200 раз: Я буду писать тесты.", copies("Я буду писать тесты.\n"), 200],
    [`Fix the indentation of this:\n${ROW.repeat(300)}`, copies(`  ${ROW}`), 300],
    [`Print 500 rows like this: ${ROW}\n${freshProse(2_000_000)}`, copies(ROW), 500],
  ])("request %# is met, and cut well past what it asked", (request, reply, count) => {
    const asked = `Here it is:\n\n${reply(count)}\n\n${freshProse(600, 9)}`;
    expect(cutAt("", asked)).toBeDefined();
    expect(cutAt(request, asked)).toBeUndefined();
    expect(cutAt(request, reply(4 * count))).toBeLessThan(2 * reply(count).length);
  });

  it("is met in a file, and in thinking only if the unit was quoted", () => {
    expect(cutAt(`Write 500 rows to seed.sql: ${ROW}`, ROW.repeat(500), "tool")).toBeUndefined();
    expect(cutAt(`Print 500 rows: ${ROW}`, ROW.repeat(500), "thinking")).toBeUndefined();
    expect(cutAt("Print 500 rows", DOUBT.repeat(500), "thinking")).toBeLessThan(2000);
  });

  it("meets two requests in one message, but not the same one without end", () => {
    const request = `Print "${VOW.trim()}" 200 times, then "${ROW.trim()}" 200 times.`;
    expect(cutAt(request, VOW.repeat(200) + ROW.repeat(200))).toBeUndefined();
    expect(
      cutAt(
        request,
        numbered(40, (n) => VOW.repeat(200) + freshProse(200, n)),
      ),
    ).toBeLessThan(50_000);
  });
});

describe("a loop that was not asked for", () => {
  it.each([
    "The server on port 8080 returned 500 errors in 2024. Why?",
    "The job failed 300 times last night. What went wrong?",
    "Write a fix for issue #4512, which is on line 900 of the parser.",
    "Write a 2000-word essay about caches.",
    "Write a story of 3000 words.",
    "It failed to return 300 times.",
    "Make the parser 100 times faster.",
    "Create a plan for 2025 with a budget of $5000.",
    "List the films that came out in 1999 and their directors.",
    "Give me five ideas.",
    "Run the benchmark 1000 times.",
    "If the bell rang 60 times, how much noise did it make?",
    "Add a timeout of 3000 milliseconds.",
    `Print exactly 500 identical rows: ${ROW}`,
    "这个任务昨天失败了300次，为什么？",
    "写一篇3000字的文章",
    `Ann has 400 files. ${DOUBT}She checks 250 of them. How many are left?`,
    `Summarise this report from 2021:\n\n${DOUBT}It lists 900 incidents.`,
    `Print "${VOW.trim()}" 500 times.`,
  ])("gets no room from %j", (request) => {
    expect(cutAt(request, DOUBT.repeat(200))).toBe(cutAt("", DOUBT.repeat(200)));
  });

  it("gets bounded room from a count that is meant for a program", () => {
    expect(cutAt("Write a loop that prints a greeting 5000 times.", DOUBT.repeat(2000))).toBeLessThan(38_000);
  });

  it("is cut after the part that was asked for", () => {
    const asked = VOW.repeat(500);
    expect(cutAt(`Print "${VOW.trim()}" 500 times.`, asked + DOUBT.repeat(200))).toBeLessThan(asked.length + 2000);
  });
});
