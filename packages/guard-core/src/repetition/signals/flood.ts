import type { History } from "../history.ts";
import { MIN_EVIDENCE_CHARS, type Signal } from "../signal.ts";
import type { Stream } from "../stream.ts";

/** A judgement, as the calibration corpus has no irregular flood: about twice the limit for a periodic one. */
const LIMIT_CHARS = 4000;
const TOOL_LIMIT_CHARS = 8000;

const BACKSLASH = 0x5c;

/** Whether a code unit belongs to whitespace, punctuation or an emoji. Errs towards "no". */
function isFiller(history: History, index: number, asciiOnly: boolean): boolean {
  const code = history.codeAt(index);
  if (code < 0x80) {
    const isLetter = (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
    // The letter of an escape such as \n is whitespace.
    return isLetter ? history.codeAt(index - 1) === BACKSLASH : code < 0x30 || code > 0x39;
  }
  const isSign = (code >= 0xa0 && code <= 0xbf) || (code >= 0x2000 && code <= 0x27ff) || code >> 8 === 0x2b;
  const isWidePunctuation = (code >= 0x3000 && code <= 0x301f) || (code >= 0xfe00 && code <= 0xff0f);
  const isEmojiHalf = (code >= 0xd83c && code <= 0xd83e) || (code >= 0xdc00 && code <= 0xdfff);
  return !asciiOnly && (isSign || isWidePunctuation || isEmojiHalf);
}

/** Punctuation, emoji or whitespace in any order, with no letter or digit and no rows that would make a picture. */
export class Flood implements Signal {
  readonly name = "flood";
  onset = 0;
  private floodChars = 0;

  measure(stream: Stream): number {
    const { history, blockStart } = stream;
    // A file may list every emoji there is.
    const isTool = stream.channel === "tool";
    let index = history.length - 1;
    while (index >= blockStart && isFiller(history, index, isTool)) index--;
    const isPicture = this.floodChars >= MIN_EVIDENCE_CHARS && stream.kind() === "data";
    if (index >= blockStart || isPicture) {
      // The rest of this block is kept, and with it the punctuation that closes the last sentence.
      this.onset = history.lastBoundary();
    }
    this.floodChars = history.length - this.onset;
    return this.floodChars / (isTool ? TOOL_LIMIT_CHARS : LIMIT_CHARS);
  }
}
