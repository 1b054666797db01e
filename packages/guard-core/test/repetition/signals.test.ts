import { describe, expect, it } from "vitest";
import {
  CHINESE_DOUBT,
  DOUBT,
  freshProse,
  hanoi,
  INTRO,
  inChinese,
  inWords,
  numbered,
  RESOLUTIONS,
  randomInts,
  rewordedThought,
  salad,
  shuffled,
  sourceFile,
  word,
} from "../fixtures/streams.ts";
import { outcome } from "./judge.ts";

const zeroRow = `[${numbered(50, () => "0", ",")}],\n`;

describe("exact cycles", () => {
  it.each([
    ["a sentence", DOUBT, 30, 15],
    ["one letter", "e", 2000, 1200],
    ["a Chinese sentence", CHINESE_DOUBT, 40, 15],
    ["a Russian sentence", "Надо ещё раз проверить настройки сервера. ", 60, 25],
    ["punctuation", "?!;", 1000, 400],
    ["emoji", "🌲🔥", 800, 300],
    ["whitespace", " \n\t", 1000, 400],
    ["blank lines", "\n", 2200, 1200],
    ["lines of code", "  queue.flush();\n  queue.reset();\n", 80, 35],
    ["rows of a grid", zeroRow, 120, 60],
    ["placeholder reasoning", "Thinking... ", 600, 250],
  ])("cuts %s that goes on, and spares it when it ends sooner", (_name, unit, endless, finite) => {
    expect(outcome(INTRO + unit.repeat(endless))).toBe("exact-cycle");
    expect(outcome(INTRO + unit.repeat(finite) + freshProse(1000))).toBe("spared");
  });

  it.each([700, 3000, 8000, 15_000])("cuts a unit of %i characters, and spares two copies of it", (period) => {
    const unit = freshProse(period);
    for (const channel of ["thinking", "text", "tool"] as const) {
      expect(outcome(unit.repeat(12), channel)).not.toBe("spared");
      expect(outcome(unit.repeat(2), channel)).toBe("spared");
    }
  });

  it("finds a long unit that holds short cycles of its own", () => {
    const unit = `${freshProse(600)}${"-".repeat(300)}\n${freshProse(500, 2)}${DOUBT.repeat(4)}`;
    expect(outcome(unit.repeat(8), "tool")).toBe("exact-cycle");
  });
});

