import { expect, test } from "vitest";
import { replacesAnswer } from "../../src/recovery/second-look.ts";

const whole = (text) => ({ text, ending: "whole" });
const FAILED = { text: "", ending: "failed" };

test.each([
  ["An answer:", whole("That was all."), false, false],
  ["An answer:", whole("Mended."), true, true],
  ["An answer:", whole(" "), true, false],
  ["An answer:", { text: "Mended, but", ending: "limit" }, true, false],
  ["An answer:", FAILED, true, false],
  ["It ends at </think>", whole("That was all."), false, false],
  ["", whole("Any text."), false, true],
  ["<think>Hm.</think>\n", whole("Any text."), false, true],
  ["Hm.\n</think>\n\n", whole("Any text."), false, true],
  ["", FAILED, false, false],
  ["", FAILED, true, false],
])("after %j, %j with work %s is the answer: %s", (first, later, worked, replaces) => {
  expect(replacesAnswer(whole(first), later, worked)).toBe(replaces);
});
