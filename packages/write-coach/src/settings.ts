import { DEFAULT_WRITE_LIMITS, SIZE_EXEMPT_GLOBS } from "@pi-guards/guard-core/writes/drafts";
import { type Static, Type } from "typebox";

const toggle = (description: string) => Type.Boolean({ default: true, description });
const limit = (name: keyof typeof DEFAULT_WRITE_LIMITS, description: string, bounds = {}) =>
  Type.Integer({ minimum: 1, ...bounds, default: DEFAULT_WRITE_LIMITS[name], description });
const names = (defaults: string[], description: string) =>
  Type.Array(Type.String({ minLength: 1, maxLength: 1000 }), { default: defaults, description });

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
  salvage: toggle("Keep what arrived of a write or edit that was cut off, for every model."),
  damageCheck: toggle(
    "Hold a write that would lose code to a placeholder, a fragment or an early stop, for every model.",
  ),
  repairEdits: toggle("Whether to repair a call's name, arguments or indentation where only one reading is possible."),
  models: names(
    ["claude", "deepseek"],
    'Steer and the size guard apply when provider/id contains one of these, in any case. "*" is every model.',
  ),
  allowlist: names(
    [],
    `Globs never held for size, beside ${SIZE_EXEMPT_GLOBS.map((glob) => `\`${glob}\``).join(", ")}. They match at any depth unless they start with \`./\` or \`/\`.`,
  ),
  maxLines: limit("maxLines", "A write or edit is oversized above this many lines."),
  maxChars: limit("maxChars", "A write or edit is oversized above this many characters."),
  releaseAfterBlocks: limit("releaseAfterBlocks", "Size holds after which a path is let through for the session."),
  // Well under the longest string that Node can hold.
  maxDraftChars: limit("maxDraftChars", "The most characters one draft may hold.", { maximum: 100_000_000 }),
  maxStalledRounds: limit(
    "maxStalledRounds",
    "Replies in a row whose cut or misplaced text adds nothing before the run is stopped.",
  ),
});

export type Settings = Static<typeof settingsSchema>;
