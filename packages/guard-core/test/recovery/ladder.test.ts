import { createRecoveryLadder, judgeEnding, refusedKnobs, taskOf } from "@pi-guards/guard-core/recovery";
import { createReplyWatcher } from "@pi-guards/guard-core/replies";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const UNIT = "Let me check the cache once more. ";
const loop = (fields) => ({
  kind: "loop",
  finding: { signal: "exact-cycle", channel: "text", sample: UNIT, onset: 0, ...fields },
});
const knobs = ["temperature", "presencePenalty"];
const first = (failure, context, options) => createRecoveryLadder(options).climb(failure, context);

test("the rungs are a clean retry, two corrections, another model and a stop", () => {
  const ladder = createRecoveryLadder({ hasFallback: true });
  const sampling = { temperature: 0.8, presencePenalty: 0.5 };
  expect(Array.from({ length: 5 }, () => ladder.climb(loop(), { knobs, sampling: { temperature: 0 } }))).toEqual([
    { action: "retry", retry: 1, sampling, note: "" },
    { action: "retry", retry: 2, sampling, note: expect.stringMatching(/first attempt.*the cache.*complete answer/) },
    { action: "retry", retry: 3, sampling, note: expect.stringMatching(/Several attempts/) },
    { action: "fallback" },
    { action: "stop" },
  ]);
  ladder.refill();
  expect(ladder.climb(loop(), { midTask: true })).toMatchObject({ retry: 1, note: expect.stringMatching(/Carry on/) });
});

test.each([
  [{ temperature: 0.9 }, "text", { presencePenalty: 0.5 }],
  [{}, "thinking", { presencePenalty: 0.5 }],
  [{ temperature: 0.2, presencePenalty: 1.5 }, "text", { temperature: 0.8 }],
  [{ temperature: 0.2 }, "tool", { temperature: 0.8 }],
  [{}, "tool", undefined],
])("%j after a cut in %s becomes %j, and only an unchanged retry is corrected", (sampling, channel, changed) => {
  const retry = first(loop({ channel }), { knobs, sampling });
  expect([retry.sampling, retry.note === ""]).toEqual([changed, changed !== undefined]);
});

test("the user's own corrections are sent from the first retry on", () => {
  const ladder = createRecoveryLadder({ correction: "No {sample}", forcefulCorrection: "NO!" });
  const notes = [1, 2].map(() => ladder.climb(loop({ sample: '$& "</a>\n' }), { knobs }).note);
  expect(notes).toEqual(['No "$& \\"\\u003c/a>\\n"', "NO!"]);
});

test("saved thinking is bounded, fits the window and ends well before the loop", async () => {
  const sentences = (count) => Array.from({ length: count }, (_, n) => `Idea ${n} 🙂 holds. `).join("");
  const property = fc.property(fc.nat(3000), fc.nat(60_000), fc.nat(5), (count, freeTokens, late) => {
    const useful = sentences(count);
    const failure = loop({ channel: "thinking", onset: useful.length + late * 400 });
    const { note } = first(failure, { knobs, thinking: useful + UNIT.repeat(100), freeTokens });
    expect(note.length).toBeLessThanOrEqual(Math.min(8000, freeTokens / 4) + 50);
    expect(note).not.toMatch(new RegExp(`cache|Idea ${count - 20} `));
    if (count > 200 && freeTokens > 8000) expect(note).toMatch(/: "Idea \d+ .*holds\."$/);
  });
  await fc.assert(property, { seed: 10 });
});

test("an echo is our words handed back, and an answer may use the looped sentence", () => {
  const ladder = createRecoveryLadder();
  expect(ladder.isEcho("Give your complete answer to the request.")).toBe(false);
  const { note } = ladder.climb(loop());
  const echoes = [
    note,
    "give your complete answer to the request",
    "Your reply was discarded, because it kept repeating.",
  ];
  expect(echoes.filter((text) => !ladder.isEcho(text))).toEqual([]);
  const answers = [
    UNIT,
    "42",
    "My complete answer: 42",
    "Sorry, I kept repeating myself. The cache key omits the locale, so add it in key().",
  ];
  expect(answers.filter((text) => ladder.isEcho(text))).toEqual([]);
});

test("an echo of saved thinking is one at any length, and an answer may draw on that thinking", () => {
  const ladder = createRecoveryLadder();
  const thinking = Array.from({ length: 500 }, (_, n) => `Idea ${n} holds. `).join("");
  const { note } = ladder.climb(loop(), { knobs, thinking });
  expect([note, thinking].map(ladder.isEcho)).toEqual([true, false]);
});

test.each([
  ["Penalty is not enabled for this model", false, ["presencePenalty"]],
  ["500: unsupported value for temperature", true, ["temperature"]],
  ["Bad request", false, knobs],
  ["Overloaded", true, []],
])("the error %j refuses what it names", (message, transient, refused) => {
  expect(refusedKnobs({ temperature: 0.8, presencePenalty: 0.5 }, { message, transient })).toEqual(refused);
});

test("the task is what the user wrote since the last answer", () => {
  const chat = ["user old", "assistant", "user rows", "assistant", "tool", "user tabs"].map((line) => {
    const [role, content] = line.split(" ");
    return { role, content };
  });
  expect(taskOf(chat)).toEqual({ request: "rows\ntabs", midTask: false, hasCode: true });
  expect(taskOf(chat.slice(0, -1))).toEqual({ request: "rows", midTask: true, hasCode: true });
});

test.each([
  ["Copy this:\n```\nx\n```", { presencePenalty: 0.3 }],
  ["Fix\r\nif a:\r\n    b()", { presencePenalty: 0.3 }],
  ["Explain\nlet a = 1;", { presencePenalty: 0.3 }],
  ["Write a poem.", { temperature: 0.8, presencePenalty: 0.5 }],
])("the temperature stays where there is code to copy: %j", (content, changed) => {
  const task = taskOf([
    { role: "system", content: "Rules:\n  one" },
    { role: "user", content },
  ]);
  expect(first(loop(), { ...task, knobs, sampling: { temperature: 0.2 } }).sampling).toEqual(changed);
});

test("only the first retry of an answer is doubted for repeating much of itself, and never its code", () => {
  const judge = (failures, text, options) => {
    const ladder = createRecoveryLadder(options);
    for (const failure of failures) ladder.climb(failure, { knobs });
    const reply = { thinking: "", text, hasCalls: false, atLimit: false };
    return judgeEnding(reply, { ladder, watcher: createReplyWatcher() })?.kind;
  };
  const repeats = UNIT.repeat(12);
  expect(judge([loop()], repeats)).toBe("relapse");
  expect([
    judge([], repeats),
    judge([loop({ channel: "thinking" })], repeats),
    judge([loop(), { kind: "relapse" }], repeats),
    judge([loop()], repeats, { retries: 2 }),
    judge([loop()], `Use:\n\`\`\`\n${repeats}\n\`\`\``),
    judge([loop()], UNIT.repeat(3)),
  ]).toEqual(Array(6).fill(undefined));
});

test.each([false, true])("an echo that is mostly the quoted loop is still one (Chinese: %s)", (chinese) => {
  const ladder = createRecoveryLadder();
  const { note } = ladder.climb(loop({ sample: UNIT.repeat(5) }), { chinese });
  expect(ladder.isEcho(note.slice(0, note.lastIndexOf('"')))).toBe(true);
});
