import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createLoopDetector, type LoopChannel, type LoopFinding } from "../../src/index.ts";
import { DOUBT, freshProse, INTRO, numbered, RESOLUTIONS, salad, shuffled } from "../fixtures/streams.ts";
import { judge, outcome } from "./judge.ts";

function loopIn(text: string, ...rest: [LoopChannel?, ("low" | "normal" | "high")?]): LoopFinding {
  const verdict = judge(text, ...rest);
  if (verdict.level !== "loop") throw new Error(`Expected a loop, got ${verdict.level}`);
  return verdict;
}

describe("options and input", () => {
  it.each([
    [undefined, /channel must be one of thinking, text, tool, got undefined/],
    [{ channel: "text", request: ["hi"] }, /request must be a string, got object/],
    [{ channel: "text", earlierCuts: {} }, /earlierCuts must be an array/],
    [{ channel: "answer" }, /channel must be one of .*got "answer"/],
    [{ channel: "text", sensitivity: "toString" }, /sensitivity must be one of low, normal, high/],
  ])("rejects the options %j", (options, message) => {
    expect(() => createLoopDetector(options as never)).toThrow(message);
  });

  it("rejects a delta that is no string, and accepts an empty one", () => {
    const detector = createLoopDetector({ channel: "text" });
    expect(() => detector.push(7 as never)).toThrow("A delta must be a string, got number");
    expect(detector.push("")).toEqual({ level: "ok" });
  });

  it("cuts sooner at a higher sensitivity", () => {
    const at = (sensitivity: "low" | "normal" | "high") => loopIn(DOUBT.repeat(60), "text", sensitivity).at;
    expect(at("high")).toBeLessThan(at("normal"));
    expect(at("normal")).toBeLessThan(at("low"));
  });

  it("spares a final draft and placeholder reasoning even at high sensitivity", () => {
    expect(outcome(freshProse(9000).repeat(2), "text", "high")).toBe("spared");
    expect(outcome("Thinking... ".repeat(200), "thinking", "high")).toBe("spared");
  });
});

describe("verdicts", () => {
  it("goes from ok through suspect to loop, and stays there", () => {
    const detector = createLoopDetector({ channel: "text" });
    const verdicts = Array.from({ length: 40 }, () => detector.push(DOUBT));
    expect([...new Set(verdicts)].map(({ level }) => level)).toEqual(["ok", "suspect", "loop"]);
    expect(detector.push(freshProse(5000))).toBe(verdicts.at(-1));
  });

  it("clears a suspect when the text moves on", () => {
    const detector = createLoopDetector({ channel: "text" });
    expect(detector.push(DOUBT.repeat(14)).level).toBe("suspect");
    expect(detector.push(freshProse(1000)).level).toBe("ok");
  });

  it("quotes what repeats", () => {
    expect(loopIn(INTRO + DOUBT.repeat(40)).sample.slice(0, DOUBT.length)).toBe(DOUBT);
  });

  it.each([
    ["a sentence", DOUBT, DOUBT.repeat(40), 0],
    ["a long passage", freshProse(6000, 2), freshProse(6000, 2).repeat(4), 40],
    ["a numbered sentence", `1. ${DOUBT}`, numbered(99, (n) => `${n + 1}. ${DOUBT}`, ""), 3 * DOUBT.length],
    ["a flood", "Done!", shuffled([..."🎈🌟🍀"], 4000, ""), 512],
    ["shuffled sentences", RESOLUTIONS.join(" "), ` ${shuffled(RESOLUTIONS, 300, " ")}`, 2000],
  ])("keeps the useful text and the first copy of %s", (_name, first, repeats, slackChars) => {
    const useful = `${freshProse(50_000)}\n${first}`;
    const { onset } = loopIn(useful + repeats);
    // The space and full stop that end both the prose and the unit belong to the cycle too.
    expect(onset).toBeGreaterThanOrEqual(useful.length - 2);
    expect(onset).toBeLessThanOrEqual(useful.length + slackChars);
  });

  it.each([
    ["a sentence", DOUBT.repeat(99), DOUBT],
    ["a long passage", `${freshProse(3000)}#`.repeat(9), "#"],
    ["a numbered item", numbered(300, (n) => `${n}. ${DOUBT}`), DOUBT],
    ["a shuffled sentence", shuffled(RESOLUTIONS, 400, " "), RESOLUTIONS[0]],
  ])("says about how often %s occurred", (_name, text, unit) => {
    const { at, repeats } = loopIn(text);
    const copies = text.slice(0, at).split(unit).length - 1;
    expect(repeats).toBeGreaterThanOrEqual(copies / 2);
    expect(repeats).toBeLessThanOrEqual(copies * 1.5);
  });

  it("counts no repeats in gibberish, and starts it no later than it began", () => {
    const { repeats, onset } = loopIn(freshProse(2000) + salad(5000));
    expect(repeats).toBe(0);
    expect(onset).toBeLessThanOrEqual(2000);
    expect(onset).toBeGreaterThan(1000);
  });

  it("keeps a new sentence from the middle of a loop", () => {
    const useful = INTRO + DOUBT.repeat(14) + freshProse(90);
    expect(loopIn(useful + DOUBT.repeat(40)).onset).toBeGreaterThanOrEqual(useful.length - 2);
  });
});

