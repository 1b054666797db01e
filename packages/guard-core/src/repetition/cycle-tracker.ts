/**
 * Follows the period of a sequence of 16-bit values in constant time per value.
 *
 * While each value equals the one a period back, the run grows. At a mismatch the next candidate period is the
 * distance to the last place where the latest 32 values were seen. A wrong candidate just fails at once.
 */
export class CycleTracker {
  /** In values; 0 when there is no candidate. */
  period = 0;
  /** How many of the latest values equal the one a period before them. */
  run = 0;
  /** Values consumed so far. */
  private count = 0;
  private hash = 0;
  private readonly recent: Uint16Array;
  private readonly lastSeen: Uint16Array;

  /** `capacity` is a power of two up to 32,768. Only shorter periods are found. */
  constructor(capacity: number) {
    this.recent = new Uint16Array(capacity);
    this.lastSeen = new Uint16Array(capacity / 2);
  }

  /** Consumes `values[from]` up to, not including, `values[to]`. */
  advance(values: Uint16Array, from: number, to: number): void {
    const { recent, lastSeen } = this;
    const mask = recent.length - 1;
    const slotShift = Math.clz32(lastSeen.length) + 1;
    let { period, run, count, hash } = this;
    for (let i = from; i < to; i++, count++) {
      const value = values[i] as number;
      // Shifting by one bit drops a value out of the hash after 32 steps.
      hash = ((hash << 1) + (Math.imul(value, 0x9e3779b1) >>> 8)) | 0;
      const slot = Math.imul(hash, 0x85ebca6b) >>> slotShift;
      if (period > 0 && recent[(count - period) & mask] === value) run++;
      else {
        const distance = (count - (lastSeen[slot] as number)) & 0xffff;
        period = distance <= mask ? distance : 0;
        run = 0;
      }
      lastSeen[slot] = count;
      recent[count & mask] = value;
    }
    this.period = period;
    this.run = run;
    this.count = count;
    this.hash = hash;
  }
}
