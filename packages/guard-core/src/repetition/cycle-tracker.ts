/** Room left in a ring for the latest block, which is written before the tracker reads it. */
const BLOCK_ROOM = 128;
/** A run is checked for a shorter period only while it is this short, which bounds the work for a block. */
const MAX_RECHECKED_RUN = 512;

/**
 * Follows the period of a sequence of 16-bit values in constant time per value.
 *
 * While each value equals the one a period back, the run grows. At a mismatch the next candidate period is the
 * distance to the last place where the latest 32 values were seen.
 */
export class CycleTracker {
  /** In values; 0 when there is no candidate. */
  period = 0;
  /** How many of the latest values equal the one a period before them. */
  run = 0;
  private count = 0;
  private hash = 0;
  private readonly ring: Uint16Array;
  /** A 16-bit fingerprint of 32 values, above 16 bits of the count at which they were last seen. */
  private readonly lastSeen: Int32Array;

  /** `ring` holds value `i` at `i % ring.length`, a power of two. It bounds the period. */
  constructor(ring: Uint16Array) {
    this.ring = ring;
    this.lastSeen = new Int32Array(ring.length / 4);
  }

  /** Consumes the next `values` values of the ring. */
  advance(values: number): void {
    const { ring, lastSeen } = this;
    const mask = ring.length - 1;
    const maxPeriod = ring.length - BLOCK_ROOM;
    const slotShift = Math.clz32(lastSeen.length) + 1;
    let { period, run, count, hash } = this;
    let distance = 0;
    for (const end = count + values; count < end; count++) {
      const value = ring[count & mask] as number;
      // Shifting by one bit drops a value out of the hash after 32 steps.
      hash = ((hash << 1) + (Math.imul(value, 0x9e3779b1) >>> 8)) | 0;
      const mixed = Math.imul(hash, 0x85ebca6b);
      const slot = mixed >>> slotShift;
      const entry = lastSeen[slot] as number;
      const fingerprint = (mixed << 12) & ~0xffff;
      distance = (entry & ~0xffff) === fingerprint ? (count - entry) & 0xffff : 0;
      if (period > 0 && ring[(count - period) & mask] === value) run++;
      else {
        period = distance <= maxPeriod ? distance : 0;
        run = 0;
      }
      lastSeen[slot] = fingerprint | (count & 0xffff);
    }
    this.period = period;
    this.run = run;
    this.count = count;
    this.hash = hash;
    // The first candidate to hold may be a multiple of the period, or the distance to an earlier, similar passage.
    if (distance > 0 && distance < period && this.explainsRun(distance)) this.period = distance;
  }

  private explainsRun(period: number): boolean {
    const { ring, run, count } = this;
    if (run < 2 * period || run > MAX_RECHECKED_RUN) return false;
    const mask = ring.length - 1;
    for (let i = count - run + period; i < count; i++) if (ring[i & mask] !== ring[(i - period) & mask]) return false;
    return true;
  }
}
