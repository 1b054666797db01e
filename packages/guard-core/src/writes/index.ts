export { inspectEdit, inspectWrite, type WriteInput } from "./damage/inspect.ts";
export type { Construct, Damage, Loss, WriteVerdict } from "./damage/types.ts";
export { type CutCall, readCutCall } from "./drafts/cut-call.ts";
export { type Draft, type DraftView, viewDraft } from "./drafts/draft.ts";
export { type DraftDecision, type DraftEvent, type DraftState, type FileRef, NO_DRAFTS } from "./drafts/protocol.ts";
export { reduceDrafts } from "./drafts/reducer.ts";
export { isSizeExempt } from "./exemptions.ts";
export {
  DEFAULT_WRITE_LIMITS,
  type FileChange,
  judgeSize,
  SIZE_EXEMPT_GLOBS,
  type SizeVerdict,
  type TextEdit,
  type TextSize,
  type WriteLimits,
} from "./size.ts";
