import type { Break, EditMiss, LineRange } from "@pi-guards/guard-core/edits";
import { fenced } from "../messages.ts";

/** Keeps a result, with Pi's own error, under 2,500 characters. */
const MAX_QUOTE_CHARS = 1800;
const CONTEXT_LINES = 3;
const QUOTED_COPIES = 3;

const FAULTS: Record<Break["fault"], string> = {
  "open bracket": "a bracket is never closed",
  "extra bracket": "a closing bracket has no opening one",
  "open string": "a string is never closed",
  "open comment": "a comment is never closed",
  "open element": "an element is never closed",
  "invalid JSON": "it is not valid JSON",
};

export const repaired = (faults: string[]) =>
  `Repaired before it ran: ${faults.join(", ")}. The call above is as it ran.`;

export const toolList = (tools: string[]) => `The tools are: ${tools.join(", ")}. Next step: call one of them.`;

export const broken = (path: string, { fault, line }: Break) =>
  `The edit seems to have broken ${path}: ${FAULTS[fault]}. The change starts at line ${line}. Next step: call the read tool on ${path}, and fix it.`;

export const sentBefore = (index: number, count: number) =>
  count > 1
    ? `You already made edits[${index}] in an earlier call. Send the other edits without it.`
    : "You already made this edit in an earlier call. Do not send it again.";

const span = ([first, last]: LineRange) => (first === last ? `line ${first}` : `lines ${first}-${last}`);

/** The file's lines, and whether the model has been shown a line before. */
export interface Source {
  path: string;
  lines: string[];
  isSeen(line: string): boolean;
}

/** Quotes as much of `range` as fits, from `focus` outward. Returns undefined if that would reveal a line. */
function quote({ lines, isSeen }: Source, range: LineRange, focus: number, maxChars: number): string | undefined {
  let [first, last] = [focus, focus - 1];
  let room = maxChars;
  const take = (line: number) => {
    const text = line >= range[0] && line <= range[1] ? lines[line - 1] : undefined;
    if (text === undefined || text.length >= room || !isSeen(text)) return false;
    room -= text.length + 1;
    return true;
  };
  while (last < focus + CONTEXT_LINES && take(last + 1)) last++;
  if (last < focus) return undefined;
  while (first > focus - CONTEXT_LINES && take(first - 1)) first--;
  while (take(last + 1)) last++;
  while (take(first - 1)) first--;
  const text = lines.slice(first - 1, last).join("\n");
  return text.trim() ? `${span([first, last])}:\n${fenced(`${text}\n`)}` : undefined;
}

const widen = ([first, last]: LineRange, by: number): LineRange => [Math.max(1, first - by), last + by];

/** What the model needs for its next try. `count` is the number of replacements in the call. */
export function missed(miss: EditMiss, count: number, source: Source): string {
  const which = count > 1 ? `edits[${miss.index}].` : "";
  const read = `Next step: call the read tool on ${source.path}.`;
  const others = count > 1 ? " No edit of this call was made." : "";
  if (miss.kind === "absent") return `Nothing in the file is like ${which}oldText.${others} ${read}`;
  if (miss.kind === "copies") {
    const maxChars = MAX_QUOTE_CHARS / QUOTED_COPIES;
    const quotes = miss.places
      .slice(0, QUOTED_COPIES)
      .flatMap((place) => quote(source, widen(place, 1), place[0], maxChars) ?? []);
    const advice = `Add a neighbouring line to ${which}oldText so that it fits only one. Send one edit for each place to change.`;
    return [
      `It fits ${miss.places.map(span).join(", ")}.${others} ${quotes.length > 0 ? advice : `${advice} ${read}`}`,
      ...quotes,
    ].join("\n");
  }
  const focus = miss.kind === "near" ? miss.differsAt : miss.place[0];
  const quoted = quote(source, widen(miss.place, CONTEXT_LINES), focus, MAX_QUOTE_CHARS);
  if (miss.kind === "applied") {
    const fact = `${which}newText is already in the file, at ${span(miss.place)}. If that is the change you meant, do not send it again.`;
    return quoted ? `${fact}${others} See ${quoted}` : fact + others;
  }
  if (!quoted) return `The nearest text is at ${span(miss.place)}.${others} ${read}`;
  return `The nearest text is at ${quoted}\nSend the edit again, with ${which}oldText copied from these lines exactly.${others}`;
}