describe("counting", () => {
  it("cuts one sentence under rising numbers, and spares a list of different ones", () => {
    expect(outcome(numbered(100, (n) => `${n}. ${DOUBT}`))).toBe("counting");
    expect(outcome(numbered(100, (n) => `${n}. ${freshProse(80, n)}`))).toBe("spared");
  });

  it("cuts a numbered Chinese sentence, and spares a short run of it", () => {
    expect(outcome(numbered(120, (n) => `第${n}次：${CHINESE_DOUBT}`))).toBe("counting");
    expect(outcome(numbered(30, (n) => `第${n}次：${CHINESE_DOUBT}`))).toBe("spared");
  });

  it("cuts a short item that differs only in its list number, and spares a page of it", () => {
    expect(outcome(numbered(300, (n) => `${n}. Run the linter.`))).toBe("counting");
    expect(outcome(numbered(100, (n) => `${n}. Run the linter.`))).toBe("spared");
  });

  it("cuts short numbered sentences in reasoning, and spares them in an answer", () => {
    const guesses = numbered(300, (n) => `or maybe port ${n},`, " ");
    expect(outcome(guesses, "thinking")).toBe("counting");
    expect(outcome(guesses, "text")).toBe("spared");
  });

  it("cuts a list of short items that goes far past a thousand", () => {
    expect(outcome(numbered(3500, (n) => `Item ${n}`))).toBe("counting");
    expect(outcome(numbered(1000, (n) => `${n}. Item ${n}`))).toBe("spared");
  });

  it("sees a list count past the other numbers in its items", () => {
    expect(outcome(numbered(200, (n) => `${n}. Pour the 5L can into the 9L can and look again.`))).toBe("counting");
  });

  it.each([
    ["steps of 25", (n: number) => `Wait ${25 * n} seconds, then ask the server for its status once more.`],
    ["a long way down", (n: number) => `With ${9000 - 3 * n} left to go, the same rule applies once more.`],
    ["English words", (n: number) => `Check ${inWords(n)}: the server still gives the same status.`],
    ["Chinese words", (n: number) => `第${inChinese(n)}次：${CHINESE_DOUBT}`],
  ])("cuts a count in %s, and spares twenty rounds", (_name, item) => {
    expect(outcome(numbered(99, item))).toBe("counting");
    expect(outcome(numbered(20, item))).toBe("spared");
  });

  it("spares a countdown, which ends by itself", () => {
    const verse = (n: number) => `${n} crates are left on the dock, so we load one more and count them again.`;
    expect(outcome(numbered(99, (n) => verse(100 - n)))).toBe("spared");
    expect(outcome(numbered(99, verse))).toBe("counting");
  });

  it("cuts a numbered list that takes its items from a few, in order or not", () => {
    let n = 0;
    expect(outcome(numbered(200, (i) => `${i}. ${RESOLUTIONS[i % 3]}`))).toBe("counting");
    expect(outcome(shuffled(RESOLUTIONS, 200, "\n").replace(/^/gm, () => `${++n}. `))).not.toBe("spared");
  });

  it.each([
    ["indented", (n: number) => `   ${n}. A spare fuse`, "\n"],
    ["with CRLF", (n: number) => `${n}) A spare fuse`, "\r\n"],
    ["in Chinese", (n: number) => `${n}、备用保险丝`, "\n"],
  ])("cuts a list of one item %s", (_name, item, separator) => {
    expect(outcome(numbered(300, item, separator))).toBe("counting");
  });

  it("cuts sums that go on with new numbers, and spares a simulation that prints its state", () => {
    expect(outcome(numbered(150, (n) => `For x = ${n} the mean is ${(n * n) / 8}, so we move on to the next.`))).toBe(
      "counting",
    );
    const state = (n: number) =>
      `After step ${n} the bins hold 0, 4, 0, 0, 7, 0, 1, 0, 0, 2 and ${(n * n) % 997} parts.`;
    expect(outcome(numbered(150, state))).toBe("spared");
  });

  it.each([
    [
      "inserts",
      (n: number) => `INSERT INTO readings (id, sensor, value) VALUES (${n}, ${(n * 37) % 91}, ${(n * n) % 997});`,
    ],
    ["records", (n: number) => `{"id": ${n}, "name": "User ${n}", "age": ${20 + (((n * n) % 997) % 47)}},`],
    [
      "a schedule",
      (n: number) => `Month ${n}: interest ${(900 / n).toFixed(2)}, balance ${(9e5 - 1.54 * n * n).toFixed(2)}`,
    ],
  ])("spares %s whose numbers are data", (_name, row) => {
    expect(outcome(numbered(400, row))).toBe("spared");
  });

  it("gives numbered code more room than numbered prose", () => {
    const test = (n: number) => `it("case ${n}", () => {\n  expect(parse(input)).toBe(true);\n});`;
    expect(outcome(numbered(200, test))).toBe("counting");
    expect(outcome(numbered(90, test))).toBe("spared");
  });

  it.each([
    ["bare numbers", (n: number) => `${n}`],
    ["items", (n: number) => `${n}. Item ${n}`],
    ["short lines", (n: number) => `This is line number ${n}.`],
    ["squares", (n: number) => `The square of the number ${n} is ${n * n}.`],
  ])("spares a requested list of %s from 1 to 500", (_name, item) => {
    expect(outcome(numbered(500, item))).toBe("spared");
  });
});

describe("failing search", () => {
  const attempt = (verdict: string) => (n: number) => `Try k = ${n}: the total is ${7 * n * n + 3}, ${verdict}.`;

  it("cuts candidates that are rejected without end, and spares the same steps as a trace", () => {
    expect(outcome(numbered(90, attempt("which is not a cube")))).toBe("failing-search");
    expect(outcome(numbered(90, attempt("so no, on to the next")))).toBe("failing-search");
    expect(outcome(numbered(90, attempt("which goes in the sum")))).toBe("spared");
  });

  it("gives reasoning longer to search", () => {
    expect(outcome(numbered(90, attempt("which is not a cube")), "thinking")).toBe("spared");
    expect(outcome(numbered(200, attempt("which is not a cube")), "thinking")).toBe("failing-search");
  });
});

describe("stale text", () => {
  it("cuts passages that return in any order, and spares them when each comes with something new", () => {
    const passages = [1, 2, 3, 4].map((seed) => freshProse(400, seed).toUpperCase());
    expect(outcome(shuffled(passages, 30, "\n"))).toBe("stale-text");
    expect(outcome(numbered(30, (n) => `${passages[n % 4]}${freshProse(100, n + 9)}`))).toBe("spared");
  });

  it("spares a trace made of a few moves, and cuts one that is stuck on the same moves", () => {
    expect(outcome(hanoi(8))).toBe("spared");
    expect(outcome(hanoi(2).repeat(60))).not.toBe("spared");
  });

  it.each(["thinking", "text"] as const)("spares four drafts of a file as %s", (channel) => {
    const file = sourceFile(25);
    const drafts = numbered(4, (n) => `${freshProse(120, n)}\n${file.replace("result.value", `result.value + ${n}`)}`);
    expect(outcome(drafts, channel)).toBe("spared");
  });
});

