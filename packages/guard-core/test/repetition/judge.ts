import { createLoopDetector, type LoopChannel, type LoopSensitivity, type LoopVerdict } from "../../src/index.ts";

/** The verdict on a whole text. On the tool channel the text is the content of a write. */
export function judge(text: string, channel: LoopChannel = "text", sensitivity?: LoopSensitivity): LoopVerdict {
  const streamed = channel === "tool" ? JSON.stringify({ path: "out.txt", content: text }) : text;
  return createLoopDetector({ channel, sensitivity }).push(streamed);
}

/** The signal that cuts a text, or "spared". */
export function outcome(text: string, channel?: LoopChannel, sensitivity?: LoopSensitivity): string {
  const verdict = judge(text, channel, sensitivity);
  return verdict.level === "loop" ? verdict.signal : "spared";
}
