import { describeSighting, formatCount } from "../records.ts";
import type { Replayed } from "./replay.ts";

const MAX_LISTED_LOOPS = 20;
const MAX_SAMPLE_CHARS = 60;

export interface ScanResult {
  root: string;
  sessions: number;
  replies: number;
  loops: (Replayed & { place: string })[];
  damaged: { lines: number; first?: string };
  unreadable: string[];
}

const counted = (count: number, one: string, many = `${one}s`) => `${formatCount(count)} ${count === 1 ? one : many}`;

export function formatReport({ root, sessions, replies, loops, damaged, unreadable }: ScanResult): string {
  const cuts = loops.filter(({ sighting }) => sighting.scope === "stream");
  const savedChars = cuts.reduce((sum, cut) => sum + cut.savedChars, 0);
  const lines = [
    `Scanned ${counted(sessions, "session")} with ${counted(replies, "reply", "replies")} in ${root}`,
    `Would have cut ${counted(cuts.length, "reply", "replies")}, saving ${counted(savedChars, "character")}, ` +
      `and stepped into ${counted(loops.length - cuts.length, "tool loop")}.`,
  ];
  for (const { place, sighting, savedChars } of loops
    .toSorted((a, b) => b.savedChars - a.savedChars)
    .slice(0, MAX_LISTED_LOOPS)) {
    const saving = savedChars > 0 ? `, saving ${formatCount(savedChars)}` : "";
    const sample = JSON.stringify([...sighting.sample].slice(0, MAX_SAMPLE_CHARS).join(""));
    lines.push(`  ${place} (${sighting.model})`, `    ${describeSighting(sighting)}${saving}: ${sample}`);
  }
  if (loops.length > MAX_LISTED_LOOPS) lines.push(`  and ${formatCount(loops.length - MAX_LISTED_LOOPS)} more`);
  if (loops.length > cuts.length) {
    lines.push("A saved session does not show which commands changed files. The live guard leaves those alone.");
  }
  if (damaged.lines > 0) {
    lines.push(
      `Skipped ${counted(damaged.lines, "damaged line")}, first at ${damaged.first}. ` +
        "A session holds one JSON entry per line, in UTF-8.",
    );
  }
  if (unreadable.length > 0) lines.push(`Could not read ${counted(unreadable.length, "file")}: ${unreadable[0]}`);
  return lines.join("\n");
}
