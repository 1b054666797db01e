// What is stored about a tool loop, and what the user reads about it.
import type { PolicyFinding } from "@pi-guards/guard-core/internal/tool-loops/policy";
import type { Card } from "@pi-guards/pi-kit";

/** Saved sessions may also hold the signal `no-op-edit`, and a `block` for any signal. */
export interface ToolLoopSighting extends Pick<PolicyFinding, "count" | "sample"> {
  scope: "turns";
  model: string;
  signal: PolicyFinding["signal"] | "no-op-edit";
}
export type ToolLoopIntervention = ToolLoopSighting & { action: keyof typeof ACTIONS };

const ACTIONS = {
  note: "model warned",
  correct: "model warned",
  retry: "warned again",
  block: "call blocked",
  stop: "run stopped",
};

const SIGHTINGS: Record<ToolLoopSighting["signal"], (count: number) => string> = {
  "no-progress": (count) => `${count} recent calls brought nothing new`,
  "returning-failure": (count) => `The same failure came back ${count} times`,
  "failure-run": (count) => `${count} recent calls failed or brought nothing new`,
  "do-nothing": (count) => `${count} recent calls did nothing`,
  "copied-calls": (count) => `One reply held the same calls ${count} times, and they ran once`,
  "edit-revert": (count) => `The same edit was made ${count} times`,
  "no-op-edit": (count) => `${count} edits replaced text with itself`,
  "repeated-message": (count) => `The same message was sent ${count} times`,
};

export const describeToolLoopSighting = ({ signal, count }: ToolLoopSighting) => SIGHTINGS[signal](count);
export const describeToolLoopAction = ({ action, signal }: ToolLoopIntervention) =>
  signal === "copied-calls" ? "copies skipped" : ACTIONS[action];

export function toolLoopCardOf(intervention: ToolLoopIntervention): Card {
  const { action, sample, model } = intervention;
  return {
    title: `Tool loop · ${describeToolLoopAction(intervention)}`,
    color: action === "stop" ? "error" : "warning",
    body: describeToolLoopSighting(intervention),
    preview: `Repeated: ${sample}`,
    details: `Model: ${model}\nRepeated:\n${sample}`,
  };
}
