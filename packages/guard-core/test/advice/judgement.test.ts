import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createAdviceGate } from "../../src/advice/index.ts";
import { floodFindings, floodUpdates } from "./fixtures/flood.ts";
import { fillerNotes, realNotes } from "./fixtures/notes.ts";
import { distinctPairs, extendedPairs, repeatedPairs } from "./fixtures/pairs.ts";

function judgeLast(...notes) {
  const gate = createAdviceGate();
  return notes.map((note) => gate.submit({ note, severity: "concern" })).at(-1);
}
const isAccepted = (notes) => judgeLast(...notes).outcome === "accepted";
const NOISE_TARGET = 0.1;

/** Whether the last note is dropped, or is put to a judge beside the note before it. */
function isCaught(...notes) {
  const gate = createAdviceGate();
  const decision = notes.map((note) => gate.submit({ note, severity: "concern" })).at(-1);
  const doubt = gate.doubts().find(({ advice }) => advice === decision.advice);
  return (
    decision.outcome === "dropped" || (notes.length > 1 ? doubt?.similar[0]?.note === notes[0] : doubt?.pointsAtNothing)
  );
}

describe("real notes", () => {
  it("pass however short they are, whatever they open with, in any language", () => {
    expect(realNotes.filter((note) => !isAccepted([note]))).toEqual([]);
  });

  it("pass when one identifier, number, operator, negation, order or word tells them from an earlier one", () => {
    const bothWays = distinctPairs.flatMap((pair) => [pair, pair.toReversed()]);
    expect(bothWays.filter((pair) => !isAccepted(pair))).toEqual([]);
  });

  it("pass when a listed word is code or a question, or the words are everyday ones", () => {
    const notes = [
      "`<` → `<=`",
      "`None`?",
      "`continue`, really",
      "Done?",
      "You changed the tests to pass.",
      "Nothing works.",
    ];
    expect(notes.filter((note) => !isAccepted([note]))).toEqual([]);
  });

  it("pass when they add to an earlier one", () => {
    expect(extendedPairs.filter((pair) => !isAccepted(pair))).toEqual([]);
  });

  it("pass behind or in front of any filler", async () => {
    const wordy = fillerNotes.filter((note) => /[a-z]{3}.*[.!]$/.test(note));
    const property = fc.property(fc.constantFrom(...realNotes), fc.constantFrom(...wordy), (real, filler) => {
      expect([`${filler} ${real}`, `${real}\n${filler}`].filter((note) => !isAccepted([note]))).toEqual([]);
    });
    await fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it("pass when any one word of an earlier note is replaced by an unknown one", () => {
    const edits = [...new Set(repeatedPairs.map(([first]) => first))].flatMap((note) =>
      note.split(" ").map((_, at, words) => [note, words.with(at, "zorblat").join(" ")]),
    );
    expect(edits.filter((pair) => !isAccepted(pair))).toEqual([]);
  });
});

describe("noise", () => {
  it("filler is dropped or doubted", () => {
    expect(fillerNotes.filter((note) => !isCaught(note))).toEqual([]);
  });

  it("most rewordings are dropped or doubted", () => {
    expect(repeatedPairs.filter((pair) => !isCaught(...pair)).length / repeatedPairs.length).toBeLessThanOrEqual(
      NOISE_TARGET,
    );
  });

  it("a note is a repeat whatever its case, width, emphasis and line endings", () => {
    const disguises = [
      (note) => note.toUpperCase(),
      (note) => `**${note}**`,
      (note) => `  ${note.replaceAll(". ", ".\r\n")}!!\r\n`,
      (note) => note.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
      (note) => note.replaceAll(" ", " \u200b"),
    ];
    const notes = repeatedPairs.map(([first]) => first);
    const missed = notes.flatMap((note) => disguises.map((disguise) => [note, disguise(note)]));
    expect(missed.filter((pair) => judgeLast(...pair).reason !== "repeat")).toEqual([]);
  });

  it("a counter can rise for ever, even on a long note", () => {
    const long = Array.from({ length: 100 }, (_, at) => `field${at}`).join(" ");
    for (const note of ["The lock is never released.", `These are unchecked: ${long}.`]) {
      const gate = createAdviceGate();
      const decisions = Array.from({ length: 150 }, (_, at) =>
        gate.submit({ note: `Reminder ${at + 1}: ${note}`, severity: "blocker" }),
      );
      expect(decisions.filter(({ outcome }) => outcome === "accepted")).toHaveLength(1);
    }
  });

  describe("a numbered label that no list holds", () => {
    const accepted = (notes) => {
      const gate = createAdviceGate({ maxHeld: 99 });
      return notes.filter((note) => gate.submit({ note, severity: "concern" }).outcome === "accepted");
    };
    const series = (noteFor, from = 1) => Array.from({ length: 20 }, (_, at) => noteFor(from + at));
    const [lock, disk] = ["The lock is never released.", "The disk is full."];

    it("is a counter once it has risen twice on notes said before", () => {
      const notes = [lock, ...series((n) => `Poke ${n}: ${lock}`), disk, ...series((n) => `Poke ${n}: ${disk}`, 21)];
      expect(accepted(notes)).toEqual([lock, `Poke 1: ${lock}`, `Poke 2: ${lock}`, disk]);
      expect(accepted([lock, ...series((n) => `#${n} ${lock}`)])).toHaveLength(3);
    });

    it("is left to a judge when the note never came without it", () => {
      expect([isCaught(`Message 1: ${lock}`, `Message 2: ${lock}`), isCaught("Sweep 2: no issues.")]).toEqual([
        true,
        true,
      ]);
    });

    it("is no counter when it names a place or a thing, or the note is new", () => {
      expect(accepted([lock, ...series((n) => `Line ${n}: ${lock}`)])).toHaveLength(21);
      expect(accepted(series((n) => `Shard ${n}: ${disk}`))).toHaveLength(20);
      expect(accepted([lock, ...series((n) => `Poke ${n}: ${lock}`), `Poke 21: ${disk}`])).toContain(
        `Poke 21: ${disk}`,
      );
    });
  });

  it("a flood of 309 calls delivers its five findings and at most five more notes", () => {
    const gate = createAdviceGate();
    const delivered = floodUpdates.flatMap((update) => {
      gate.beginUpdate();
      for (const advice of update) gate.submit(advice);
      return gate.endUpdate().map(({ note }) => note);
    });
    expect(floodUpdates.flat()).toHaveLength(309);
    expect(delivered).toEqual(expect.arrayContaining(floodFindings));
    expect(delivered.length).toBeLessThanOrEqual(10);
  });
});
