/** Room left in a ring for the latest block, which is written before the tracker reads it. */
const BLOCK_ROOM = 128;
/** One value in so many may be swapped, and a few in a row. */
const VALUES_PER_SWAP = 4;
const MAX_SWAPS_IN_A_ROW = 3;
/** With no period to follow, one is looked for this often. The gaps differ, so that the place in a round does. */
const LOOK_EVERY = 13;

export interface CycleOptions {
  /** How many of the latest values suggest a period: 32, 16, 8 or 4. */
  readonly window: number;
  /** Whether the cycle survives a few values that differ from round to round. */
  readonly allowsSwaps?: boolean;
}

/**
 * Follows the period of a sequence of 16-bit values in constant time per value.
 *
 * While each value equals the one a period back, the run grows. At a mismatch the next candidate period is the
 * distance to the last place where the latest few values were seen.
 */
export class CycleTracker {
  /** In values; 0 when there is no candidate. */
  period = 0;
  /** How many of the latest values equal the one a period before them. */
  run = 0;
  /** How many values of the run were swapped for others. */
  swaps = 0;
  protected count = 0;
  protected readonly ring: Uint16Array;
  private hash = 0;
  private nextLook = 0;
  /** The values before this one have been spent on swaps. */
  private paidUpTo = 0;
  private readonly shift: number;
  private readonly allowsSwaps: boolean;
  /** A 16-bit fingerprint of a window, above 16 bits of the count at which it was last seen. */
  private readonly lastSeen: Int32Array;

  /** `ring` holds value `i` at `i % ring.length`, a power of two. It bounds the period. */
  constructor(ring: Uint16Array, { window, allowsSwaps = false }: CycleOptions) {
    this.ring = ring;
    this.shift = 32 / window;
    this.allowsSwaps = allowsSwaps;
    this.lastSeen = new Int32Array(ring.length / 4);
  }

  /** Consumes the next `values` values of the ring. */
  advance(values: number): void {
    const { ring, lastSeen, shift } = this;
    const mask = ring.length - 1;
    const slotShift = Math.clz32(lastSeen.length) + 1;
    const last = this.count + values - 1;
    let { period, run, count, hash, nextLook } = this;
    for (; count <= last; count++) {
      const value = ring[count & mask] as number;
      // Shifting drops a value out of the hash once it has left the window.
      hash = ((hash << shift) + value) | 0;
      const mixed = Math.imul(hash, 0x85ebca6b);
      const slot = mixed >>> slotShift;
      const entry = ((mixed << 12) & ~0xffff) | (count & 0xffff);
      if (period === 0) {
        if (count >= nextLook) {
          period = this.distanceOf(entry, slot);
          nextLook = count + LOOK_EVERY - (count & 1);
        }
      } else if (ring[(count - period) & mask] === value || this.swap(count, run)) {
        run++;
      } else {
        period = this.distanceOf(entry, slot);
        run = this.swaps = 0;
      }
      lastSeen[slot] = entry;
    }
    this.period = period;
    this.run = run;
    this.count = count;
    this.hash = hash;
    this.nextLook = nextLook;
  }

  /** How far back a window was last seen, or 0. */
  private distanceOf(entry: number, slot: number): number {
    const earlier = this.lastSeen[slot] as number;
    const distance = (entry ^ earlier) >>> 16 === 0 ? (entry - earlier) & 0xffff : 0;
    return distance <= this.ring.length - BLOCK_ROOM ? distance : 0;
  }

  /** Takes a mismatch as a swap, if it may be one. */
  private swap(count: number, run: number): boolean {
    if (!this.allowsSwaps || run + 1 < VALUES_PER_SWAP * (this.swaps + 1)) return false;
    const paidUpTo = Math.max(this.paidUpTo, count - VALUES_PER_SWAP * MAX_SWAPS_IN_A_ROW) + VALUES_PER_SWAP;
    if (paidUpTo > count) return false;
    this.paidUpTo = paidUpTo;
    this.swaps++;
    return true;
  }
}
