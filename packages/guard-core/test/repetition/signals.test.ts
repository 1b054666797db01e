import { describe, expect, it } from "vitest";
import {
  CHINESE_DOUBT,
  DOUBT,
  freshProse,
  hanoi,
  INTRO,
  numbered,
  RESOLUTIONS,
  randomInts,
  rewordedThought,
  shuffled,
  sourceFile,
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

  it.each([700, 3000, 8000, 20_000])("cuts a unit of %i characters, and spares two copies of it", (period) => {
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
