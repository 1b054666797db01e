/** Lines as small numbers, equal when the lines are equal but for the whitespace around them. */
export interface LineIds {
  was: Int32Array;
  now: Int32Array;
  /** Every id is below this. */
  count: number;
}

/** A line that collides this often gets an id of its own, so that crafted text cannot make the work quadratic. */
const MAX_PROBES = 64;

/** Numbers the lines of two texts. This is the hot spot for large files, and a `Map` of strings is slower. */
export function numberLines(was: readonly string[], now: readonly string[]): LineIds {
  const bits = 33 - Math.clz32(was.length + now.length);
  const slots = new Int32Array(2 ** bits);
  const hashes = new Int32Array(was.length + now.length + 1);
  // Id 0 is the blank line, and marks a free slot.
  const keys = [""];
  const idOf = (line: string): number => {
    const key = line.trim();
    if (key === "") return 0;
    let hash = 0;
    for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 33) + key.charCodeAt(at)) | 0;
    hash = Math.imul(hash, 0x9e3779b1);
    let slot = hash >>> (32 - bits);
    for (let probes = 0; slots[slot] !== 0 && probes < MAX_PROBES; probes++) {
      const id = slots[slot] ?? 0;
      if (hashes[id] === hash && keys[id] === key) return id;
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] ||= keys.length;
    hashes[keys.length] = hash;
    return keys.push(key) - 1;
  };
  const number = (lines: readonly string[]): Int32Array => {
    const ids = new Int32Array(lines.length);
    for (let index = 0; index < lines.length; index++) ids[index] = idOf(lines[index] ?? "");
    return ids;
  };
  return { was: number(was), now: number(now), count: keys.length };
}

/** How often each id occurs. */
export function tally(ids: Int32Array, count: number): Int32Array {
  const counts = new Int32Array(count);
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}
