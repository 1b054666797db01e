import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { ReplyFinding, TurnLoopFinding } from "@pi-guards/guard-core";
import { type Card, defineRecords } from "@pi-guards/pi-kit";

export type StreamSighting = { scope: "stream"; model: string } & Omit<ReplyFinding, "level" | "blockIndex">;
export type TurnSighting = { scope: "turns"; model: string } & Omit<TurnLoopFinding, "level">;
export type Sighting = StreamSighting | TurnSighting;

export type CutOutcome = { action: "retry"; retry: number; retries: number } | { action: "stop" | "cancel" };
export type Intervention =
  | (StreamSighting & CutOutcome & { unrunCalls: { name: string; rawArguments: string }[] })
  | (TurnSighting & { action: "note" | "correct" | "block" | "stop" });

const CHANNEL_NAMES = { thinking: "thinking", text: "answer", tool: "tool call" };
const ACTION_NAMES = {
  cancel: "cancelled by you",
  note: "model warned",
  correct: "model warned",
  block: "call blocked",
  stop: "run stopped",
};

export const formatCount = (count: number) => count.toLocaleString("en");

export function describeSighting(sighting: Sighting): string {
  if (sighting.scope === "turns") return `${sighting.signal}, ${sighting.count} times`;
  const { signal, onset, at, channel } = sighting;
  if (signal === "repeated-call") return "one tool call made over and over";
  return `${signal} in the ${CHANNEL_NAMES[channel]}, characters ${formatCount(onset)} to ${formatCount(at)}`;
}

export function describeAction(intervention: Intervention): string {
  if (intervention.action !== "retry") return ACTION_NAMES[intervention.action];
  return `retry ${intervention.retry} of ${intervention.retries}`;
}

function cardOf(intervention: Intervention): Card {
  const { scope, action, sample, model } = intervention;
  return {
    title: `${scope === "stream" ? "Loop cut" : "Loop across turns"} · ${describeAction(intervention)}`,
    color: action === "stop" ? "error" : "warning",
    body: describeSighting(intervention),
    preview: `Repeated: ${sample}`,
    details: `Model: ${model}\nRepeated:\n${sample}`,
  };
}

export type LoopRecords = ReturnType<typeof defineLoopRecords>;

export function defineLoopRecords(pi: ExtensionAPI) {
  return {
    suspects: defineRecords<Sighting>(pi, { type: "repetition-guard:suspect", version: 1 }),
    interventions: defineRecords<Intervention>(pi, { type: "repetition-guard:intervention", version: 1, card: cardOf }),
  };
}

/** A message for the model alone; the user sees the intervention's card. */
export const correctionMessage = (content: string) => ({
  customType: "repetition-guard:correction",
  content,
  display: false,
  details: { version: 1 },
});
