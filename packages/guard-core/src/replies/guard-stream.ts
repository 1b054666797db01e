import { createLoopDetector, type LoopChannel, type LoopFinding, type LoopSensitivity } from "../repetition/index.ts";
import type { ReplyFinding } from "./reply-watcher.ts";

/** A loop that was not recovered from. After `guardStream`, the useful text is the first `finding.onset` characters that were yielded. */
export class LoopError extends Error {
  override readonly name = "LoopError";
  readonly finding: LoopFinding | ReplyFinding;

  constructor(finding: LoopFinding | ReplyFinding) {
    super(`The text began to loop at character ${finding.onset} (${finding.signal})`);
    this.finding = finding;
  }
}

export interface GuardStreamOptions {
  /** `text` by default. */
  channel?: LoopChannel;
  sensitivity?: LoopSensitivity;
}

/** Passes text through unchanged. On a loop it closes `source`, then throws a `LoopError`. */
export async function* guardStream(
  source: AsyncIterable<string>,
  { channel = "text", sensitivity }: GuardStreamOptions = {},
): AsyncGenerator<string, void, undefined> {
  const detector = createLoopDetector({ channel, sensitivity });
  let consumedChars = 0;
  for await (const delta of source) {
    const verdict = detector.push(delta);
    if (verdict.level === "loop") {
      // One large delta can hold the end of the useful text as well as the loop.
      if (verdict.onset > consumedChars) yield delta.slice(0, verdict.onset - consumedChars);
      throw new LoopError(verdict);
    }
    consumedChars += delta.length;
    yield delta;
  }
}
