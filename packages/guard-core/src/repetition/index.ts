export { createLoopDetector } from "./detector.ts";
export type {
  EarlierCut,
  LoopChannel,
  LoopDetector,
  LoopDetectorOptions,
  LoopFinding,
  LoopSensitivity,
  LoopSignal,
  LoopVerdict,
} from "./types.ts";
