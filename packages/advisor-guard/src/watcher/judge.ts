import type { Advice, AdviceDoubt, AdviceRuling } from "@pi-guards/guard-core/advice";
import { textOf } from "../text.ts";
import { JUDGE_PROMPT, judgeText } from "./prompts.ts";
import type { Ask } from "./request.ts";

/** Keeps the request small. Further doubts stay unsettled. */
const MAX_DOUBTS = 8;
const TOKENS_PER_DOUBT = 24;
const THINKING_TOKENS = 2048;
/** Above 95% of real review comments and below 90% of their rewordings. */
const MIN_REPEAT_OVERLAP = 0.25;
const MAX_FILLER_CHARS = 100;

/** Reads lines such as "2: repeat". A line that says anything more, as an echo of the question does, rules nothing. */
export function parseRulings(text: string, count: number): (AdviceRuling | undefined)[] {
  const rulings = Array<AdviceRuling | undefined>(count).fill(undefined);
  const lines = text
    .replace(/<think>[\s\S]*?(?:<\/think>|$)/g, "")
    .toLowerCase()
    .split(/\n|[,;] *(?=\d)/);
  for (const line of lines) {
    const [, number, word] = line.match(/^\W{0,9}(?:(?:case|note) )?(\d*)\W{0,9}(new|repeat|filler)\W{0,9}$/) ?? [];
    const at = number ? Number(number) - 1 : count === 1 ? 0 : -1;
    // A judge that says two things of one note is unsure.
    if (word && at in rulings) rulings[at] = (rulings[at] ?? word) === word ? (word as AdviceRuling) : "new";
  }
  return rulings;
}

/** A small judge calls real notes filler, so a drop needs the gate's own evidence to agree. */
export function isCredible({ advice, overlap, pointsAtNothing }: AdviceDoubt, ruling: AdviceRuling): boolean {
  if (ruling === "filler") return pointsAtNothing && advice.note.length <= MAX_FILLER_CHARS;
  return ruling === "new" || overlap >= MIN_REPEAT_OVERLAP;
}

/** Settles an update's doubts with one tool-free request. If that fails, none is settled. */
export async function judge<Doubt extends AdviceDoubt>(
  all: readonly Doubt[],
  ask: Ask,
  { clean, thinks }: { clean(text: string): Promise<string>; thinks: boolean },
): Promise<[Doubt, AdviceRuling][]> {
  const doubts = all.filter((doubt) => isCredible(doubt, "repeat") || isCredible(doubt, "filler")).slice(0, MAX_DOUBTS);
  if (doubts.length === 0) return [];
  const cleaned = async (advice: Advice) => ({ ...advice, note: await clean(advice.note) });
  const shown = doubts.map(async ({ advice, similar }) => ({
    advice: await cleaned(advice),
    similar: await Promise.all(similar.map(cleaned)),
  }));
  const messages = [{ role: "user" as const, content: judgeText(await Promise.all(shown)), timestamp: Date.now() }];
  const maxTokens = doubts.length * TOKENS_PER_DOUBT + (thinks ? THINKING_TOKENS : 0);
  const reply = await ask({ systemPrompt: JUDGE_PROMPT, messages }, maxTokens);
  if (!reply?.message || reply.failure) return [];
  const rulings = parseRulings(textOf(reply.message.content), doubts.length);
  return doubts.flatMap((doubt, at): [Doubt, AdviceRuling][] => {
    const ruling = rulings[at];
    return ruling && isCredible(doubt, ruling) ? [[doubt, ruling]] : [];
  });
}
