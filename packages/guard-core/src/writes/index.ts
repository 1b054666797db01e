export { inspectEdit, inspectWrite, type WriteInput } from "./damage/inspect.ts";
export type { Construct, Damage, Loss, WriteVerdict } from "./damage/types.ts";
export {
  type CutCall,
  DEFAULT_WRITE_LIMITS,
  type Draft,
  type DraftDecision,
  type DraftEvent,
  type DraftState,
  type DraftView,
  type FileChange,
  type FileRef,
  judgeSize,
  NO_DRAFTS,
  readCutCall,
  reduceDrafts,
  SIZE_EXEMPT_GLOBS,
  type SizeVerdict,
  type TextEdit,
  type TextSize,
  viewDraft,
  type WriteLimits,
} from "./drafts/index.ts";
export { isSizeExempt } from "./exemptions.ts";
