import { DEFAULT_RETRIES } from "@pi-guards/guard-core/internal/recovery/recovery";
import { type Static, Type } from "typebox";

const names = (description: string) => Type.Array(Type.String({ minLength: 1 }), { default: [], description });

export const settingsSchema = Type.Object({
  enabled: Type.Boolean({ default: true, description: "Whether a session starts with the guard on." }),
  sensitivity: Type.Enum(["low", "normal", "high"], {
    default: "normal",
    description: "How much repetition it takes to cut a stream. `high` cuts sooner, and interrupts more good work.",
  }),
  retries: Type.Integer({
    minimum: 0,
    maximum: 10,
    default: DEFAULT_RETRIES,
    description: "Retries in a row after loops and stalls. Progress or a user message refills them.",
  }),
  loosenSampling: Type.Boolean({
    default: true,
    description:
      "Whether a retry may raise a low temperature, add a presence penalty and turn the thinking down, for that one reply.",
  }),
  fallbackModel: Type.String({
    default: "",
    live: true,
    description: "The `provider/id` that takes over for the rest of a user message once the retries are spent.",
  }),
  stalls: Type.Boolean({
    default: true,
    description: "Whether to ask again after a reply that ends with the work undone, such as an empty one.",
  }),
  channels: Type.Array(Type.Enum(["thinking", "text", "tool"]), {
    default: ["thinking", "text", "tool"],
    description: "The parts of a reply to watch: thinking, answer text and tool arguments.",
  }),
  excludedModels: names("Models to leave alone: any whose `provider/id` contains one of these."),
  toolLoops: Type.Boolean({
    default: true,
    description: "Whether to watch for calls and messages that repeat from step to step.",
  }),
  commandTimeoutMinutes: Type.Number({
    minimum: 0,
    maximum: 10_080,
    default: 20,
    description: "How long a shell command may run if its call sets no timeout. 0 means for ever, as in bare Pi.",
  }),
  exemptTools: names("Tools whose calls and arguments are never judged."),
  correction: Type.Optional(
    Type.String({
      minLength: 1,
      description:
        "Replaces the correction, and is sent from the first retry on. `{sample}` stands for the repeated text, quoted.",
    }),
  ),
  forcefulCorrection: Type.Optional(
    Type.String({
      minLength: 1,
      description: "Replaces the correction from the second retry on. Without it, `correction` is used if set.",
    }),
  ),
});

export type Settings = Static<typeof settingsSchema>;
