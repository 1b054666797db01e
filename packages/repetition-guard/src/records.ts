import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { SamplingKnob } from "@pi-guards/guard-core/recovery";
import { defineRecords } from "@pi-guards/pi-kit";
import {
  describeReplyAction,
  describeReplySighting,
  type ReplyIntervention,
  type ReplySighting,
  replyCardOf,
} from "./replies/cards.ts";
import type { Folds } from "./replies/folds.ts";
import {
  describeToolLoopAction,
  describeToolLoopSighting,
  type ToolLoopIntervention,
  type ToolLoopSighting,
  toolLoopCardOf,
} from "./tool-loops/cards.ts";

export type Sighting = ReplySighting | ToolLoopSighting;
export type Intervention = ReplyIntervention | ToolLoopIntervention;

export const formatCount = (count: number) => count.toLocaleString("en");

export const describeSighting = (sighting: Sighting) =>
  sighting.scope === "turns" ? describeToolLoopSighting(sighting) : describeReplySighting(sighting);
export const describeAction = (intervention: Intervention) =>
  intervention.scope === "turns" ? describeToolLoopAction(intervention) : describeReplyAction(intervention);

export type LoopRecords = ReturnType<typeof defineLoopRecords>;

export function defineLoopRecords(pi: ExtensionAPI, folds: Folds) {
  function cardOf(intervention: Intervention) {
    if (intervention.scope === "turns") return toolLoopCardOf(intervention);
    return replyCardOf(intervention, intervention.scope === "stream" ? folds.repeatsOf(intervention) : undefined);
  }
  return {
    suspects: defineRecords<Sighting>(pi, { type: "repetition-guard:suspect", version: 1 }),
    interventions: defineRecords<Intervention>(pi, { type: "repetition-guard:intervention", version: 1, card: cardOf }),
    refusals: defineRecords<{ model: string; knobs: SamplingKnob[]; error: string }>(pi, {
      type: "repetition-guard:refusal",
      version: 1,
    }),
  };
}

/** A message for the model alone; the user sees the intervention's card. */
export const correctionMessage = (content: string) => ({
  customType: "repetition-guard:correction",
  content,
  display: false,
  details: { version: 1 },
});
