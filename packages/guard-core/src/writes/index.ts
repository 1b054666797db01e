export { inspectEdit, inspectWrite, type WriteInput } from "./damage/inspect.ts";
export type { Construct, Damage, Loss, WriteVerdict } from "./damage/types.ts";
export { type CutCall, readCutCall } from "./drafts/cut-call.ts";
export {
  applyDraftStep,
  type Draft,
  type DraftStep,
  type DraftSummary,
  draftChange,
  summarizeDraft,
} from "./drafts/draft.ts";
export {
  continuesDraft,
  type DraftPart,
  type DraftPlan,
  draftHolds,
  type Opening,
  opensLikeDraft,
  planAppend,
  planOpen,
  planUnrepeat,
  type Repeat,
} from "./drafts/plan.ts";
export { type CutRound, createProgressMeter, type ProgressMeter } from "./drafts/progress.ts";
export { isSizeExempt, SIZE_EXEMPT_GLOBS } from "./exemptions.ts";
export {
  DEFAULT_WRITE_LIMITS,
  type FileChange,
  judgeSize,
  type SizeVerdict,
  type TextEdit,
  type TextSize,
  type WriteLimits,
} from "./size.ts";
