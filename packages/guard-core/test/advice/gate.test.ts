import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ADVICE_SEVERITIES, createAdviceGate } from "../../src/advice/index.ts";
import { fillerNotes, realNotes } from "./fixtures/notes.ts";

const [nit, concern, blocker] = ADVICE_SEVERITIES.map((severity) => (note) => ({ note, severity }));
const leak = (n) => `The handle leaks in file${n}.ts.`;

function setUp(options = {}) {
  const decisions = [];
  const gate = createAdviceGate({ ...options, onDecision: (decision) => decisions.push(decision) });
  const update = (...notes) => {
    gate.beginUpdate();
    for (const note of notes) gate.submit(note);
    return gate.endUpdate();
  };
  const fateOf = (note) =>
    decisions.filter(({ advice }) => advice.note === note).map(({ outcome, reason }) => `${outcome} ${reason}`);
  return { gate, update, decisions, fateOf };
}

describe("the slot", () => {
  it("goes to the most severe note, and to the first on a tie", () => {
    const { update } = setUp();
    expect(update(nit(leak(1)), blocker(leak(2)), blocker(leak(3)))).toEqual([blocker(leak(2))]);
  });

  it("is not spent by filler or repeats", () => {
    const { update } = setUp();
    update(blocker(leak(1)));
    expect(update(blocker("Stop."), blocker(leak(1)), nit(leak(2)))).toEqual([nit(leak(2))]);
  });

  it("goes to a held note once it is free, or at once if that note is more severe", () => {
    const { update, fateOf } = setUp();
    update(blocker(leak(1)), blocker(leak(2)), nit(leak(3)));
    expect(
      [update(nit(leak(4))), update(nit(leak(5))), update(), update(), update()].flat().map(({ note }) => note),
    ).toEqual([2, 5, 4, 3].map(leak));
    expect(fateOf(leak(2))).toEqual(["accepted new", "held over-budget", "delivered free-slot"]);
  });

  it("can be widened", () => {
    expect(setUp({ notesPerUpdate: 2 }).update(nit(leak(1)), concern(leak(2)), blocker(leak(3)))).toEqual([
      blocker(leak(3)),
      concern(leak(2)),
    ]);
  });
});

describe("the queue", () => {
  it("gives up the least severe note when full, says so, and lets it be raised again", () => {
    const { update, fateOf } = setUp({ maxHeld: 1 });
    update(nit(leak(1)), concern(leak(2)), blocker(leak(3)));
    expect(fateOf(leak(1))).toEqual(["accepted new", "undelivered queue-full"]);
    expect([update(), update(nit(leak(1)))].flat()).toEqual([concern(leak(2)), nit(leak(1))]);
  });

  it("delivers once a held note that is said again", () => {
    const { update } = setUp();
    update(concern(leak(1)), concern(leak(2)), concern(leak(3)));
    expect([update(concern(leak(3))), update(), update()]).toEqual([[concern(leak(3))], [concern(leak(2))], []]);
  });

  it("replaces a held note with its more severe copy", () => {
    const { update, fateOf } = setUp();
    update(concern(leak(1)), nit(leak(2)));
    expect([update(blocker(leak(2))), update()]).toEqual([[blocker(leak(2))], []]);
    expect(fateOf(leak(2))).toContain("dropped superseded");
  });

  it("is handed over by flush, and its notes still count as said", () => {
    const { gate, update } = setUp();
    update(blocker(leak(1)), nit(leak(2)), concern(leak(3)));
    expect(gate.flush()).toEqual([concern(leak(3)), nit(leak(2))]);
    expect(update(nit(leak(2)))).toEqual([]);
  });
});

describe("history", () => {
  it("passes the same note only at a higher severity", () => {
    const { update } = setUp();
    const counts = [nit, nit, concern, nit, blocker, concern, blocker].map((make) => update(make(leak(1))).length);
    expect(counts).toEqual([1, 0, 1, 0, 1, 0, 0]);
  });

  it("names the note that was repeated", () => {
    const { gate } = setUp();
    gate.submit(nit("The socket is never closed."));
    expect(gate.submit(nit("Reminder 2: the socket is never closed"))).toMatchObject({
      reason: "repeat",
      earlier: "The socket is never closed.",
    });
  });

  it("holds the latest 4,096 notes", () => {
    const { update } = setUp();
    for (let n = 0; n < 4096; n++) update(nit(leak(n)));
    expect(update(nit(leak(0)))).toEqual([]);
    update(nit(leak(4096)));
    expect(update(nit(leak(1)), nit(leak(0)))).toEqual([nit(leak(0))]);
  });

  it("is cleared by reset, which returns the held notes", () => {
    const { gate, update } = setUp();
    update(blocker(leak(1)), nit(leak(2)));
    expect(gate.reset()).toEqual([nit(leak(2))]);
    expect([update(blocker(leak(1))), update()]).toEqual([[blocker(leak(1))], []]);
  });
});

describe("input", () => {
  it("cuts a huge note at the limit, between characters, and keeps its other fields", () => {
    const [{ note, id }] = setUp().update({ ...nit(`Leaked: ${"😀".repeat(1_000_000)}`), id: 7 });
    expect([note.length, note.isWellFormed(), note.at(-1), id]).toEqual([1999, true, "…", 7]);
  });

  it("takes more filler, in any language, without dropping notes that only contain it", () => {
    const { update } = setUp({ extraFiller: ["Alles gut"] });
    expect(update(nit("ALLES GUT!"), nit("Alles gut. Done."), nit("Alles gut, aber der Test fehlt."))).toEqual([
      nit("Alles gut, aber der Test fehlt."),
    ]);
  });

  it("refuses bad advice and bad limits by name", () => {
    expect(() => createAdviceGate().submit({ note: "x", severity: "fatal" })).toThrow(/nit, concern, blocker/);
    expect(() => createAdviceGate().submit({ severity: "nit" })).toThrow(TypeError);
    expect(() => createAdviceGate({ notesPerUpdate: 0 })).toThrow(/notesPerUpdate/);
    expect(() => createAdviceGate({ maxHistory: Number.NaN })).toThrow(/maxHistory/);
  });
});

it("accounts for every note exactly once, within the slot and queue limits", async () => {
  const note = fc.oneof(
    fc.constantFrom(...realNotes.slice(0, 12), ...fillerNotes.slice(0, 4)),
    fc.string({ unit: "binary" }),
  );
  const advice = fc.record({ note, severity: fc.constantFrom(...ADVICE_SEVERITIES) });
  const property = fc.property(fc.array(fc.array(advice)), fc.integer({ min: 0, max: 3 }), (updates, maxHeld) => {
    const { gate, update, decisions } = setUp({ maxHeld });
    for (const notes of updates) expect(update(...notes).length).toBeLessThanOrEqual(1);
    expect(gate.reset().length).toBeLessThanOrEqual(maxHeld);
    const ended = decisions
      .filter(({ outcome }) => outcome !== "accepted" && outcome !== "held")
      .map((made) => made.advice);
    expect(ended).toHaveLength(updates.flat().length);
    expect(new Set(ended).size).toBe(ended.length);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});
