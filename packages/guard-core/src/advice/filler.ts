import { type Clause, has, hasPhrase, hasWord, indexOf, slice } from "./filler-clause.ts";
import type { FillerClass } from "./filler-words.ts";
import { isChinese, type Token } from "./tokens.ts";
import type { WordTable } from "./word-table.ts";

const NEGATIONS: FillerClass[] = ["no", "nothing", "not"];

/** Whether a note has no words at all: punctuation, emoji, digits or one held-down key. */
export function isJunk(tokens: readonly Token[]): boolean {
  if (tokens.length === 1 && /^([a-z])\1*$/.test(tokens[0]?.text ?? "")) return true;
  // "0 != 1" has no letter but does say something.
  const isExpression = tokens.length > 2 && tokens[0]?.kind === "symbol" && tokens[1]?.kind === "operator";
  return !isExpression && !tokens.some((token) => /\p{L}/u.test(token.text));
}

/** "No problems" and "nothing to add" are empty; "no tests", "not done" and "nothing works" are findings. */
function deniesOnlyProblems(clause: Clause, at: number): boolean {
  const [before, after] = [slice(clause, 0, at), slice(clause, at + 1)];
  const kind = clause.classes[at];
  const isAboutSelf = has(clause, "self");
  const isNeglect =
    /^(?:handled?|handling|check(?:ed)?|caught|reviewed|read|sent|updated|reported|happen.*|called|处理|检查)$/;
  if (!isAboutSelf && hasWord(after, isNeglect)) return false;
  // Right after "no", a word such as "await" is the thing that is missing.
  const takesNoun = kind === "no" && !isChinese(clause.tokens[at]?.text ?? "");
  const head = after.classes.find(
    (name) => name !== "glue" && name !== "grade" && (takesNoun || name !== "perception"),
  );
  switch (head) {
    case "problem":
    case "retraction":
      return true;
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
      return has(after, "need", "advice", "problem") || (isAboutSelf && has(after, "output"));
  }
  if (kind === "not")
    return has(before, "self") ? !has(after, "work", "approval") : head === "chatter" || head === "advice";
  // "No comment on the code" is the advisor's silence; "no comments in the code" is the code's.
  if (head === "output" && has(clause, "work")) return isAboutSelf || hasWord(after, /^(?:on|about|for)$/);
  // "No session" has nothing after it but the thing that is missing.
  return head === undefined
    ? !takesNoun || !hasWord(after, /^(?:session|turns?|agent|time|point|way)$/)
    : head !== "flow";
}

/** "Finish the implementation" and "check it" order work, though each of their words can be filler. */
function ordersWork(clause: Clause): boolean {
  const start = clause.tokens.findIndex((token) => !/^(?:please|now|just|请|請)$/.test(token.text));
  const verb = clause.tokens[start]?.text ?? "";
  const object = slice(clause, start + 1);
  if (/^(?:check|read|add|call|catch|await|find|inspect|examine|review|update|address|检查)$/.test(verb)) {
    return !has(object, "approval") || has(object, "work");
  }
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
    /^i (?:have nothing|will(?! (?:note|say|mention|add|flag|raise|repeat|point|not)\b))/,
  );
  return isSelfTalk && odd.length === 1 && odd[0]?.kind === "word";
}

/** A clause with no negation is empty unless it reports, demands or describes something. */
function affirmsNothing(clause: Clause): boolean {
  const isAboutSelf = has(clause, "self");
  if (has(clause, "problem")) return hasWord(clause, /^(?:resolved|addressed)$/) && !has(clause, "duty", "need");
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
  if (has(clause, "approval")) return !hasPhrase(clause, /\b(?:far from|was already|than)\b/);
  if (has(clause, "grade")) return false;
  if (has(clause, "work") && hasWord(clause, /^a?waiting$/))
    return clause.classes.indexOf("work") > indexOf(clause, "perception");
  if (has(clause, "work")) return hasWord(clause, /^(?:given|proceed(?:ing)?|continu(?:e|ing)|reviewed|checked|继续)$/);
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
  return clause.classes.every((name, at) => !name || !NEGATIONS.includes(name) || deniesOnlyProblems(clause, at));
}

/**
 * Whether a note only praises, says to stop or go on, finds no problem or talks about the advisor. Every clause must
 * be empty: one word outside the vocabulary, in any language, makes the note real.
 */
export function isFiller(phrases: readonly Token[][], words: WordTable<FillerClass>, isQuestion: boolean): boolean {
  return phrases.every((tokens) => {
    const phrase = { tokens, classes: tokens.map((token) => words.classOf(token)) };
    if (isQuestion && has(phrase, "work", "approval")) return false;
    let start = 0;
    for (let at = 0; at <= tokens.length; at++) {
      if (at < tokens.length && phrase.classes[at] !== "and") continue;
      if (!isEmptyClause(slice(phrase, start, at))) return false;
      start = at + 1;
    }
    return true;
  });
}
