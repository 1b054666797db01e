import type { AdviceDoubt, AdviceRuling } from "@pi-guards/guard-core/advice";
import { isCredible } from "@pi-guards/guard-core/internal/advice/doubt";
import { messageText } from "@pi-guards/guard-core/internal/text/message";
import { mostSevereFirst } from "../note.ts";
import { JUDGE_PROMPT, judgeText } from "./prompts.ts";
import type { Ask } from "./request.ts";

/** Keeps the request small. Further doubts stay unsettled. */
const MAX_DOUBTS = 8;
const TOKENS_PER_DOUBT = 24;
const THINKING_TOKENS = 2048;

/** Reads lines such as "2: repeat". A line with anything more, such as an echo of the question, is ignored. */
export function parseRulings(text: string, count: number): (AdviceRuling | undefined)[] {
  const rulings = Array<AdviceRuling | undefined>(count).fill(undefined);
  const lines = text
    .replace(/<think>[\s\S]*?(?:<\/think>|$)/g, "")
    .toLowerCase()
    .split(/\n|[,;] *(?=\d)/);
  for (const line of lines) {
    const [, number, word] = line.match(/^\W{0,9}(?:(?:case|note) )?(\d*)\W{0,9}(new|repeat|filler)\W{0,9}$/) ?? [];
    const at = number ? Number(number) - 1 : count === 1 ? 0 : -1;
    // Two different rulings on one note count as "new".
    if (word && at in rulings) rulings[at] = (rulings[at] ?? word) === word ? (word as AdviceRuling) : "new";
  }
  return rulings;
}

/** Asks about doubts in one request without tools. Gives each doubt that was heard, with the ruling to believe if any. */
export async function judge<Doubt extends AdviceDoubt>(
  all: readonly Doubt[],
  ask: Ask,
  { clean, thinks }: { clean(text: string): Promise<string>; thinks: boolean },
): Promise<Map<Doubt, AdviceRuling | undefined>> {
  const doubts = all
    .filter((doubt) => isCredible(doubt, "repeat") || isCredible(doubt, "filler"))
    .sort((a, b) => mostSevereFirst(a.advice, b.advice))
    .slice(0, MAX_DOUBTS);
  if (doubts.length === 0) return new Map();
  const cases = doubts.map(({ advice, similar }) => Promise.all([advice, ...similar].map(({ note }) => clean(note))));
  const maxTokens = doubts.length * TOKENS_PER_DOUBT + (thinks ? THINKING_TOKENS : 0);
  const { message, failure } = await ask(
    { systemPrompt: JUDGE_PROMPT },
    judgeText(await Promise.all(cases)),
    maxTokens,
  );
  if (!message || failure) return new Map();
  const rulings = parseRulings(messageText(message), doubts.length);
  const believed = (doubt: Doubt, ruling?: AdviceRuling) => (ruling && isCredible(doubt, ruling) ? ruling : undefined);
  return new Map(doubts.map((doubt, at) => [doubt, believed(doubt, rulings[at])]));
}
