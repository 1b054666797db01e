import { describe, expect, it } from "vitest";
import { defineRecords } from "../src/records.ts";

// Reading needs nothing of Pi.
const define = (spec) => defineRecords(undefined, { type: "guard:note", ...spec });
const entry = (data, customType = "guard:note") => ({ type: "custom", customType, data });

describe("stored records", () => {
  const migrations = { 1: ({ text }) => ({ lines: [text] }), 2: (data) => ({ ...data, seen: false }) };

  it("are brought up to date through every version, in their order", () => {
    const stored = [
      { version: 1, text: "a" },
      { version: 3, lines: ["b"], seen: true },
      { version: 2, lines: ["c"] },
    ];
    expect(define({ version: 3, migrations }).read(stored.map((data) => entry(data)))).toEqual([
      { version: 3, lines: ["a"], seen: false },
      { version: 3, lines: ["b"], seen: true },
      { version: 3, lines: ["c"], seen: false },
    ]);
  });

  it("are left out when newer, unversioned or of another kind", () => {
    const entries = [{ version: 4 }, { version: "1" }, {}, null, undefined].map((data) => entry(data));
    expect(define({ version: 3, migrations }).read([...entries, entry({ version: 3 }, "other")])).toEqual([]);
  });

  it("cannot get a new version without a migration", () => {
    expect(() => define({ version: 3, migrations: { 2: migrations[2] } })).toThrow("no migration from version 1");
  });
});
