import { FILLER_PHRASES, REMINDER } from "./phrases.ts";
import { type Reading, readNote } from "./reading.ts";

/** Returns a function that knows the notes that certainly say nothing. */
export function createFillerTest(extraFiller: readonly string[]): (reading: Reading) => "junk" | "filler" | undefined {
  const extra = new Set(extraFiller.map((phrase) => readNote(phrase).clauses.join(" ")));
  const listed = new Set([...FILLER_PHRASES, ...extra]);
  const isListed = (clause: string) =>
    listed.has(clause) || listed.has(clause.replace(/ #\d+$/, "").replace(/^(\S+)(?: \1)+$/, "$1"));

  return ({ clauses, names, isQuestion }) => {
    // Two pieces of code need no word between them: `<` → `<=`.
    if (!clauses.some((clause) => /\p{L}/u.test(clause))) return names.length > 1 ? undefined : "junk";
    if (extra.has(clauses.join(" "))) return "filler";
    // A question or a piece of code is never filler: "Done?", `continue`.
    if (isQuestion || names.some((name) => name.toLowerCase() !== "n/a")) return undefined;
    const said = clauses.filter((clause) => !REMINDER.test(clause) && !/^#?\d$/.test(clause));
    return said.length > 0 && said.every(isListed) ? "filler" : undefined;
  };
}
