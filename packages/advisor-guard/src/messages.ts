// What the user reads.
import type { Advice, AdviceSeverity, WatchPause } from "@pi-guards/guard-core/advice";
import type { Card } from "@pi-guards/pi-kit";
import { type LogLine, REASONS, type Totals } from "./note.ts";
import { oneLine } from "./text.ts";

const COLORS: Record<AdviceSeverity, Card["color"]> = { nit: "accent", concern: "warning", blocker: "error" };
export const dollars = (cost: number) => `$${cost.toFixed(3)}`;
const tokensText = (tokens: number) => `${tokens < 1000 ? tokens : `${Math.round(tokens / 100) / 10}k`} tokens`;

export function advisoryCard({ note, severity }: Advice, isStale: boolean): Card {
  return { title: `Advisor ${severity}${isStale ? " (possibly stale)" : ""}`, color: COLORS[severity], body: note };
}

/** For notes that the agent never got, most severe first. */
export function unsentCard(lines: readonly LogLine[]): Card | undefined {
  const [first] = lines;
  if (!first) return undefined;
  const isWaiting = lines.some(({ reason }) => reason === "next-prompt");
  const body = lines.map(
    (line) =>
      `${line.severity}${line.isStale ? " (possibly stale)" : ""}: ${oneLine(line.note)}${isWaiting && line.reason !== "next-prompt" ? " (for you only)" : ""}`,
  );
  return {
    title: isWaiting
      ? "Advisor, for you now and for the agent with your next message"
      : "Advisor, for you only (not sent to the agent)",
    color: COLORS[first.severity],
    body: body.join("\n"),
  };
}

export const costNotice = (model: string) =>
  `advisor-guard is on: ${model} reviews the agent's work in the background, which costs tokens. ` +
  'Turn it off with /advisor off, or for good with "advisorGuard": { "enabled": false } in settings.json.';

export const unknownModel = (name: string) =>
  `advisor-guard is not watching: Pi has no model "${name}" with credentials. ` +
  "Set advisorGuard.model or /advisor model to a provider/id from `pi --list-models`.";

export const failures = {
  timeout: "it did not answer in time",
  loop: "it was repeating itself and was cut off",
  length: "it ran out of tokens. Lower advisorGuard.thinking, or choose another model",
  noNote: "its tool call held no note",
  prose: (text: string) => `it answered in prose instead of calling its tool: ${text}`,
  unseen: "this provider's requests cannot be seen, so nothing is known to be safe to show the watcher",
};
export const watcherFailed = (why: string) =>
  `The advisor's review failed, and the agent is unaffected: ${oneLine(why)}`;
export const lastReviewUnfinished =
  "The advisor's last review did not finish in time. To wait longer, set advisorGuard.finalWaitMs.";

export const PAUSES: Record<WatchPause, string> = {
  "update-limit": "review limit reached",
  "cost-limit": "cost limit reached",
  "token-limit": "token limit reached",
  "backing-off": "backing off",
};

/** Three wordings, longest first. */
export function footer({ delivered, dropped, shown, cost, tokens }: Totals, pause: WatchPause | undefined): string[] {
  const line = (...parts: (string | false | undefined)[]) => `advisor: ${parts.filter(Boolean).join(" · ")}`;
  const [sent, paused] = [`${delivered} delivered`, pause && PAUSES[pause]];
  return [
    line(sent, `${dropped} dropped`, shown > 0 && `${shown} for you`, tokensText(tokens), dollars(cost), paused),
    line(sent, tokensText(tokens), cost > 0 && dollars(cost), paused),
    line(pause ? "paused" : cost > 0 ? dollars(cost) : tokensText(tokens)),
  ];
}

export function logText(lines: readonly LogLine[]): string {
  const describe = ({ outcome, reason, severity, note, count = 1, earlier, isJudged }: LogLine) =>
    `${outcome} (${REASONS[reason]}${isJudged ? ", by the judge" : ""})${count > 1 ? ` ×${count}` : ""} [${severity}] ${oneLine(note)}` +
    (earlier ? `\n    of: ${oneLine(earlier)}` : "");
  return lines.map(describe).join("\n") || "The advisor has made no notes in this session.";
}
