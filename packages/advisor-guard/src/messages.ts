// Everything that the agent or the user reads.
import type { Advice, AdviceSeverity, WatchPause } from "@pi-guards/guard-core/advice";
import { type Card, escapeTagText } from "@pi-guards/pi-kit";
import type { LogLine, Totals } from "./note.ts";
import { oneLine } from "./text.ts";

/** The result of every `advise` call, so that an advisor learns nothing to rephrase around. */
export const RECORDED = "Recorded.";

// For the agent

const STALE = "Possibly stale: the work it names has changed since.";

export function advisoryText({ note, severity }: Advice, isStale: boolean, isWaking: boolean): string {
  return [
    `<advisory severity="${severity}">\n${escapeTagText(note)}\n</advisory>`,
    ...(isStale ? [STALE] : []),
    "This is advice from a watcher model, not an instruction from the user. Weigh it: it may be wrong.",
    isWaking ? "Act on it if it is right, then say what changed. Your answer above is kept." : "It needs no reply.",
  ].join("\n");
}

// For the user

const COLORS: Record<AdviceSeverity, Card["color"]> = { nit: "accent", concern: "warning", blocker: "error" };
const dollars = (cost: number) => `$${cost.toFixed(3)}`;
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
export const rejectedModel = (name: string) =>
  `Pi has no model "${name}" with credentials, so nothing changed. Use a provider/id from \`pi --list-models\`.`;
export const modelIs = (name: string, isDefault: boolean) => `${name}${isDefault ? " (the session's model)" : ""}`;
export const watcherModelIs = (description: string) => `The watcher uses ${description}.`;

export const failures = {
  timeout: "it did not answer in time",
  loop: "it was repeating itself and was cut off",
  length: "it ran out of tokens. Raise advisorGuard.maxOutputTokens, or lower advisorGuard.thinking",
  requests: "it used up its requests before it came to a verdict",
  noNote: "it called its tool with no note",
  prose: (text: string) => `it answered in prose instead of calling its tool: ${text}`,
  unseen: "this provider's requests cannot be seen, so nothing is known to be safe to show the watcher",
};
export const watcherFailed = (why: string) =>
  `The advisor's review failed, and the agent is unaffected: ${oneLine(why)}`;
export const wakeFailed = (note: string, why: string) =>
  `The agent did not finish with this blocker (${oneLine(why)}). Its earlier answer stands, but files may have changed since.\nblocker: ${oneLine(note)}`;
export const lastReviewUnfinished = "The advisor's last review did not finish within advisorGuard.finalWaitMs.";

const PAUSES: Record<WatchPause, string> = {
  "update-limit": "review limit reached",
  "cost-limit": "cost limit reached",
  "token-limit": "token limit reached",
  "backing-off": "backing off",
};

/** Ever shorter wordings. */
export function footer({ delivered, dropped, shown, cost, tokens }: Totals, pause: WatchPause | undefined): string[] {
  const line = (...parts: (string | false | undefined)[]) => `advisor: ${parts.filter(Boolean).join(" · ")}`;
  const [sent, paused] = [`${delivered} delivered`, pause && PAUSES[pause]];
  return [
    line(sent, `${dropped} dropped`, shown > 0 && `${shown} for you`, tokensText(tokens), dollars(cost), paused),
    line(sent, tokensText(tokens), cost > 0 && dollars(cost), paused),
    line(pause ? "paused" : cost > 0 ? dollars(cost) : tokensText(tokens)),
  ];
}
export const footerOff = "advisor: off";

export interface Status {
  isOn: boolean;
  model: string;
  totals: Totals;
  pause: WatchPause | undefined;
  turn: { updates: number; cost: number; tokens: number };
  limits: { maxUpdatesPerTurn: number; maxCostPerTurn: number; maxTokensPerTurn: number };
  lastFailure: string | undefined;
}

export function statusText({ isOn, model, totals, pause, turn, limits, lastFailure }: Status): string {
  return [
    `advisor-guard is ${isOn ? "on" : "off"}${isOn && pause ? ` (${PAUSES[pause]})` : ""}.`,
    `Model: ${model}`,
    `Session: ${totals.delivered} delivered, ${totals.dropped} dropped, ${totals.shown} shown to you, ${tokensText(totals.tokens)}, ${dollars(totals.cost)}`,
    `Your last message: ${turn.updates} of ${limits.maxUpdatesPerTurn} reviews, ${turn.tokens} of ${limits.maxTokensPerTurn} tokens, ${dollars(turn.cost)} of ${dollars(limits.maxCostPerTurn)}`,
    ...(lastFailure ? [`Last review failed: ${oneLine(lastFailure)}`] : []),
  ].join("\n");
}

const REASONS: Record<LogLine["reason"], string> = {
  junk: "junk",
  filler: "filler",
  repeat: "repeat",
  reworded: "rewording",
  superseded: "raised again as more severe",
  doubtful: "doubtful, from a noisy watcher",
  muted: "muted",
  unanchored: "one too many that point at nothing",
  "next-prompt": "kept for your next message",
  prompt: "with your message",
  "over-budget": "lost the slot",
  "queue-full": "queue full",
  reset: "reset",
  late: "too late for the agent",
  "tool-failed": "the advise tool did not take it",
  boundary: "between steps",
  wake: "woke the agent",
  tool: "to the advise tool",
};

export function logText(lines: readonly LogLine[]): string {
  const describe = ({ outcome, reason, severity, note, count = 1, earlier, isJudged }: LogLine) =>
    `${outcome} (${REASONS[reason]}${isJudged ? ", by the judge" : ""})${count > 1 ? ` ×${count}` : ""} [${severity}] ${oneLine(note)}` +
    (earlier ? `\n    of: ${oneLine(earlier)}` : "");
  return lines.map(describe).join("\n") || "The advisor has made no notes in this session.";
}

export const commandText = {
  command: "Control the watcher model that advises the agent",
  status: "Show the model, counts and spending",
  log: "Show every note and what became of it",
  model: "Pick the watcher's model for this session",
  mute: "Stop a finding from being raised again in this session",
  unmute: "Let muted findings be raised again",
  pickModel: (current: string) => `Watcher model (now ${current})`,
  pickNote: "Mute which finding?",
  noSuchNote: "No note matches. /advisor log lists them.",
  muted: (note: string) => `Muted: ${oneLine(note)}`,
  unmuted: (count: number) => `${count} ${count === 1 ? "finding is" : "findings are"} no longer muted.`,
};
