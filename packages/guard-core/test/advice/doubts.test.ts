import { describe, expect, it } from "vitest";
import { createAdviceGate } from "../../src/advice/index.ts";

const LEAK = "`openReader` never closes the file handle when parsing fails.";
const REWORDED = "When parsing fails, the file handle from `openReader` is left open.";
const VAGUE = "You changed the tests to pass.";

function setUp(options) {
  const fates = [];
  const gate = createAdviceGate({
    ...options,
    onDecision: ({ outcome, reason, isJudged }) => fates.push(`${outcome} ${reason}${isJudged ? " judged" : ""}`),
  });
  /** Runs an update, with `rule` as its judge. */
  function update(notes, { rule, work, severity = "concern" } = {}) {
    gate.beginUpdate({ work });
    for (const note of notes) gate.submit({ note, severity });
    if (rule) for (const doubt of gate.doubts()) gate.settle(doubt, rule(doubt));
    return gate.endUpdate().map(({ note }) => note);
  }
  return { gate, update, fates };
}

describe("a doubt", () => {
  it("shows at most three earlier notes, the one that shares rare words first", () => {
    const { gate, update } = setUp();
    const others = ["cache", "queue", "index", "router"].map((part) => `The \`${part}\` fails when the file is empty.`);
    for (const note of [LEAK, ...others]) update([note]);
    gate.beginUpdate();
    gate.submit({ note: REWORDED, severity: "concern" });
    gate.submit({ note: "`hashPassword` uses MD5.", severity: "concern" });
    expect(gate.doubts()).toMatchObject([{ advice: { note: REWORDED }, similar: [{ note: LEAK }, {}, {}] }]);
  });

  it("is dropped as the judge rules, without spending the slot, and may be raised again", () => {
    const { update, fates } = setUp();
    update([LEAK]);
    const rule = ({ advice, similar }) => (advice.note === VAGUE ? "new" : similar.length ? "repeat" : "filler");
    expect(update([REWORDED, "Splendid stuff so far.", VAGUE], { rule })).toEqual([VAGUE]);
    expect(fates).toEqual(expect.arrayContaining(["dropped reworded judged", "dropped filler judged"]));
    expect(update([REWORDED])).toEqual([REWORDED]);
  });

  it("cannot be a repeat of nothing, of a less severe note, or be settled late or badly", () => {
    const { gate, update } = setUp();
    expect(update([VAGUE], { rule: () => "repeat" })).toEqual([VAGUE]);
    update([LEAK]);
    expect(update([REWORDED], { rule: () => "repeat", severity: "blocker" })).toEqual([REWORDED]);
    gate.submit({ note: "Wrong branch.", severity: "nit" });
    const [doubt] = gate.doubts();
    expect(() => gate.settle(doubt, "drop")).toThrow(/new, repeat or filler/);
    gate.settle(doubt, "new");
    gate.settle(doubt, "filler");
    expect(gate.endUpdate()).toHaveLength(1);
  });

  it("is delivered unsettled, unless the advisor's record is mostly certain noise", () => {
    const { update, fates } = setUp({ notesPerUpdate: 9 });
    update([LEAK]);
    expect(update(["Stop.", "Wrong branch."])).toEqual(["Wrong branch."]);
    const elsewhere = LEAK.replace("openReader", "openWriter");
    expect(update([...Array(12).fill("Stop."), REWORDED, "Cease at once.", elsewhere])).toEqual([elsewhere]);
    expect(fates.filter((fate) => fate === "dropped doubtful")).toHaveLength(2);
    expect(update([...Array(12).fill("Stop."), VAGUE], { rule: () => "new" })).toEqual([VAGUE]);
  });
});

describe("notes that point at nothing in the work", () => {
  const work =
    "write path: src/catalog.py\ndef parse_price(row): resize(row)\nError: no such table in the schema\n缓存没有设置过期时间";
  const junk = ["qb", "xc", "zd", "jf", "`madeUpName` is wrong.", "The other.ts file is wrong."];

  it("reach the agent three times for each user message, and the user after that", () => {
    const { gate, update, fates } = setUp();
    expect(junk.flatMap((note) => update([note], { work }))).toEqual(junk.slice(0, 3));
    expect(fates.filter((fate) => fate === "undelivered unanchored")).toHaveLength(3);
    gate.beginUserTurn();
    expect(update([VAGUE], { work })).toEqual([VAGUE]);
  });

  it.each([
    "catalog.py:12 has a typo.",
    "The catalog is emptied first.",
    "`parse_price` drops the currency.",
    "resize divides by zero.",
    'You ignored "no such table".',
    "There is no such table in production either.",
    "这里的缓存没有设置过期，会泄漏。",
  ])("do not include %s", (note) => {
    expect(setUp({ maxUnanchoredPerTurn: 0 }).update([note], { work })).toEqual([note]);
  });
});

it("a muted note is dropped at any severity, leaves the queue, and is shown beside its rewordings", () => {
  const { gate, update, fates } = setUp();
  update(["`hashPassword` uses MD5.", LEAK]);
  gate.mute(LEAK);
  expect([update([]), update([LEAK], { severity: "blocker" })]).toEqual([[], []]);
  expect(fates.filter((fate) => fate === "dropped muted")).toHaveLength(2);
  gate.submit({ note: REWORDED, severity: "blocker" });
  expect(gate.doubts()[0].similar).toMatchObject([{ note: LEAK }]);
});
