import { DEFAULT_WRITE_LIMITS, SIZE_EXEMPT_GLOBS } from "@pi-guards/guard-core/writes";
import { type Static, Type } from "typebox";

const toggle = (description: string) => Type.Boolean({ default: true, description });
const limit = (name: "maxLines" | "maxChars", description: string) =>
  Type.Integer({ minimum: 1, default: DEFAULT_WRITE_LIMITS[name], description });
const names = (defaults: string[], description: string, live = false) =>
  Type.Array(Type.String({ minLength: 1, maxLength: 1000 }), { default: defaults, description, live });

/** The `writeCoach` section of Pi's settings.json. */
export const settingsSchema = Type.Object({
  enabled: toggle("Whether the coach starts switched on."),
  steer: toggle("Add the large-file policy to the system prompt of the listed models."),
  sizeGuard: Type.Unsafe<boolean | "always">({
    enum: [true, false, "always"],
    default: true,
    description:
      'Hold an oversized write or edit of the listed models if it may be cut short. "always" holds every one.',
  }),
  salvage: toggle("Keep what arrived of a write that was cut off, for every model."),
  damageCheck: toggle(
    "Hold a write that would lose code to a placeholder, a fragment or an early stop, for every model.",
  ),
  repairEdits: toggle("Whether to repair a call's name, arguments or indentation where only one reading is possible."),
  models: names(
    ["claude", "deepseek"],
    'Steer and the size guard apply when provider/id contains one of these, in any case. "*" is every model.',
    true,
  ),
  allowlist: names(
    [],
    `Globs never held for size, beside ${SIZE_EXEMPT_GLOBS.map((glob) => `\`${glob}\``).join(", ")}. They match at any depth unless they start with \`./\` or \`/\`.`,
  ),
  maxLines: limit("maxLines", "A write or edit is oversized above this many lines."),
  maxChars: limit("maxChars", "A write or edit is oversized above this many characters."),
});

const FIXED = "Delete it: this limit is now fixed.";
export const removedSettings = { releaseAfterBlocks: FIXED, maxDraftChars: FIXED, maxStalledRounds: FIXED };

export type Settings = Static<typeof settingsSchema>;
