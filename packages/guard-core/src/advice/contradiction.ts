// Ways in which two notes made of the same words still say different things.
import { type Claim, isTopic, type Word } from "./claim.ts";

const isContent = (word: Word) => isTopic(word) || word.role === "weak" || word.role === "remedy";
const clauseOf = (claim: Claim, word: Word) => claim.words.filter((other) => other.clause === word.clause);
const overlaps = (a: readonly Word[], b: readonly Word[]) => a.some((x) => b.some((y) => x.term === y.term));

function around(claim: Claim, word: Word): { left: Word[]; right: Word[] } {
  const clause = clauseOf(claim, word);
  const at = clause.indexOf(word);
  return { left: clause.slice(0, at).filter(isContent), right: clause.slice(at + 1).filter(isContent) };
}

/**
 * Whether `claim` negates something that `other` affirms. A complaint and its remedy agree: "is not closed" asks for
 * the same as "close it", and "is committed" for the same as "do not commit".
 */
function negatesAlone(claim: Claim, other: Claim, isLater: boolean): boolean {
  return claim.words.some((not) => {
    if (not.role !== "not") return false;
    const { left, right } = around(claim, not);
    const scope = right.length > 0 ? right : left.toReversed();
    const head = scope.find((word) => isTopic(word) || other.terms.has(word.term)) ?? left.findLast(isTopic);
    const mentions = other.words.filter((word) => word.term === head?.term);
    // An earlier negation may go with its whole clause; a later one about something else is news.
    if (mentions.length === 0) return isLater;
    return !mentions.some((mention) => {
      const clause = clauseOf(other, mention);
      const isNegated = clause.some((word) => word.role === "not");
      if (mention.isInstruction === not.isInstruction) return isNegated;
      // "Test output leaks" only looks like an instruction: its verb is the word that the other note negates.
      if (!isNegated && mention.isInstruction && mention.text === `${head?.text}s`) return false;
      // A bare verb may be an instruction that was not recognised as one.
      if (!isNegated)
        return mention.isInstruction || /(?:ed|s|ing)$/.test(mention.text) || /^(?:is|are|was)$/.test(mention.follows);
      return other.words.some((word) => word.isInstruction === not.isInstruction && word.role === "not");
    });
  });
}

/** For "before", "after" and "instead of": what the note wants first or wants at all, and the other side. */
function preferences(claim: Claim): { isTime: boolean; wanted: Word[]; rest: Word[] }[] {
  return claim.words.flatMap((marker) => {
    if (marker.role !== "order" || marker.follows === "rather" || marker.text === "先") return [];
    let { left, right } = around(claim, marker);
    let main = marker;
    if (left.length === 0) {
      // "Before the deploy, run it": the main clause follows.
      left = claim.words.filter((word) => word.clause === marker.clause + 1 && isContent(word));
      main = left[0] ?? marker;
    }
    const isNegated = clauseOf(claim, main).some((word) => word.role === "not");
    // A statement complains of the order it describes, so it wants the opposite.
    const flips = [/^(?:after|之后)$/.test(marker.text), !main.isInstruction, isNegated].filter(Boolean).length;
    if (flips % 2 === 1) [left, right] = [right, left];
    return [{ isTime: !/^(?:instead|rather|than|而不是)$/.test(marker.text), wanted: left, rest: right }];
  });
}

function reversesPreference(a: Claim, b: Claim): boolean {
  const only = (side: Word[], opposite: Word[]) => side.filter((word) => !overlaps([word], opposite));
  const count = (x: Word[], y: Word[]) => x.filter((word) => overlaps([word], y)).length;
  const [ours, theirs] = [preferences(a), preferences(b)];
  return ours.some((x) => {
    const comparable = theirs.filter((y) => y.isTime === x.isTime);
    const [wanted, rest] = [only(x.wanted, x.rest), only(x.rest, x.wanted)];
    const crosses = (y: (typeof theirs)[number]) => count(wanted, y.rest) > 0 && count(rest, y.wanted) > 0;
    return comparable.length > 0 && comparable.every(crosses);
  });
}

/** "From staging" against "to staging", or "A to B" against "B to A". */
function reversesDirection(a: Claim, b: Claim): boolean {
  const objects = (claim: Claim, link: RegExp) =>
    claim.words.flatMap((word) => (link.test(word.term) ? around(claim, word).right.slice(0, 1) : []));
  const [from, to] = [/^(?:from|从)$/, /^(?:to|到|向)$/];
  const isRemedy = a.words.some((word) => word.role === "remedy" && !b.terms.has(word.term));
  const turns = (x: Claim, y: Claim) =>
    overlaps(objects(x, from), objects(y, to)) && !overlaps(objects(x, from), objects(y, from));
  const [here, there] = [objects(a, to), objects(b, to)];
  const isShared = (words: Word[], claim: Claim) =>
    words.length > 0 && words.every((word) => claim.terms.has(word.term));
  if (isShared(here, b) && isShared(there, a) && !overlaps(here, there)) return true;
  return (turns(a, b) || turns(b, a)) && !(isRemedy && b.terms.has("not"));
}

