import type { Stream } from "./stream.ts";

const LIMIT_PRESSURE = 0.3;
/** So many plain copies up to the output limit are a loop, however short they are. */
export const MIN_COPIES_AT_LIMIT = 8;

/**
 * Running to the output limit is evidence too, so less pressure makes a loop there. Code and data repeat by nature,
 * and a write that was merely cut off can be saved, so those need twice as much.
 */
export function isEnoughAtLimit(stream: Stream, pressure: number): boolean {
  if (pressure < LIMIT_PRESSURE) return false;
  return pressure >= 2 * LIMIT_PRESSURE || (stream.channel !== "tool" && !isBuiltOfRows(stream));
}

export const isBuiltOfRows = (stream: Stream): boolean => stream.kind() === "code" || stream.kind() === "data";
