export type { CompletedToolCall, ToolCall } from "./call.ts";
export type { ToolLoopDetector, ToolLoopFinding, ToolLoopOptions, ToolLoopVerdict } from "./detector.ts";
export { createToolLoopDetector } from "./detector.ts";
export type { ToolLoopSignal } from "./outcomes.ts";
export type {
  PolicyFinding as TurnLoopFinding,
  ReplyDecision,
  ResultDecision,
  ToolLoopPolicy as TurnLoopPolicy,
} from "./policy.ts";
export { createToolLoopPolicy as createTurnLoopPolicy } from "./policy.ts";