const channels = fc.constantFrom<LoopChannel>("thinking", "text", "tool");
const units = fc.oneof(
  fc.string({ unit: "binary", minLength: 1, maxLength: 60 }),
  fc.constantFrom(DOUBT, "🌲🔥", "a😀", "0, ", "\\n", "Pass # looks right, but I had better be sure of it.\n"),
);
const stretches = fc.oneof(
  fc.tuple(units, fc.nat(900)).map(([unit, n]) => numbered(n, (i) => unit.replace("#", `${i}`), "")),
  fc.tuple(fc.array(units, { minLength: 2, maxLength: 5 }), fc.nat(900)).map(([some, n]) => shuffled(some, n, "")),
  fc.integer({ min: 10, max: 4000 }).map(salad),
  fc.integer({ min: 10, max: 900 }).map((chars) => freshProse(chars, chars)),
);
const texts = fc.array(stretches, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));

/** Bytes in the typed arrays, strings and other values reachable from an object. */
function stateBytes(value: unknown, seen = new Set<unknown>()): number {
  if (typeof value === "string") return 2 * value.length;
  if (typeof value !== "object" || value === null || seen.has(value)) return 8;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce((sum: number, field) => sum + stateBytes(field, seen), 0);
}

describe("properties", () => {
  it("gives the same verdict however the text is split", async () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 150 }), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.property(channels, texts, sizes, (channel, text, deltaSizes) => {
        const detector = createLoopDetector({ channel });
        for (let at = 0, i = 0; at < text.length; i++) {
          const end = at + (deltaSizes[i % deltaSizes.length] ?? 1);
          detector.push(text.slice(at, end));
          at = end;
        }
        expect(detector.push("")).toEqual(createLoopDetector({ channel }).push(text));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("reports a short, well-formed sample and an onset between whole characters", async () => {
    await fc.assert(
      fc.property(channels, texts, (channel, text) => {
        const verdict = createLoopDetector({ channel }).push(text);
        fc.pre(verdict.level !== "ok");
        const { sample, onset, at, repeats } = verdict as LoopFinding;
        expect(sample.length).toBeLessThanOrEqual(200);
        expect(sample.isWellFormed()).toBe(true);
        expect(text.slice(0, at)).toContain(sample);
        expect(text.slice(0, onset).isWellFormed()).toBe(true);
        // Where nothing repeats there is no first copy to keep.
        expect(onset).toBeGreaterThanOrEqual(Math.min(1, repeats));
        expect(onset).toBeLessThan(at);
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  it("repairs lone surrogates in the sample", () => {
    expect(loopIn("ab\ud83d ".repeat(2000)).sample.isWellFormed()).toBe(true);
  });

  it("holds little state for a short message and bounded state for a long one", () => {
    const detector = createLoopDetector({ channel: "thinking" });
    detector.push(freshProse(100));
    expect(stateBytes(detector)).toBeLessThan(2048);
    detector.push(freshProse(2000, 2));
    const bytes = stateBytes(detector);
    expect(bytes).toBeLessThan(512 * 1024);
    expect(detector.push(freshProse(1_000_000, 3)).level).toBe("ok");
    expect(stateBytes(detector)).toBe(bytes);
  });
});
