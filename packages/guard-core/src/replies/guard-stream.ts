import { createLoopDetector, type LoopChannel, type LoopFinding, type LoopSensitivity } from "../repetition/index.ts";
import type { PolicyFinding } from "../tool-loops/policy.ts";
import type { ReplyFinding } from "./reply-watcher.ts";

/** Only a loop of tool calls has a `count`. It has no place in a text. */
type Finding = LoopFinding | ReplyFinding | (PolicyFinding & Pick<LoopFinding, "onset" | "at" | "repeats">);

/** A loop that was not recovered from. After `guardStream`, the useful text is the first `finding.onset` characters that were yielded. */
export class LoopError extends Error {
  override readonly name = "LoopError";
  readonly finding: Finding;

  constructor(finding: Finding) {
    const what =
      "count" in finding
        ? `The model kept repeating ${finding.sample} without progress`
        : `The text began to loop at character ${finding.onset}`;
    super(`${what} (${finding.signal})`);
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
