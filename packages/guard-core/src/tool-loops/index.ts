export type { CompletedToolCall, ToolCall } from "./call.ts";
export {
  createToolLoopDetector,
  type ToolLoopDetector,
  type ToolLoopFinding,
  type ToolLoopOptions,
  type ToolLoopSignal,
  type ToolLoopVerdict,
} from "./detector.ts";
export {
  createTurnLoopPolicy,
  type ReplyDecision,
  type ResultDecision,
  type TurnLoopFinding,
  type TurnLoopPolicy,
} from "./policy.ts";
