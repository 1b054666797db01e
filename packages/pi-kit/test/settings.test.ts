import { Type } from "typebox";
import { expect, test } from "vitest";
import { resolveSettings } from "../src/settings.ts";

const schema = Type.Object({
  enabled: Type.Boolean({ default: true }),
  retries: Type.Integer({ minimum: 0, default: 2 }),
  channels: Type.Array(Type.Enum(["text", "tool"]), { default: ["text"] }),
  limits: Type.Object({ lines: Type.Integer({ default: 200 }), chars: Type.Integer({ default: 8000 }) }),
});
const DEFAULTS = { enabled: true, retries: 2, channels: ["text"], limits: { lines: 200, chars: 8000 } };
const resolve = (section) => resolveSettings(schema, "myGuard", { theme: "dark", myGuard: section });

test("no section gives the defaults, silently", () => {
  expect(resolve(undefined)).toEqual({ settings: DEFAULTS, problems: [] });
});

test("a bad value falls back alone", () => {
  const { settings, problems } = resolve({ enabled: false, limits: { lines: "9", chars: 5 } });
  expect(settings).toEqual({ ...DEFAULTS, enabled: false, limits: { lines: 200, chars: 5 } });
  expect(problems).toEqual(['Setting myGuard.limits.lines is "9", but must be integer. Using the default, 200.']);
});

test.each([
  [{ retries: -1 }, "myGuard.retries is -1, but must be >= 0"],
  [{ enabled: null }, "myGuard.enabled is null, but must be boolean"],
  [{ channels: ["text", "txt"] }, 'has an item "txt" that must be one of "text", "tool"'],
  [{ attempts: 1 }, "Known settings: enabled, retries, channels, limits."],
  [{ Retires: 1 }, "myGuard.Retires is ignored. Did you mean retries?"],
  [{ constructor: 1 }, "myGuard.constructor is ignored"],
  [false, "myGuard must be an object, not false"],
])("%j is named", (section, problem) => {
  expect(resolve(section)).toEqual({ settings: DEFAULTS, problems: [expect.stringContaining(problem)] });
});

test("a misspelt section is named", () => {
  expect(resolveSettings(schema, "myGuard", { "my-guard": {} }).problems).toEqual([
    "Unknown setting my-guard is ignored. Did you mean myGuard?",
  ]);
});
