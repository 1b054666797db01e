import { type FileIndex, indexFile, type LineRange, type Replacement, skeletonOf, squash, toPlain } from "./match.ts";

/** Why one replacement of a call cannot be made. `index` is its place in the call. */
export type EditMiss = { index: number } & (
  | { kind: "copies"; places: LineRange[] }
  | { kind: "applied"; place: LineRange }
  /** `differsAt` is the first line of `place` that the old text lacks. */
  | { kind: "near"; place: LineRange; differsAt: number }
  | { kind: "absent" }
);

/** Parts of names, numbers, and single characters of scripts that have no case. */
const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{Lo}/gu;
/** Lines that share less of the old text's words than this are not like it. */
const MIN_LIKENESS = 0.3;

/** The run of lines, as long as `oldText`, that shares the most words and whole lines with it. Rare ones count more. */
function findNearest(file: FileIndex, oldText: string): LineRange | undefined {
  const termsOf = (line: string, squashed = "") => (squashed ? [`\n${squashed}`].concat(line.match(WORD) ?? []) : []);
  const oldLines = oldText.trim().split("\n");
  const terms = new Map<string, { wanted: number; inFile: number; inRun: number }>();
  for (const name of oldLines.flatMap((line) => termsOf(line, squash(line))))
    terms.set(name, { wanted: (terms.get(name)?.wanted ?? 0) + 1, inFile: 0, inRun: 0 });
  const hits = file.lines.map((line, index) =>
    termsOf(line, file.squashed[index])
      .map((name) => terms.get(name))
      .filter((term) => term !== undefined),
  );
  for (const line of hits) for (const term of line) term.inFile++;
  const weigh = ({ inFile }: { inFile: number }) => Math.round(1000 / Math.log2(2 + inFile));

  let best = { score: 0, shared: 0, end: 0 };
  let [score, shared] = [0, 0];
  for (const [end, line] of hits.entries()) {
    for (const term of hits[end - oldLines.length] ?? [])
      if (--term.inRun < term.wanted) [score, shared] = [score - weigh(term), shared - 1];
    for (const term of line) if (term.inRun++ < term.wanted) [score, shared] = [score + weigh(term), shared + 1];
    if (score > best.score) best = { score, shared, end };
  }
  const total = [...terms.values()].reduce((sum, { wanted }) => sum + wanted, 0);
  if (best.shared === 0 || best.shared < MIN_LIKENESS * total) return undefined;
  return [Math.max(1, best.end + 2 - oldLines.length), best.end + 1];
}

function explainOne(file: FileIndex, oldText: string, newText: string, index: number): EditMiss | undefined {
  const exact = file.find(oldText);
  if (exact.length === 1 || oldText === "") return undefined;
  const places = exact.length > 0 ? exact : file.findLoosely(oldText);
  if (places.length > 1) return { index, kind: "copies", places };
  const near = places[0] ?? findNearest(file, oldText);
  // New text that is part of the old is there before the edit too, so it proves nothing.
  const isInOld = places.length === 0 ? skeletonOf(oldText).includes(skeletonOf(newText)) : oldText.includes(newText);
  const fresh = isInOld ? [] : places.length === 0 ? file.findLoosely(newText) : file.find(newText);
  const isTelling = fresh.length === 1 && (!near || newText.trim().includes("\n"));
  const applied = isTelling ? fresh[0] : fresh.find(([first, last]) => near && first <= near[1] && last >= near[0]);
  if (applied) return { index, kind: "applied", place: applied };
  if (!near) return { index, kind: "absent" };
  const sent = new Set(oldText.split("\n").map((line) => line.trim()));
  const differs = file.lines.slice(near[0] - 1, near[1]).findIndex((line) => line.trim() && !sent.has(line.trim()));
  return { index, kind: "near", place: near, differsAt: near[0] + Math.max(0, differs) };
}

/** Explains the first replacement whose old text does not stand exactly once in `content`. */
export function explainMiss(content: string, edits: readonly Replacement[]): EditMiss | undefined {
  const file = indexFile(content);
  for (const [index, { oldText, newText }] of edits.entries()) {
    const miss = explainOne(file, toPlain(oldText), toPlain(newText), index);
    if (miss) return miss;
  }
  return undefined;
}
