export { createRecovery } from "./recovery.ts";
export type { Sampling, SamplingKnob } from "./sampling.ts";
export { type EndedReply, findStall, type Stall, type StallContext } from "./stalls.ts";
export { type ChatMessage, type Task, taskOf, toolShape } from "./task.ts";
export type {
  Attempt,
  EndContext,
  Failure,
  Recovery,
  RecoveryDecision,
  RecoveryOptions,
  RecoveryRequest,
  ReplyEnd,
  WatchedReply,
} from "./types.ts";
export type { ToolShape } from "./written-call.ts";
