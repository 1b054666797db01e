export type { GuardOptions } from "./guard-replies.ts";
export { type EndingContext, judgeEnding } from "./judge.ts";
export {
  createRecoveryLadder,
  DEFAULT_RETRIES,
  type Failure,
  type RecoveryContext,
  type RecoveryDecision,
  type RecoveryLadder,
  type RecoveryOptions,
  type Retry,
} from "./ladder.ts";
export { knobsFor, refusedKnobs, type Sampling, type SamplingKnob } from "./sampling.ts";
export { type EndedReply, findStall, type Stall, type StallContext } from "./stalls.ts";
export { type ChatMessage, type Task, taskOf, toolShape } from "./task.ts";
export { askForCutReply } from "./wording.ts";
export type { ToolShape } from "./written-call.ts";
