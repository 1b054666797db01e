export type { CompletedToolCall, ToolCall } from "./call.ts";
export type { ToolLoopDetector, ToolLoopFinding, ToolLoopOptions, ToolLoopVerdict } from "./detector.ts";
export { createToolLoopDetector } from "./detector.ts";
export type { ToolLoopSignal } from "./outcomes.ts";
export type { ReplyDecision, ResultDecision, TurnLoopFinding, TurnLoopPolicy } from "./policy.ts";
export { createTurnLoopPolicy } from "./policy.ts";
