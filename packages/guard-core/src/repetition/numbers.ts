const PLACE_BITS = 10;
const SEEN_BITS = 11;
/** A song counts down from 99. */
const MAX_COUNTDOWN_STEPS = 100;

export function mix(value: number): number {
  const spread = Math.imul(value, 0x9e3779b1);
  return Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
}

/** Follows the numbers of a stream by their place: what stands before and after them. */
export class Numbers {
  count = 0;
  /** How many so far were new in their place. */
  novel = 0;
  /** The stream index of the latest counter that rose to a new value. */
  riseAt = 0;
  /** The stream index of the latest counter that will soon be down to zero. */
  countdownAt = 0;
  /** For each place, its last number and the step to it. */
  private readonly places = new Int32Array(2 << PLACE_BITS);
  private readonly seen = new Uint16Array(1 << SEEN_BITS);

  /** Records a number, and says whether it is a counter: one more than the last, or the same step on again. */
  add(number: number, place: number, at: number): boolean {
    const { places, seen } = this;
    const placeHash = mix(place);
    const hash = mix(placeHash + number);
    const isNovel = seen[hash >>> (32 - SEEN_BITS)] !== (hash & 0xffff);
    seen[hash >>> (32 - SEEN_BITS)] = hash;
    this.count++;
    if (isNovel) this.novel++;

    const slot = 2 * (placeHash >>> (32 - PLACE_BITS));
    const step = (number - (places[slot] as number)) | 0;
    // 0 followed by 1 is more often a bit than a count.
    const isCounter = step === 1 ? number > 1 : step !== 0 && step === places[slot + 1];
    if (step !== 0) places[slot + 1] = step;
    places[slot] = number;
    if (isCounter && isNovel) {
      if (step > 0) this.riseAt = at;
      else if (number < -step * MAX_COUNTDOWN_STEPS) this.countdownAt = at;
    }
    return isCounter;
  }
}
