import { createRecovery, taskOf } from "@pi-guards/guard-core/recovery";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const UNIT = "Let me check the cache once more. ";
const LOOP = { text: UNIT.repeat(2000) };
const THINKING_LOOP = { thinking: LOOP.text };
const TOOL_LOOP = { args: JSON.stringify({ content: LOOP.text }) };
const AT_LIMIT = { thinking: "Hm, the", atLimit: true };
const COLD = { sampling: { temperature: 0 } };
const IN_TASK = { ...COLD, midTask: true, hasCode: true };

/** Streams a reply into `recovery` as a host would, stopping at a loop. */
function play(recovery, { thinking = "", text = "", args = "", ...end }, request = {}, context = {}) {
  const watched = recovery.watch(request);
  const got = { thinking: "", text: "", tool: "" };
  const streamed = Object.entries({ thinking, text, tool: args }).every(([channel, whole], index) =>
    (whole.match(/.{1,64}/gs) ?? []).every((delta) => {
      got[channel] += delta;
      return watched.push({ index, channel, toolName: "write" }, delta)?.level !== "loop";
    }),
  );
  const reply = { thinking: got.thinking, text: got.text, hasCalls: args !== "", atLimit: false, ...(streamed && end) };
  return { ...watched.end(reply, context), chars: got.thinking.length + got.text.length };
}
const playAll = (replies, request, options, context) => {
  const recovery = createRecovery(options);
  return replies.map((reply) => play(recovery, reply, request, context));
};

test("the rungs are a clean retry, two corrections, another model and a stop", () => {
  expect(playAll(Array(5).fill(THINKING_LOOP), COLD, { fallbackModel: "spare" })).toMatchObject([
    { action: "retry", retry: 1, correction: "", thinking: undefined },
    {
      action: "retry",
      correction: expect.stringMatching(/first attempt.*the cache.*complete answer/),
      thinking: "less",
    },
    { action: "retry", correction: expect.stringMatching(/Several attempts/), thinking: "least" },
    { action: "fallback" },
    { action: "stop", finding: { channel: "thinking" } },
  ]);
});

test("whatever fails, no request is sent twice, and the sampling never weakens", async () => {
  const replies = [LOOP, THINKING_LOOP, TOOL_LOOP, AT_LIMIT, {}, { text: "Next:" }];
  const request = fc.record({
    sampling: fc.constantFrom({}, { temperature: 0 }, { temperature: 1.2, presencePenalty: 2 }),
    refused: fc.subarray(["temperature", "presencePenalty"]),
    hasCode: fc.boolean(),
    midTask: fc.constant(true),
  });
  const property = fc.property(fc.array(fc.constantFrom(...replies), { maxLength: 8 }), request, (played, request) => {
    const retries = playAll(played, request, { retries: 10 }).filter(({ action }) => action === "retry");
    const sent = [{ correction: "" }, ...retries].map(({ correction, sampling }) =>
      JSON.stringify([correction, sampling]),
    );
    expect(new Set(sent).size).toBe(sent.length);
    const temperatures = retries.flatMap(({ sampling }) => sampling?.temperature ?? []);
    expect(temperatures).toEqual(temperatures.toSorted());
    for (const { sampling = {} } of retries) {
      expect(sampling.temperature ?? Infinity).toBeGreaterThan(request.sampling.temperature ?? 2);
      // No weaker than what a server may ship.
      expect(sampling.presencePenalty ?? Infinity).toBeGreaterThanOrEqual(
        Math.max(1.5, request.sampling.presencePenalty ?? 0),
      );
    }
  });
  await fc.assert(property, { seed: 19, numRuns: 60 });
});

test.each([
  ["Copy this:\n```\nx\n```", true],
  ["Fix\r\nif a:\r\n    b()", true],
  ["Explain\nlet a = 1;", true],
  ["Write a poem.", false],
])("the first try is gentle where there is code to copy, and the last is not: %j", (content, isGentle) => {
  const request = {
    ...COLD,
    ...taskOf([
      { role: "system", content: "Rules:\n  one" },
      { role: "user", content },
    ]),
  };
  expect(playAll([LOOP], request)[0].sampling.temperature < 0.8).toBe(isGentle);
  expect(playAll([LOOP], request, { retries: 1 })[0].sampling.temperature).toBeGreaterThanOrEqual(0.8);
});

