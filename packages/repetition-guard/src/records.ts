import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { ReplyFinding } from "@pi-guards/guard-core";
import { type Card, defineRecords } from "@pi-guards/pi-kit";
import {
  describeStepAction,
  describeStepSighting,
  type StepIntervention,
  type StepSighting,
  stepCardOf,
} from "./steps/cards.ts";

export type StreamSighting = { scope: "stream"; model: string } & Omit<
  ReplyFinding,
  "level" | "blockIndex" | "repeats"
>;
export type Sighting = StreamSighting | StepSighting;

export type CutOutcome = { action: "retry"; retry: number; retries: number } | { action: "stop" | "cancel" };
export type Intervention =
  (StreamSighting & CutOutcome & { unrunCalls: { name: string; rawArguments: string }[] }) | StepIntervention;

const CHANNEL_NAMES = { thinking: "thinking", text: "answer", tool: "tool call" };
const ACTION_NAMES = { cancel: "cancelled by you", stop: "run stopped" };

export const formatCount = (count: number) => count.toLocaleString("en");

export function describeSighting(sighting: Sighting): string {
  if (sighting.scope === "turns") return describeStepSighting(sighting);
  const { signal, onset, at, channel } = sighting;
  if (signal === "repeated-call") return "one tool call made over and over";
  return `${signal} in the ${CHANNEL_NAMES[channel]}, characters ${formatCount(onset)} to ${formatCount(at)}`;
}

export function describeAction(intervention: Intervention): string {
  if (intervention.scope === "turns") return describeStepAction(intervention);
  if (intervention.action !== "retry") return ACTION_NAMES[intervention.action];
  return `retry ${intervention.retry} of ${intervention.retries}`;
}

function cardOf(intervention: Intervention): Card {
  if (intervention.scope === "turns") return stepCardOf(intervention);
  const { action, sample, model } = intervention;
  return {
    title: `Loop cut · ${describeAction(intervention)}`,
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
