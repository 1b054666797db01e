/** What the signals for templates share: which templates are spared, and for how long. */
import { type Limits, limitFor } from "./signal.ts";
import type { Stream } from "./stream.ts";
import type { Template } from "./template.ts";

export const NEVER = Number.POSITIVE_INFINITY;

/** In items this short the numbers are the content: "Item 1" to "Item 500" was asked for, perhaps in an earlier message. */
const MAX_SHORT_ITEM_TERMS = 10;
const MAX_SHORT_ITEM_CHARS_PER_CHANGE = 28;
/** A judgement: three times the longest such list that people commonly ask for. */
const MAX_SHORT_ITEMS = 3000;

/** What a step that rejects its candidate says: "is not an integer", "doesn't work", "too small", "No." */
const REJECTION = /[\s({](?:not|too|wrong|incorrect|invalid|fails)\b|\bno[,.]|!=|n['’]t\b|≠|\\neq|不/i;

const OPERATOR = /[=→]|->|\\[a-z]{3}/;

/** As for a repeated sentence in a tool call. */
const TOOL_SENTENCE_LIMITS: Limits = { prose: 5000, cjk: 4000 };
/** Judgements: some 300 steps of one command, and some 300 tests that differ only in a counter. */
const COMMAND_LIMIT_CHARS = 10_000;
const TESTS_LIMIT_CHARS = 24_000;

const ITEM_BOUNDARY = /[\\"`([{<|;&=\p{Sentence_Terminal}]|\B'/u;
const COMMAND_JOINT = / (?:&&|\|\|?|--?[a-z][\w-]*)[ =]|[^)}\]]; [a-z]+ |\w&\w+=/;
const TEST = /(?:\b|\\[nt])(?:(?:it|test|expect)\(|assert|(?:def|func|void|fn) test)/i;

/** An exact cycle has limits of its own, and a countdown ends by itself. */
export function isLeftAlone({ cycle, terms, history }: Stream, { runChars, roundChars }: Template): boolean {
  const lately = history.length - 3 * roundChars;
  return cycle.run > runChars / 2 || (terms.numbers.countdownAt > lately && terms.numbers.riseAt < lately);
}

const isShort = ({ period, runChars }: Template, changes: number) =>
  period <= MAX_SHORT_ITEM_TERMS && runChars <= MAX_SHORT_ITEM_CHARS_PER_CHANGE * changes;

/** The most pressure that a template in text may have, given how many of its numbers or words changed. */
export function shortItemCap(stream: Stream, template: Template, changes: number): number {
  if (stream.channel === "tool" || !isShort(template, changes)) return NEVER;
  // Nobody asks for sentences of reasoning, however short.
  if (stream.channel === "thinking" && (stream.kind() === "prose" || stream.kind() === "cjk")) return NEVER;
  return template.repeats / MAX_SHORT_ITEMS;
}

/** Whether the steps work something out or test it. If not, they are rows of data. */
export function computes({ history }: Stream, template: Template): boolean {
  const steps = template.latestSteps(history);
  return OPERATOR.test(steps) || TEST.test(steps);
}

export const rejects = ({ history }: Stream, template: Template): boolean =>
  REJECTION.test(template.latestSteps(history));

/**
 * How long a template may run in tool arguments. Numbered fixtures, tables and constants are legitimate files of any
 * size, so only three things have a limit: numbered tests, one command that never ends, and a sentence that never does.
 */
export function toolLimitFor(stream: Stream, template: Template, changes: number): number {
  const steps = template.latestSteps(stream.history);
  if (template === stream.counted && TEST.test(steps)) return TESTS_LIMIT_CHARS;
  if (COMMAND_JOINT.test(steps) && !steps.includes("\\n")) return COMMAND_LIMIT_CHARS;
  if (ITEM_BOUNDARY.test(steps)) return NEVER;
  const shortItemsChars = isShort(template, changes) ? MAX_SHORT_ITEMS * template.roundChars : 0;
  return Math.max(limitFor(TOOL_SENTENCE_LIMITS, stream), shortItemsChars);
}
