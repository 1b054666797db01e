import { ADVICE_GATE_DEFAULTS, WATCH_BUDGET_DEFAULTS, WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import type { Guard } from "@pi-guards/pi-kit";
import { type Static, Type } from "typebox";

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

const integer = (value: number, description: string, range: { minimum?: number; maximum?: number } = {}) =>
  Type.Integer({ default: value, description, minimum: 1, ...range });

export const THINKING_LEVELS = ["off", "minimal", "low", "medium", "high"] as const;

export const settingsKey = "advisorGuard";

export const settingsSchema = Type.Object({
  enabled: Type.Boolean({ default: true, description: "Whether sessions start with the watcher and its gate on." }),
  model: Type.String({
    default: "",
    description: "The watcher's model, as `provider/id`. Empty means the session's model.",
  }),
  thinking: Type.Unsafe<(typeof THINKING_LEVELS)[number]>(
    Type.String({
      enum: THINKING_LEVELS,
      default: "low",
      description: "How hard the watcher thinks. A model without this level gets the next lower one.",
    }),
  ),
  priorities: Type.Array(Type.String(), {
    default: [],
    description: "What the watcher should look out for in this project, one sentence each.",
  }),
  readOnlyTools: Type.Boolean({
    default: false,
    description: "Let the watcher read, list and search files in the working directory, except git-ignored ones.",
  }),
  extraFiller: Type.Array(Type.String(), {
    default: [],
    description: "More phrases to drop as filler, in any language. Case and punctuation are ignored.",
  }),
  notesPerUpdate: integer(ADVICE_GATE_DEFAULTS.notesPerUpdate, "Notes delivered for each review, blockers included."),
  maxHeld: integer(ADVICE_GATE_DEFAULTS.maxHeld, "Notes that may wait for a free slot. The rest are shown to you.", {
    minimum: 0,
  }),
  maxUnanchoredPerTurn: integer(
    ADVICE_GATE_DEFAULTS.maxUnanchoredPerTurn,
    "Notes for each message of yours that reach the agent with no file, name or quote from its work.",
    { minimum: 0 },
  ),
  maxNoteChars: integer(ADVICE_GATE_DEFAULTS.maxNoteChars, "A longer note is cut to this length.", {
    minimum: 100,
    maximum: 20_000,
  }),
  maxRequestsPerUpdate: integer(
    WATCH_BUDGET_DEFAULTS.maxRequestsPerUpdate,
    "Requests in one review, the judge's included.",
  ),
  maxUpdatesPerTurn: integer(
    WATCH_BUDGET_DEFAULTS.maxUpdatesPerTurn,
    "Reviews for each message of yours. The last is kept for the final answer.",
  ),
  maxCostPerTurn: Type.Number({
    default: WATCH_BUDGET_DEFAULTS.maxCostPerTurn,
    exclusiveMinimum: 0,
    description: "US dollars for each message of yours. No watcher request starts once this is spent.",
  }),
  maxTokensPerTurn: integer(
    WATCH_BUDGET_DEFAULTS.maxTokensPerTurn,
    "Tokens for each message of yours. No watcher request starts once these are spent.",
  ),
  maxInputShare: Type.Number({
    default: 0.1,
    exclusiveMinimum: 0,
    description: "The watcher's input as a share of the agent's. Reviews are spaced out and shortened to fit it.",
  }),
  noisyUpdatesBeforeBackoff: integer(
    WATCH_BUDGET_DEFAULTS.noisyUpdatesBeforeBackoff,
    "Reviews in a row with only dropped notes before the watcher is asked less often.",
  ),
  maxUpdateChars: integer(WATCHER_LIMITS.maxUpdateChars, "New steps sent in one review. The rest wait for the next.", {
    minimum: 1000,
  }),
  maxContextChars: integer(
    WATCHER_LIMITS.maxContextChars,
    "New steps, earlier work and project rules sent in one review.",
    {
      minimum: 2000,
    },
  ),
  maxOutputTokens: integer(WATCHER_LIMITS.maxOutputTokens, "Output tokens in one watcher reply."),
  updateTimeoutMs: integer(WATCHER_LIMITS.updateTimeoutMs, "Time after which a review is abandoned.", {
    maximum: MAX_TIMER_MS,
  }),
  finalWaitMs: integer(
    WATCHER_LIMITS.finalWaitMs,
    "How long print and JSON modes wait for the last review. With 0 they are never woken.",
    {
      minimum: 0,
      maximum: MAX_TIMER_MS,
    },
  ),
});

export type Settings = Static<typeof settingsSchema>;
export type AdvisorGuard = Guard<Settings>;
