// What is stored about a failed reply, and what the user reads about it.
import type { Stall } from "@pi-guards/guard-core/recovery";
import type { ReplyFinding } from "@pi-guards/guard-core/replies";
import type { Card } from "@pi-guards/pi-kit";

type Loop = Pick<ReplyFinding, "signal" | "channel" | "onset" | "at" | "sample">;
/** Entries of release 0.1 have no `repeats`. */
export type StreamSighting = { scope: "stream"; model: string; repeats?: number } & Loop;
export type StallSighting = { scope: "stall"; model: string; signal: Stall | "echo" | "relapse"; sample: string };
export type ReplySighting = StreamSighting | StallSighting;

export type ReplyOutcome =
  | { action: "retry"; retry: number; retries: number }
  | { action: "fallback"; to: string }
  | { action: "let-run" | "accept" | "stop" | "cancel" };
export type ReplyIntervention = ReplySighting & ReplyOutcome & { unrunCalls: { name: string; rawArguments: string }[] };

export function streamSighting({ signal, channel, onset, at, sample, repeats }: ReplyFinding, model: string) {
  return { scope: "stream", model, signal, channel, onset, at, sample, repeats } as const;
}

const CHANNELS = { thinking: "The thinking", text: "The answer", tool: "A tool call" };
const LOOPS: Record<Loop["signal"], (times: string) => string> = {
  "exact-cycle": (times) => `repeated one passage ${times}`,
  reworded: (times) => `said nearly the same thing ${times}`,
  counting: (times) => `repeated one pattern ${times}, changing only its numbers`,
  "failing-search": () => "kept trying one number after another",
  "stale-text": () => "kept going over what it had already said",
  flood: () => "turned into a flood of the same few characters",
  template: (times) => `repeated one pattern ${times}, changing only a word or two`,
  gibberish: () => "fell apart into gibberish",
  "endless-path": () => "ran into a path that never ends",
  "repeated-call": (times) => `was made ${times} in one reply`,
};
const STALLS: Record<StallSighting["signal"], string> = {
  empty: "The reply was empty",
  "thinking-only": "The model thought, but neither answered nor acted",
  "thinking-limit": "The thinking used up the output limit",
  "written-call": "The model wrote a tool call as text, so it did not run",
  "broken-off": "The reply announced a step and broke off",
  "missing-call": "The server announced a tool call, but sent none",
  "gave-up": "The model finished after a tool call that failed",
  // Only in sessions of earlier releases.
  relapse: "The new answer repeated itself too, or never came to an end",
  echo: "The model only echoed the correction",
};
const ACTIONS = {
  "let-run": "asked again and left alone",
  accept: "left as it is",
  cancel: "cancelled by you",
  stop: "run stopped",
};

export function describeReplySighting(sighting: ReplySighting): string {
  if (sighting.scope === "stall") return STALLS[sighting.signal];
  const times = sighting.repeats ? `${sighting.repeats.toLocaleString("en")} times` : "over and over";
  return `${CHANNELS[sighting.channel]} ${LOOPS[sighting.signal](times)}`;
}

export function describeReplyAction(outcome: ReplyOutcome): string {
  if (outcome.action === "retry") return `retry ${outcome.retry} of ${outcome.retries}`;
  return outcome.action === "fallback" ? `handed to ${outcome.to}` : ACTIONS[outcome.action];
}

/** `repeats` is the text that was folded away above the card. */
export function replyCardOf(intervention: ReplyIntervention, repeats?: string): Card {
  const { scope, action, sample, model } = intervention;
  const title = `${scope === "stream" ? "Loop cut" : "Stall"} · ${describeReplyAction(intervention)}`;
  const card: Card = {
    title,
    color: action === "stop" ? "error" : "warning",
    body: `${describeReplySighting(intervention)}.`,
  };
  if (scope === "stall") return card;
  const undo = action === "let-run" ? "" : " Not a loop? /runaway undo";
  return {
    ...card,
    body: card.body + undo,
    preview: `Repeated: ${sample}`,
    details: `Model: ${model}\nRepeated:\n${repeats ?? sample}`,
  };
}

/** The line for stderr, where there are no cards. */
export function replyNoticeOf(intervention: ReplyIntervention): string {
  const did = intervention.scope === "stream" ? "cut a reply" : "caught a stall";
  return `repetition-guard ${did} (${describeReplyAction(intervention)}). ${describeReplySighting(intervention)}.`;
}

// Constant, because Pi decides from an error's text whether to retry it. Without "aborted" it suggests a bug report.
export const ABORTED_FOR_LOOP = "repetition-guard cut this reply because it was looping.";
export const STOP_REASON =
  "repetition-guard stopped the run: the model kept repeating itself and no retries are left, so the task was aborted. " +
  "Rephrase the request or try another model. If the repetition is wanted, use /runaway off.";
