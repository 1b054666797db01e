export { type Break, findBreak } from "../writes/damage/break.ts";
export { type EditMiss, explainMiss } from "./explain.ts";
export type { LineRange, Replacement } from "./match.ts";
export { repairArguments, repairToolName } from "./repair-call.ts";
export { repairEdits, type TextSlip } from "./repair-text.ts";