describe("rewording", () => {
  it("cuts shuffled statements of intent, and spares a few of them", () => {
    expect(outcome(INTRO + shuffled(RESOLUTIONS, 220, " "))).toBe("reworded");
    expect(outcome(INTRO + shuffled(RESOLUTIONS, 50, " "))).toBe("spared");
  });

  it("cuts one thought with its synonyms swapped, and spares it when each round adds a finding", () => {
    const thoughts = rewordedThought(60);
    expect(outcome(thoughts, "thinking")).toBe("reworded");
    expect(
      outcome(
        thoughts.replace(/\n\n/g, (_, at) => ` ${freshProse(30, at)}\n\n`),
        "thinking",
      ),
    ).toBe("spared");
  });

  it("spares stock sentences about different records", () => {
    const random = randomInts(5);
    const endings = ["was imported without any warnings.", "was skipped because it exists already."];
    expect(outcome(numbered(200, () => `Order ${1000 + random(9000)} ${endings[random(2)]}`))).toBe("spared");
  });
});

describe("templates", () => {
  const ritual = (n: number) => `One more look at ${word(n)}.\nAll good, sending it off.\n`;

  it("cuts one new word each round without end, and spares a long report", () => {
    expect(outcome(numbered(250, ritual))).toBe("template");
    expect(outcome(numbered(100, ritual))).toBe("spared");
  });

  it("cuts two new words side by side, and short rounds in reasoning", () => {
    expect(outcome(numbered(250, (n) => ritual(n).replace(" at ", ` at ${word(n + 999)} `)))).toBe("template");
    expect(
      outcome(
        numbered(600, (n) => `So maybe ${word(n)} then. No, wait.`, " "),
        "thinking",
      ),
    ).toBe("template");
  });

  it("spares rows in which the words are the content", () => {
    expect(outcome(numbered(900, (n) => `- ${word(n)} is a child of ${word(n + 1000)}`))).toBe("spared");
    expect(outcome(numbered(400, (n) => `| ${word(n)} | passed | no changes are needed |`))).toBe("spared");
    expect(outcome(numbered(900, (n) => `import "./${word(n)}.js";`))).toBe("spared");
  });
});

describe("gibberish", () => {
  it("cuts unrelated words with no sentence end, and spares a burst of them", () => {
    expect(outcome(INTRO + salad(5000))).toBe("gibberish");
    expect(outcome(INTRO + salad(2000) + freshProse(3000))).toBe("spared");
  });

  it.each([
    ["on lines", salad(9000).replaceAll(" ", "\n")],
    ["with commas", salad(9000).replaceAll(" ", ", ")],
    ["in order", salad(9000).split(" ").sort().join(" ")],
    ["among small words, as in a transcript", salad(9000).replace(/ (\w+) (\w+) /g, " the $1 of $2 ")],
  ])("spares the same words %s", (_name, text) => {
    expect(outcome(text)).toBe("spared");
  });

  const foreign = ["привет", "γειά", "שלום", "مرحبا", "नमस्ते", "สวัสดี", "你好", "안녕"];

  it("cuts scraps of many scripts, and spares a table of translations", () => {
    expect(outcome(numbered(500, (n) => word(n) + foreign[n % 8] + (n % 5 ? " " : ".\n"), ""))).toBe("gibberish");
    expect(outcome(numbered(500, (n) => `| ${word(n)} | ${foreign[n % 8]} |`))).toBe("spared");
  });

  it.each([
    ["Persian", "ابپتجچدرزژسشکگلمنوهی"],
    ["Armenian", "աբգդեզէըթժրցւփքօֆ"],
    ["Japanese", "あいうえおカキクケコ日本語設定確認"],
    ["Korean with Chinese", "가나다라마바사아자차韓國語"],
  ])("spares %s with Latin names joined to it", (_name, letters) => {
    const text = freshProse(9000).replace(/[a-u]/g, (letter) => letters[letter.charCodeAt(0) % letters.length]);
    expect(outcome(text)).toBe("spared");
  });
});

describe("floods", () => {
  it.each([
    ["emoji", [..."🎈🌟🍀🐝🎯🧩"]],
    ["punctuation", [..."!?.,;-"]],
    ["whitespace", [" ", "\n", "\t"]],
  ])("cuts %s in no fixed order, and spares a burst of it", (_name, signs) => {
    expect(outcome(INTRO + shuffled(signs, 5000, ""))).toBe("flood");
    expect(outcome(INTRO + shuffled(signs, 1000, "") + DOUBT)).toBe("spared");
  });

  it("spares a picture drawn in the same signs", () => {
    expect(outcome(shuffled(["#", " ", "."], 9000, "").replace(/.{90}/g, "$&\n"))).toBe("spared");
  });
});

it.each([10, 40, 150])("cuts word salad drawn from only %i words", (size) => {
  const vocabulary = [...new Set(salad(9000).match(/\p{L}{4,}/gu))].slice(0, size);
  let seed = 1;
  const text = Array.from({ length: 800 }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return vocabulary[seed % size];
  }).join(" ");
  expect(outcome(text)).toBe("gibberish");
});