/** Whether two stretches traded places around a fixed middle: "A imports B" against "B imports A". */
function swapsRoles(a: Claim, b: Claim): boolean {
  const sequence = (claim: Claim, other: Claim) =>
    claim.words.filter((word) => other.terms.has(word.term) || word.text === "by" || word.role === "link");
  let [x, y] = [sequence(a, b), sequence(b, a)];
  if (x.length !== y.length) return false;
  const differs = (word: Word, at: number) => word.term !== y[at]?.term;
  const [start, end] = [x.findIndex(differs), x.findLastIndex(differs) + 1];
  if (start < 0) return false;
  // A shared last word may belong to both sides, as in "read path ... write path", so it is simply left out.
  [x, y] = [x.slice(start, end), y.slice(start, end)];
  const matches = (from: number, to: number, length: number) =>
    x.slice(from, from + length).every((word, at) => word.term === y[to + at]?.term);
  const size = x.length;
  const isOneClause = (words: Word[]) => words[0]?.clause === words.at(-1)?.clause;
  for (let first = 1; first < size; first++) {
    if (!matches(0, size - first, first)) continue;
    for (let last = 1; first + last <= size; last++) {
      if (!matches(size - last, 0, last) || !matches(first, last, size - first - last)) continue;
      const middle = x.slice(first, size - last);
      if (middle.length === 1 && /^(?:and|or|和|或)$/.test(middle[0]?.text ?? "")) continue;
      // Whether a swap around "before" matters depends on mood and negation, as `reversesPreference` knows.
      if (middle.some((word) => word.role === "order") && x[0]?.isInstruction !== y[0]?.isInstruction) continue;
      // With no middle it is a moved clause or phrase, unless two lone words swapped: "user group", "group user".
      const isLonePair = size === 2 && x.every(isTopic) && x[1]?.follows === x[0]?.text && y[1]?.follows === y[0]?.text;
      if (middle.length > 0 || (isLonePair && isOneClause(x))) return true;
    }
  }
  return false;
}

/** The same swap in a rebuilt sentence: one word, in one form, has each note's subject as the other's object. */
function swapsAroundWord(a: Claim, b: Claim): boolean {
  return a.words.some((verb) => {
    const twin = b.words.find((word) => word.text === verb.text);
    if (!twin || !isContent(verb)) return false;
    const [x, y] = [around(a, verb), around(b, twin)];
    const crosses = (p: typeof x, q: typeof x) =>
      overlaps(p.left.slice(-1), q.right) && !overlaps(p.left.slice(-1), q.left);
    const isActive = (claim: Claim, word: Word) =>
      isContent(claim.words[claim.words.indexOf(word) + 1] ?? word) && /s$/.test(word.text);
    return crosses(x, y) && crosses(y, x) && isActive(a, verb) && isActive(b, twin);
  });
}

/** "The test mocks it" complains of what "mock it" asks for. */
function asksForComplaint(complaint: Claim, request: Claim): boolean {
  const turnsAround = (word: Word) => word.role === "not" || word.role === "order" || word.term === "stop";
  const asked = request.words.filter((word) => word.isInstruction);
  if (asked.length === 0 || complaint.words.some((word) => word.isInstruction || turnsAround(word))) return false;
  return (
    !request.words.some(turnsAround) &&
    !asked.some((word) => word.role === "remedy") &&
    asked.filter(isTopic).every((word) => complaint.terms.has(word.term))
  );
}

/** Expressions must match exactly: each operator, with the words on both sides. */
function changesExpression(later: Claim, earlier: Claim): boolean {
  const expressions = ({ words }: Claim) =>
    words.flatMap((word, at) => {
      if (word.role !== "operator") return [];
      const operand = (side?: Word) => (side?.role === "symbol" || side?.text.length === 1 ? side.term : "");
      return `${operand(words[at - 1])} ${word.term} ${operand(words[at + 1])}`;
    });
  return expressions(later).join() !== expressions(earlier).join();
}

/** Whether negation, order, direction, roles or an expression tell two similar notes apart. */
export function contradicts(later: Claim, earlier: Claim): boolean {
  return (
    changesExpression(later, earlier) ||
    negatesAlone(later, earlier, true) ||
    negatesAlone(earlier, later, false) ||
    reversesPreference(later, earlier) ||
    reversesDirection(later, earlier) ||
    swapsRoles(later, earlier) ||
    swapsAroundWord(later, earlier) ||
    asksForComplaint(later, earlier) ||
    asksForComplaint(earlier, later)
  );
}
