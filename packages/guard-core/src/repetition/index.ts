export { createLoopDetector } from "./detector.ts";
export type {
  LoopChannel,
  LoopDetector,
  LoopDetectorOptions,
  LoopFinding,
  LoopSensitivity,
  LoopSignal,
  LoopVerdict,
} from "./types.ts";
