import { type Clause, has, hasPhrase, hasWord, indexOf, slice } from "./filler-clause.ts";
import type { FillerClass } from "./filler-words.ts";
import { isChinese, type Token } from "./tokens.ts";
import type { WordTable } from "./word-table.ts";

const NEGATIONS: FillerClass[] = ["no", "nothing", "not"];
/** Each one costs a pass over its clause, and a clause of filler words with more than this is a model looping. */
const MAX_JUDGED_NEGATIONS = 6;
/** Approving words that tell of a fault: it "stopped working", "was passing", "accepts anything". */
const PRAISE_AS_FAULT =
  /\b(?:far from|was already|than|(?:stopped|quit|was|were) (?:work|pass)ing|anything|any|either way|(?:accept|passe|matche)s (?:everything|all$)|requested (?:an?|changes))\b/;

/** Whether a note has no words at all: punctuation, emoji, digits or one held-down key. */
export function isJunk(tokens: readonly Token[]): boolean {
  if (tokens.length === 1 && /^([a-z])\1*$/.test(tokens[0]?.text ?? "")) return true;
  // "0 != 1" has no letter but does say something.
  const isExpression = tokens.length > 2 && tokens[0]?.kind === "symbol" && tokens[1]?.kind === "operator";
  return !isExpression && !tokens.some((token) => /\p{L}/u.test(token.text));
}

/** "The fix does nothing" and "the user said no" report on someone other than the speaker. */
const endsReport = (before: Clause) =>
  hasPhrase(before, /. (?:do|does|did|said|says|covers)$/) && !hasWord(before, /^(?:i|we)$/);

/** "No problems" and "nothing to add" are empty; "no tests", "not done" and "nothing works" are findings. */
function deniesOnlyProblems(clause: Clause, at: number): boolean {
  const [before, after] = [slice(clause, 0, at), slice(clause, at + 1)];
  const kind = clause.classes[at];
  const isAboutSelf = has(clause, "self");
  const isNeglect =
    /^(?:handled?|handling|check(?:ed)?|caught|reviewed|read|sent|updated|reported|happen.*|called|处理|检查|回复)$/;
  if (!isAboutSelf && hasWord(after, isNeglect)) return false;
  // Right after "no", a word such as "await" is the thing that is missing.
  const takesNoun = kind === "no" && !isChinese(clause.tokens[at]?.text ?? "");
  const head = after.classes.find(
    (name) => name !== "glue" && name !== "grade" && (takesNoun || name !== "perception"),
  );
  switch (head) {
    case "problem":
      return true;
    case "retraction":
      // "Never mind", but not "do not ignore errors".
      return !has(after, "problem", "work", "output");
    case "need":
      // "That change is not needed" objects to something; "advice is not needed" does not.
      return (
        kind !== "not" || has(before, "self", "advice", "output") || (!has(before, "work") && after.tokens.length > 1)
      );
    case "approval":
    case "perception":
    case "blank":
      return false;
    case "setting":
      return kind === "nothing" || has(after, "need", "problem", "advice");
    case "work":
      if (kind === "nothing" && after.tokens[0]?.text === "to") return true;
      if (kind !== "not" && hasWord(after, /^(?:more|further|left|remains?|remaining|requested)$/)) return true;
      if (kind === "not" && has(after, "need")) return false;
      return has(after, "need", "advice", "problem") || (isAboutSelf && has(after, "output"));
  }
  if (head === undefined && (hasWord(after, /^right$/) ? !hasWord(after, /^now$/) : endsReport(before))) return false;
  // "I would not ship this" objects; "I will not continue" only signs off.
  if (head === "flow" && hasWord(before, /^would$/)) return false;
  if (kind === "not")
    return has(before, "self") ? !has(after, "work", "approval") : head === "chatter" || head === "advice";
  if (hasPhrase(clause, /^no (?:response|reply)$/)) return false;
  // "No comment on the code" is the advisor's silence; "no comments in the code" is the code's.
  if (head === "output" && has(clause, "work")) return isAboutSelf || hasWord(after, /^(?:on|about|for)$/);
  // "No session" has nothing after it but the thing that is missing.
  return head === undefined
    ? !takesNoun || !hasWord(after, /^(?:session|turns?|agent|time|point|way)$/)
    : head !== "flow";
}

/** "Finish the implementation" and "check it" order work, though each of their words can be filler. */
function ordersWork(clause: Clause): boolean {
  const start = clause.tokens.findIndex((token) => !/^(?:please|now|just|请|請|再)$/.test(token.text));
  const verb = clause.tokens[start]?.text ?? "";
  const object = slice(clause, start + 1);
  if (/^(?:check|read|add|call|catch|await|find|inspect|examine|review|update|address|think|mind|检查)$/.test(verb)) {
    return !has(object, "approval") || has(object, "work");
  }
  if (hasPhrase(slice(clause, start), /^(?:do (?:it|that|this) (?:again|over)|(?:stay|keep)\b.* scope|确认)$/))
    return start > 0 || verb !== "确认";
  // "Keep it simple" and "be careful" ask for the quality that "it is simple" praises.
  const isEncouragement = /^(?:up|going|on|making|doing)$/.test(object.tokens[0]?.text ?? "");
  if (/^(?:be|keep|make|stay|get)$/.test(verb) && has(object, "approval")) return !isEncouragement;
  if (!has(object, "work", "output", "setting") || has(object, "self")) return false;
  if (/^(?:continue|proceed|carry|go|继续|繼續)$/.test(verb)) return false;
  if (/^(?:up|of|going)$/.test(object.tokens[0]?.text ?? "")) return false;
  if (/^(?:complete|clean|clear|tidy|correct|set|pass|完成|确认)$/.test(verb)) return !has(object, "approval");
  const isVerb = verb === "make" || has(slice(clause, start, start + 1), "flow", "perception", "advice");
  return isVerb && !/(?:ed|ing)$/.test(verb);
}

