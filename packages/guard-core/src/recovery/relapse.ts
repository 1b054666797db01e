import type { EndedReply } from "./stalls.ts";

/** About a clause: prose repeats a run this long only on purpose, or in a loop. */
const RUN_WORDS = 5;
const MIN_RUNS = 60;
const MAX_REPEATED_SHARE = 0.4;
const JUDGED_CHARS = 20_000;
const WORD = /\p{Script=Han}|\p{L}+/gu;

/**
 * Whether the retry of an answer that looped went the same way, on evidence too weak to cut any other reply: it never
 * came to an end, or much of its prose is repeats.
 */
export function isRelapse({ text, hasCalls, atLimit }: EndedReply): boolean {
  if (hasCalls || !text) return false;
  if (atLimit) return true;
  const prose = text.slice(-JUDGED_CHARS).replace(/```.*?```/gs, "");
  const words = prose.toLowerCase().match(WORD) ?? [];
  const runs = words.slice(RUN_WORDS - 1).map((_, at) => words.slice(at, at + RUN_WORDS).join(" "));
  return runs.length >= MIN_RUNS && 1 - new Set(runs).size / runs.length > MAX_REPEATED_SHARE;
}
