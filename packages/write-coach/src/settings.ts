import { DEFAULT_WRITE_LIMITS, SIZE_EXEMPT_GLOBS } from "@pi-guards/guard-core/writes";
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
  sizeGuard: toggle("Hold an oversized write or edit of the listed models as a draft."),
  salvage: toggle("Keep the complete lines of a write that was cut off, for every model."),
  damageCheck: toggle(
    "Block a write that would replace code with a placeholder or stops mid-construct, for every model.",
  ),
  models: names(
    ["claude", "deepseek"],
    'Steer and the size guard apply when provider/id contains one of these, in any case. "*" is every model.',
  ),
  allowlist: names(
    [],
    `Globs never blocked for size, beside ${SIZE_EXEMPT_GLOBS.map((glob) => `\`${glob}\``).join(", ")}. They match at any depth unless they start with \`./\` or \`/\`.`,
  ),
  maxLines: limit("maxLines", "A write or edit is oversized above this many lines."),
  maxChars: limit("maxChars", "A write or edit is oversized above this many characters."),
  releaseAfterBlocks: limit("releaseAfterBlocks", "Size blocks after which a path is let through for the session."),
  // Well under the longest string that Node can hold.
  maxDraftChars: limit("maxDraftChars", "The most characters one draft may hold.", { maximum: 100_000_000 }),
  maxStalledRounds: limit(
    "maxStalledRounds",
    "Cut writes or edits in a row that add nothing before the run is stopped.",
  ),
});

export type Settings = Static<typeof settingsSchema>;
