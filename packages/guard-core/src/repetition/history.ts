/** Text held before any signal exists. No loop is this short, so a short message never pays for tables. */
export const WARM_UP_CHARS = 512;

/** Bounds the period of an exact cycle. The longest in the calibration corpus has 12,947 characters. */
export const HISTORY_CHARS = 16_384;

const isHighSurrogate = (code: number) => (code & 0xfc00) === 0xd800;
const isLowSurrogate = (code: number) => (code & 0xfc00) === 0xdc00;

/** Several times faster than spreading the codes. */
const decode = (codes: Uint16Array): string => Reflect.apply(String.fromCharCode, undefined, codes);

/** The most recent code units of a stream, addressed by their index in the whole stream. */
export class History {
  /** A ring: index `i` of the stream is at `i & (codes.length - 1)`. */
  codes = new Uint16Array(WARM_UP_CHARS);
  /** Code units consumed so far. */
  length = 0;

  append(delta: string, from: number, to: number): void {
    const { codes } = this;
    const mask = codes.length - 1;
    let { length } = this;
    for (let i = from; i < to; i++) codes[length++ & mask] = delta.charCodeAt(i);
    this.length = length;
  }

  /** Switches to the full-size ring. Must happen before the warm-up ring wraps. */
  grow(): void {
    const codes = new Uint16Array(HISTORY_CHARS);
    codes.set(this.codes);
    this.codes = codes;
  }

  codeAt(index: number): number {
    return this.codes[index & (this.codes.length - 1)] as number;
  }

  /** `index`, or the next one if it would split a surrogate pair. `index` must be below `length`. */
  boundaryFrom(index: number): number {
    return isLowSurrogate(this.codeAt(index)) ? index + 1 : index;
  }

  /** `length`, or the next index if the last code unit is the first half of a surrogate pair. */
  lastBoundary(): number {
    return isHighSurrogate(this.codeAt(this.length - 1)) ? this.length + 1 : this.length;
  }

  /** The text between two indexes that are still in the ring. */
  slice(from: number, to: number): string {
    const { codes } = this;
    const start = Math.max(0, from) & (codes.length - 1);
    const end = start + to - Math.max(0, from);
    return (
      decode(codes.subarray(start, end)) + (end > codes.length ? decode(codes.subarray(0, end - codes.length)) : "")
    );
  }

  tail(chars: number): string {
    return this.slice(this.length - chars, this.length);
  }
}
