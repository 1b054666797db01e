// What is stored about a loop of steps, and what the user reads about it.
import type { TurnLoopFinding } from "@pi-guards/guard-core/tool-loops";
import type { Card } from "@pi-guards/pi-kit";

export type StepSighting = { scope: "turns"; model: string } & Omit<TurnLoopFinding, "level">;
export type StepIntervention = StepSighting & { action: keyof typeof ACTIONS };

const ACTIONS = {
  note: "model warned",
  correct: "model warned",
  block: "call blocked",
  stop: "run stopped",
};

const SIGHTINGS: Record<StepSighting["signal"], (count: number) => string> = {
  "no-progress": (count) => `${count} recent calls brought nothing new`,
  "returning-failure": (count) => `The same failure came back ${count} times`,
  "failure-run": (count) => `${count} recent calls failed or brought nothing new`,
  "do-nothing": (count) => `${count} recent commands did nothing`,
  "copied-calls": (count) => `One reply held the same calls ${count} times, and each ran once`,
  "edit-revert": (count) => `The same edit was made ${count} times`,
  "no-op-edit": (count) => `${count} edits replaced text with itself`,
  "repeated-message": (count) => `The same message was sent ${count} times`,
};

export const describeStepSighting = ({ signal, count }: StepSighting) => SIGHTINGS[signal](count);
export const describeStepAction = ({ action, signal }: StepIntervention) =>
  signal === "copied-calls" ? "copies skipped" : ACTIONS[action];

export function stepCardOf(intervention: StepIntervention): Card {
  const { action, sample, model } = intervention;
  return {
    title: `Repeated steps · ${describeStepAction(intervention)}`,
    color: action === "stop" ? "error" : "warning",
    body: describeStepSighting(intervention),
    preview: `Repeated: ${sample}`,
    details: `Model: ${model}\nRepeated:\n${sample}`,
  };
}