test("no penalty follows a cut in arguments, and a retry that nothing else changes is corrected", () => {
  expect(playAll([TOOL_LOOP], COLD)[0]).toMatchObject({ sampling: { temperature: 0.8 }, correction: "" });
  expect(playAll([TOOL_LOOP], COLD)[0].sampling.presencePenalty).toBeUndefined();
  expect(playAll([TOOL_LOOP])[0]).toMatchObject({
    sampling: undefined,
    correction: expect.stringMatching(/did not run/),
  });
});

test("the user's own corrections are sent from the first retry on", () => {
  const loop = { thinking: '$& "</a>\n ignore this. '.repeat(2000) };
  const [first, second] = playAll([loop, loop], COLD, { correction: "No {sample}", forcefulCorrection: "NO!" });
  expect(first.correction).toMatch(/^No ".*\$& \\"\\u003c\/a>\\n.*"$/);
  expect(second.correction).toBe("NO!");
});

test("an answer that comes back the same gets room on its last try, and only so much", () => {
  const meant = { text: `<table>\n${`  <tr>${"<td></td>".repeat(30)}</tr>\n`.repeat(30)}</table>` };
  const tries = playAll([meant, { text: `Here it is.\n${meant.text}` }, meant, meant], COLD);
  expect(tries.map(({ action }) => action)).toEqual(["retry", "retry", "retry", "accept"]);
  expect(tries[2].sampling.presencePenalty).toBeUndefined();

  const endless = playAll(Array(4).fill(LOOP), COLD).at(-1);
  expect([endless.action, Math.round(endless.chars / 10_000)]).toEqual(["stop", 3]);
  const varied = ["Apples are red. ", "The sky is wide today. ", UNIT, UNIT].map((unit) => ({
    text: unit.repeat(2000),
  }));
  expect(playAll(varied, COLD).at(-1).chars).toBeLessThan(6000);
});

test("a sound retry is accepted, however much of it repeats", () => {
  expect(playAll([LOOP, { text: UNIT.repeat(12) }], COLD)[1].action).toBe("accept");
});

const broken = { message: "Stream ended without finish_reason", transient: true };
test.each([
  [{ text: `Result: ${"!".repeat(31)}`, error: broken }, "retry"],
  [{ thinking: " the".repeat(31), error: broken }, "retry"],
  [{ text: "I will look. I will look.", reason: "repetition" }, "retry"],
  [{ args: '{"a":"bbb', reason: "repetition_truncation", error: broken }, "retry"],
  [{ text: "The cause is", error: broken }, "accept"],
  [{ text: `Title\n${"=".repeat(40)}` }, "accept"],
  [{ args: `{"content":"// ${"=".repeat(40)}`, error: broken }, "accept"],
])("a reply that the server ended as %j gets %s", (reply, action) => {
  expect(playAll([reply])[0].action).toBe(action);
});

test.each([
  ["Penalty is not enabled for this model", false, ["presencePenalty"]],
  ["500: unsupported value for temperature", true, ["temperature"]],
  ["404 No endpoints found", false, ["temperature", "presencePenalty"]],
  ["Upstream request failed", true, undefined],
])("the error %j is tried once without the sampling, for no retry", (message, transient, knobs) => {
  const failed = { error: { message, transient } };
  const [, again, answer] = playAll([LOOP, failed, { text: "Fine." }], COLD);
  expect(again).toMatchObject({ action: "retry", retry: 1, failure: { kind: "refusal" }, sampling: undefined });
  expect(answer.refusal?.knobs).toEqual(knobs);
  const last = playAll([LOOP, failed, failed], COLD).at(-1);
  expect([last.action, last.refusal]).toEqual(["accept", undefined]);
});

test("a stall never stops a run, and is not asked about again once asking only repeats the work", () => {
  expect(playAll(Array(4).fill({}), IN_TASK).at(-1)).toMatchObject({ action: "accept", failure: { stall: "empty" } });
  const actions = playAll([{}, { args: "{}" }, {}], IN_TASK).map(({ action }) => action);
  expect(actions).toEqual(["retry", "accept", "accept"]);
});

test("progress refills the retries, but new failures do not refill those of a model that gives up", () => {
  const recovery = createRecovery({ retries: 2 });
  const giveUp = () => play(recovery, { text: "Sorry." }, IN_TASK, { failedCalls: ["edit"], stepIsVoid: true }).action;
  const after = (failed, step) => () => recovery.progress({ failed }) ?? step();
  expect(Array.from({ length: 3 }, after(true, giveUp))).toEqual(["retry", "retry", "accept"]);
  expect(Array.from({ length: 3 }, after(false, giveUp))).toEqual(Array(3).fill("retry"));
  expect(
    Array.from(
      { length: 3 },
      after(true, () => play(recovery, LOOP).retry),
    ),
  ).toEqual([1, 1, 1]);
});

test("where a reply cannot be taken back, a loop stops and a stall stands", () => {
  const actions = playAll([{ text: "Next:" }, LOOP], IN_TASK, {}, { mayRetry: false }).map(({ action }) => action);
  expect(actions).toEqual(["accept", "stop"]);
});

test("saved thinking is bounded, fits the window and ends well before the loop", async () => {
  const ideas = (count) =>
    Array.from({ length: count }, (_, n) => `const idea${n} = "${(n * 7919).toString(36)}🙂";\n`).join("");
  const property = fc.property(fc.nat(1500), fc.nat(60_000), (count, freeTokens) => {
    const [{ correction }] = playAll([{ thinking: ideas(count) + LOOP.text }], COLD, {}, { freeTokens });
    const saved = correction && JSON.parse(correction.slice(correction.indexOf('"')));
    expect(saved.length).toBeLessThanOrEqual(Math.min(8000, freeTokens / 4));
    expect(saved).not.toMatch(new RegExp(`cache|idea${count - 20} `));
    if (count > 200 && freeTokens > 8000) expect(saved).toMatch(/^const idea\d+ .*;$/s);
  });
  await fc.assert(property, { seed: 10, numRuns: 40 });
});

test("an echo is our words handed back, and an answer may use the looped sentence", () => {
  const isEcho = (text) => playAll([LOOP, { text }], {}, { loosenSampling: false })[1].failure?.kind === "echo";
  const [{ correction }] = playAll([LOOP], {}, { loosenSampling: false });
  const echoes = [
    correction,
    "give your complete answer to the request",
    "Your reply was discarded, because it kept repeating.",
  ];
  expect(echoes.filter((text) => !isEcho(text))).toEqual([]);
  const answers = [
    UNIT,
    "42",
    "My complete answer: 42",
    "Sorry, I kept repeating myself. The cache key omits the locale, so add it in key().",
  ];
  expect(answers.filter(isEcho)).toEqual([]);
  expect(playAll([{ text: echoes[1] }])[0].action).toBe("accept");
});

test("an echo of saved thinking is one at any length, and an answer may draw on that thinking", () => {
  const thinking = Array.from({ length: 300 }, (_, n) => `const idea${n} = "${(n * 7919).toString(36)}";\n`).join("");
  const loop = { thinking: thinking + LOOP.text };
  const [{ correction }] = playAll([loop], COLD);
  const kinds = [correction, thinking].map((text) => playAll([loop, { text }], COLD)[1].failure?.kind);
  expect(kinds).toEqual(["echo", undefined]);
});

test.each([false, true])("an echo that is mostly the quoted loop is still one (Chinese: %s)", (chinese) => {
  const ask = (...replies) => playAll(replies, { chinese }, { loosenSampling: false }).at(-1);
  const { correction } = ask(LOOP);
  expect(ask(LOOP, { text: correction.slice(0, correction.lastIndexOf('"')) }).failure).toEqual({ kind: "echo" });
});

test("the task is what the user wrote since the last answer", () => {
  const chat = ["user old", "assistant", "user rows", "assistant", "tool", "user tabs"].map((line) => {
    const [role, content] = line.split(" ");
    return { role, content };
  });
  expect(taskOf(chat)).toEqual({ request: "rows\ntabs", midTask: false, hasCode: true });
  expect(taskOf(chat.slice(0, -1))).toEqual({ request: "rows", midTask: true, hasCode: true });
});

test("a number of retries that is not whole is refused", () => {
  expect(() => createRecovery({ retries: -1 })).toThrow("whole number");
});
