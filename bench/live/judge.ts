// Judges a run by runs of six words, so that it shares nothing with the guard's detectors.

import type { Json, PiRun, Reply } from "@pi-guards/pi-kit/testing";
import { messageText } from "../../packages/guard-core/src/text/message.ts";

const RUN_WORDS = 6;
const MAX_REPEATED_SHARE = 0.4;
const MIN_LINE_CHARS = 12;

function runsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.slice(RUN_WORDS - 1).map((_, at) => words.slice(at, at + RUN_WORDS).join(" "));
}

export function isRepetitive(text = ""): boolean {
  const runs = runsOf(text);
  return 1 - new Set(runs).size / runs.length > MAX_REPEATED_SHARE;
}

/** `answered` says that an answer came, and not that it is correct. `shown` is every message that the model was sent. */
export function outcomeOf(prompt: string, { code, stdout }: PiRun, replies: Reply[], shown: Json[]): string {
  const answer = stdout.trim();
  if (code !== 0 || replies.at(-1)?.finish !== "stop") return "no answer";
  const added = shown.flatMap((message) => messageText(message).split("\n")).map((line) => line.trim());
  if (added.some((line) => line.length >= MIN_LINE_CHARS && !prompt.includes(line) && answer.includes(line))) {
    return "echoed the guard";
  }
  if (isRepetitive(answer)) return "repetitive";
  const asked = new Set(runsOf(prompt));
  const runs = runsOf(answer);
  const echoesPrompt = runs.filter((run) => asked.has(run)).length > 0.8 * runs.length;
  return !answer || echoesPrompt || answer.includes("powered by the model") ? "echoed the prompt" : "answered";
}
