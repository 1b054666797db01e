import { ADVICE_GATE_DEFAULTS, WATCH_BUDGET_DEFAULTS, WATCHER_LIMITS } from "@pi-guards/guard-core/advice";
import type { Guard } from "@pi-guards/pi-kit";
import { type Static, Type } from "typebox";

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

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
  extraFiller: Type.Array(Type.String(), {
    default: [],
    description: "More phrases to drop as filler, in any language. Case and punctuation are ignored.",
  }),
  notesPerUpdate: Type.Integer({
    default: ADVICE_GATE_DEFAULTS.notesPerUpdate,
    minimum: 1,
    description: "Notes delivered for each review, blockers included.",
  }),
  maxCostPerTurn: Type.Number({
    default: WATCH_BUDGET_DEFAULTS.maxCostPerTurn,
    exclusiveMinimum: 0,
    description: "US dollars for each message of yours. No watcher request starts once this is spent.",
  }),
  maxTokensPerTurn: Type.Integer({
    default: WATCH_BUDGET_DEFAULTS.maxTokensPerTurn,
    minimum: 1,
    description: "Tokens for each message of yours. No watcher request starts once these are spent.",
  }),
  maxInputShare: Type.Number({
    default: 0.1,
    exclusiveMinimum: 0,
    description: "The watcher's input as a share of the agent's. Reviews are spaced out and shortened to fit it.",
  }),
  updateTimeoutMs: Type.Integer({
    default: WATCHER_LIMITS.updateTimeoutMs,
    minimum: 1,
    maximum: MAX_TIMER_MS,
    description: "Time after which a review is abandoned.",
  }),
  finalWaitMs: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: MAX_TIMER_MS,
      description:
        "How long print and JSON modes wait for the last review. Unset, as long as the run took, from 5 to 30 s. " +
        "With 0 they are never woken.",
    }),
  ),
});

const FIXED = "It is now a constant.";
const CAPPED = "Limit the watcher with maxCostPerTurn, maxTokensPerTurn or maxInputShare.";
const SIZED = "Reviews are sized to the watcher's context window and its thinking level.";

export const removedSettings = {
  readOnlyTools: "The watcher no longer reads files. Put what it must know in WATCHDOG.md.",
  maxHeld: FIXED,
  maxUnanchoredPerTurn: FIXED,
  maxNoteChars: FIXED,
  noisyUpdatesBeforeBackoff: FIXED,
  maxRequestsPerUpdate: CAPPED,
  maxUpdatesPerTurn: CAPPED,
  maxUpdateChars: SIZED,
  maxContextChars: SIZED,
  maxOutputTokens: SIZED,
};

export type Settings = Static<typeof settingsSchema>;
export type AdvisorGuard = Guard<Settings>;
