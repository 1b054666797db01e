// Apart from the damage check and the glob matcher, so that a program can load those later.
export {
  DEFAULT_WRITE_LIMITS,
  type FileChange,
  judgeSize,
  SIZE_EXEMPT_GLOBS,
  type SizeVerdict,
  type TextEdit,
  type TextSize,
  type WriteLimits,
} from "../size.ts";
export { type CutCall, readCutCall } from "./cut-call.ts";
export { type Draft, type DraftView, viewDraft } from "./draft.ts";
export { type DraftDecision, type DraftEvent, type DraftState, type FileRef, NO_DRAFTS } from "./protocol.ts";
export { reduceDrafts } from "./reducer.ts";