/** "I have nothing of substance" and "I will lurk" are about the advisor, whatever their one odd word. */
function toleratesOddWord(clause: Clause): boolean {
  const odd = clause.tokens.filter((_, at) => !clause.classes[at]);
  const isSelfTalk = hasPhrase(
    clause,
    /^i (?:have nothing|will(?! (?:note|say|mention|add|flag|raise|repeat|point|not|need)\b))/,
  );
  return isSelfTalk && odd.length === 1 && odd[0]?.kind === "word";
}

/** A clause with no negation is empty unless it reports, demands or describes something. */
function affirmsNothing(clause: Clause): boolean {
  const isAboutSelf = has(clause, "self");
  if (has(clause, "problem"))
    return hasWord(clause, /^(?:resolved|addressed|已解决|已经解决)$/) && !has(clause, "duty", "need");
  if (has(clause, "retraction")) return isAboutSelf || !has(clause, "work", "output");
  if (ordersWork(clause)) return false;
  if (isAboutSelf) return !has(clause, "work") || !hasWord(clause, /^(?:suggest|recommend|advise|would|need|建议)$/);

  const duty = indexOf(clause, "duty", "need");
  if (duty >= 0) {
    // "You should continue" is an order to go on; "it should be clean" is a demand.
    const demand = slice(clause, duty + 1);
    return demand.classes.find((name) => name !== "glue") === "flow" && !has(demand, "work", "output", "setting");
  }
  if (hasWord(clause, /^(?:off|says|keeps|stops|halts)$/) && !has(clause, "chatter")) return false;
  if (has(clause, "setting") && hasWord(clause, /^(?:out|other|another)$/)) return false;
  if (has(clause, "approval") || hasPhrase(clause, /\b(?:looks?|seems?) right$/))
    return !hasPhrase(clause, PRAISE_AS_FAULT);
  if (has(clause, "grade")) return false;
  if (has(clause, "work") && hasWord(clause, /^a?waiting$/))
    return clause.classes.indexOf("work") > indexOf(clause, "perception");
  if (has(clause, "work"))
    return hasWord(clause, /^(?:given|proceed(?:ing)?|continu(?:e|ing)|carry|reviewed|checked|继续)$/);
  if (has(clause, "setting")) return has(clause, "flow") || hasWord(clause, /^(?:on|in|right|status)$/);
  // "The warning is new" describes the program.
  return !has(clause, "output") || has(clause, "flow", "chatter", "perception") || !hasWord(clause, /^(?:the|is|are)$/);
}

function isEmptyClause(clause: Clause): boolean {
  if (clause.classes.includes(undefined) && !toleratesOddWord(clause)) return false;
  const condition = indexOf(clause, "condition");
  if (condition >= 0) {
    // "I will speak up if anything changes" promises nothing; "stop until the tests pass" is advice.
    const rest = slice(clause, condition + 1);
    const isVague = !has(rest, "work", "condition") || hasWord(rest, /^(?:anything|something|things)$/);
    return isVague && !has(rest, ...NEGATIONS) && isEmptyClause(slice(clause, 0, condition));
  }
  if (has(clause, "blank") && !has(clause, "self") && clause.tokens.length > 1) return false;
  const negation = indexOf(clause, ...NEGATIONS);
  if (negation < 0) return affirmsNothing(clause);
  if (has(slice(clause, 0, negation), "problem")) return false;
  return clause.classes
    .flatMap((name, at) => (name && NEGATIONS.includes(name) ? at : []))
    .slice(0, MAX_JUDGED_NEGATIONS)
    .every((at) => deniesOnlyProblems(clause, at));
}

/** "The watcher keeps going" and "the reviewer wants changes" are about a program or a person, not the advisor. */
const namesAnother = (phrase: Clause) =>
  has(phrase, "self") &&
  has(phrase, "flow", "work") &&
  hasPhrase(phrase, /^the (?:watcher|observer|reviewer)s? (?!has no|will|sees no|finds no)/);

/**
 * Whether a note only praises, says to stop or go on, finds no problem or talks about the advisor. Every clause must
 * be empty: one word outside the vocabulary, in any language, makes the note real.
 */
export function isFiller(phrases: readonly Token[][], words: WordTable<FillerClass>, isQuestion: boolean): boolean {
  return phrases.every((tokens) => {
    const phrase = { tokens, classes: tokens.map((token) => words.classOf(token)) };
    if (isQuestion && has(phrase, "work", "approval")) return false;
    if (namesAnother(phrase)) return false;
    let start = 0;
    for (let at = 0; at <= tokens.length; at++) {
      if (at < tokens.length && phrase.classes[at] !== "and") continue;
      if (!isEmptyClause(slice(phrase, start, at))) return false;
      start = at + 1;
    }
    return true;
  });
}
