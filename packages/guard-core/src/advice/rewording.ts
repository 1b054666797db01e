import { type Claim, isTopic, type Word } from "./claim.ts";
import { contradicts } from "./contradiction.ts";
import { isDeliberateEdit, repeatsClauses } from "./small-edit.ts";

/** With fewer shared topics, a note must have all of the earlier one's: "tests fail" is not "tests pass, lint fails". */
const MIN_TOPICS_FOR_PART = 3;
/** A restatement often keeps the fault and drops the consequence, which is about half of a note. */
const MIN_COVERAGE = 0.4;
/** An unknown word is taken for a synonym only among this many shared topics. */
const MIN_TOPICS_FOR_STRAY = 4;
/** Below this many shared topics, one word gone and another in its stead is a new finding. */
const MIN_TOPICS_FOR_TRADE = 6;
/** How many unknown words a rewording may have. */
export const MAX_STRAY_WORDS = 1;

/** Whether a word that the earlier note lacks can be mere phrasing, rather than a new subject, object or verdict. */
function isPhrasing(stray: Word, later: Claim, earlier: Claim): boolean {
  if (stray.role !== "topic" || later.language !== "english") return false;
  const at = later.words.indexOf(stray);
  const [before, after] = [later.words[at - 1], later.words[at + 1]];
  // Nouns follow articles and prepositions, additions follow "and", and a verdict ends its clause.
  if (/^(?:the|a|an|no|its|your|their|and|or|also|is|are|be)$/.test(stray.follows)) return false;
  if (before?.role === "link" || before?.role === "not" || after?.clause !== stray.clause) return false;
  // What opens a clause is its subject, or a new thing to do.
  if (stray.follows === "") return false;
  // A word that took another's place, beside the same neighbour, was chosen.
  return !earlier.words.some((old, index) => {
    if (old.role === "link" || old.role === "conjunction" || later.terms.has(old.term)) return false;
    return earlier.words[index - 1]?.term === before?.term || earlier.words[index + 1]?.term === after.term;
  });
}

/** Whether `later` takes up a clause of `earlier` but leaves out one of its topics. */
function dropsTopicFromClause(later: Claim, earlier: Claim): boolean {
  const topics = earlier.words.filter(isTopic);
  const takenUp = new Set(topics.filter((word) => later.terms.has(word.term)).map((word) => word.clause));
  return topics.some((word) => takenUp.has(word.clause) && !later.terms.has(word.term));
}

/** "Add X" restates "X is missing", but neither "remove X" nor "X is there". */
function changesRemedy(later: Claim, earlier: Claim): boolean {
  const fresh = (claim: Claim, other: Claim) =>
    claim.words.filter((word) => word.role === "remedy" && !other.terms.has(word.term));
  const remedies = fresh(later, earlier);
  const keeps = ({ words }: Claim) => words.some((word) => word.isInstruction && /^(?:keep|leave)$/.test(word.text));
  // "Keep it" against "remove it".
  if (keeps(later) ? fresh(earlier, later).length > 0 : keeps(earlier) && remedies.length > 0) return true;
  if (remedies.length === 0) return false;
  if (remedies.some((word) => !word.isInstruction)) return true;
  return (
    fresh(earlier, later).some((word) => word.isInstruction) ||
    (remedies.some((word) => word.term === "add") && !earlier.terms.has("not"))
  );
}

/** Whether `later` says nothing that `earlier` did not. In doubt, it is not a rewording. */
export function isRewording(later: Claim, earlier: Claim): boolean {
  // In other languages nothing shows which words are negations, or which may move.
  if (later.language === "other" && earlier.language === "other") return false;
  const strays = later.words.filter((word) => isTopic(word) && !earlier.terms.has(word.term));
  if (strays.length > MAX_STRAY_WORDS) return false;
  const shared = [...earlier.topics].filter((term) => later.terms.has(term)).length;
  if (shared === 0) return false;
  if (shared < earlier.topics.size && shared < MIN_TOPICS_FOR_PART) return false;
  if (shared < earlier.topics.size * MIN_COVERAGE && !repeatsClauses(later, earlier)) return false;
  const addsGeneralWord = later.words.some((word) => word.role === "weak" && !earlier.terms.has(word.term));
  // In a short note even a general word carries the finding.
  if (addsGeneralWord && shared < MIN_TOPICS_FOR_PART) return false;
  const mayTrade =
    strays.length > 0 ? shared >= MIN_TOPICS_FOR_TRADE : !addsGeneralWord || shared >= MIN_TOPICS_FOR_STRAY;
  if (!mayTrade && dropsTopicFromClause(later, earlier)) return false;
  if (strays.some((stray) => shared < MIN_TOPICS_FOR_STRAY || !isPhrasing(stray, later, earlier))) return false;
  return !changesRemedy(later, earlier) && !isDeliberateEdit(later, earlier) && !contradicts(later, earlier);
}
