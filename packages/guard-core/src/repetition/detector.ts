import type { LoopDetector, LoopDetectorOptions, LoopVerdict } from "./types.ts";

const WINDOW_CHARS = 16_384;
const MASK = WINDOW_CHARS - 1;
const LOOP_CHARS = { low: 5000, normal: 2500, high: 1600 };

/** Creates a detector for one streamed block. */
export function createLoopDetector({ channel, sensitivity = "normal" }: LoopDetectorOptions): LoopDetector {
  if (!["thinking", "text", "tool"].includes(channel)) throw new TypeError(`Unknown channel: ${channel}`);
  if (!Object.hasOwn(LOOP_CHARS, sensitivity)) throw new TypeError(`Unknown sensitivity: ${sensitivity}`);
  const loopChars = LOOP_CHARS[sensitivity] * (channel === "tool" ? 2 : 1);
  const recent = new Uint16Array(WINDOW_CHARS);
  const lastSeen = new Int32Array(WINDOW_CHARS);
  let verdict: LoopVerdict = { level: "ok" };
  let at = 0;
  let hash = 0;
  let period = 0;
  let run = 0;
  return {
    push(delta) {
      if (typeof delta !== "string") throw new TypeError("A delta must be a string");
      for (let i = 0; i < delta.length && verdict.level !== "loop"; i++) {
        const code = delta.charCodeAt(i);
        hash = ((hash << 1) + Math.imul(code, 0x9e3779b1)) | 0;
        const slot = Math.imul(hash, 0x85ebca6b) >>> 18;
        if (period > 0 && recent[(at - period) & MASK] === code) run++;
        else {
          run = 0;
          period = at - (lastSeen[slot] ?? 0);
          if (verdict.level !== "ok") verdict = { level: "ok" };
        }
        lastSeen[slot] = at;
        recent[at++ & MASK] = code;
        const needed = Math.max(loopChars, 2 * period);
        if (run !== needed && run !== needed >> 1) continue;
        const codes = Array.from({ length: 200 }, (_, k) => recent[(at - 200 + k) & MASK] ?? 0);
        const sample = String.fromCharCode(...codes).replace(/\p{Cs}/gu, "");
        verdict = { level: run === needed ? "loop" : "suspect", signal: "exact-cycle", onset: at - run, at, sample };
      }
      return verdict;
    },
  };
}
