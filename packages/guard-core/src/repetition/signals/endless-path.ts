import { MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/** Linux refuses a path of more than 4,096 bytes. */
const LIMIT_CHARS = 5000;
/** Nor may one name in it be longer than this. */
const MAX_NAME_CHARS = 255;
/** Base64 has slashes too, and as many capitals as small letters. */
const MAX_CAPITALS_SHARE = 0.2;

const PATH_CODES = Uint8Array.from({ length: 0x80 }, (_, code) =>
  Number(/[\w./\\~@%-]/.test(String.fromCharCode(code))),
);
const SLASH = 0x2f;
const BACKSLASH = 0x5c;

/** Whether a backslash begins a character code or, in tool arguments, any escape but that of a backslash. */
function beginsEscape({ history, channel }: Stream, index: number): boolean {
  const next = history.codeAt(index + 1);
  if (next === 0x75 || next === 0x78) return true;
  return channel === "tool" && next !== BACKSLASH && history.codeAt(index - 1) !== BACKSLASH;
}

/** A path or an address that gains segments without end, whether or not they repeat. */
export class EndlessPath implements Signal {
  readonly name = "endless-path";
  onset = 0;
  private capitals = 0;
  private lastSlash = 0;

  measure(stream: Stream): number {
    const { history, blockStart, cycle } = stream;
    const end = history.length;
    let start = end;
    let capitals = 0;
    let lastSlash = 0;
    for (; start > blockStart; start--) {
      const code = history.codeAt(start - 1);
      if (code >= 0x80 || PATH_CODES[code] === 0) break;
      if (code === BACKSLASH && start < end && beginsEscape(stream, start - 1)) break;
      if (code === SLASH || code === BACKSLASH) lastSlash ||= start;
      else if (code >= 0x41 && code <= 0x5a) capitals++;
    }
    if (lastSlash > 0) this.lastSlash = lastSlash;
    if (start > blockStart || end - this.lastSlash > MAX_NAME_CHARS) {
      this.onset = start > blockStart ? start : end;
      this.capitals = 0;
    }
    this.capitals += capitals;
    const chars = end - this.onset;
    // An exact cycle has limits of its own.
    if (chars < MIN_EVIDENCE_CHARS || this.capitals > MAX_CAPITALS_SHARE * chars || cycle.run > chars / 2) return 0;
    return chars / LIMIT_CHARS;
  }
}
