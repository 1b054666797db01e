import { visibleWidth } from "@earendil-works/pi-tui";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitStatuses } from "../src/footer.ts";

const WORDINGS = [["advisor: 12 delivered", "advisor: 12"], ["guard:on"], ["draft a.ts: 9 lines", "draft: 9"]];

test.each([
  [80, "advisor: 12 delivered | guard:on | draft a.ts: 9 lines"],
  [50, "advisor: 12 | guard:on | draft a.ts: 9 lines"],
  [40, "advisor: 12 | guard:on | draft: 9"],
  [30, "advisor… | guard:on | draft: 9"],
])("at %i columns the widest gives way first", (columns, line) => {
  expect(fitStatuses(WORDINGS, columns).join(" ")).toBe(line);
});

test("any statuses fit, and none vanishes", async () => {
  const text = fc.string({ minLength: 1, maxLength: 200, size: "max", unit: fc.constantFrom("a", "文", "🙂") });
  const wordings = fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const fits = fc.property(wordings, fc.integer({ min: 10, max: 120 }), (all, columns) => {
    const texts = fitStatuses(all, columns);
    expect(visibleWidth(texts.join(" "))).toBeLessThanOrEqual(columns);
    expect(texts.filter((shown) => /^[^ |]/.test(shown))).toHaveLength(all.length);
  });
  await fc.assert(fits, { seed: 1, numRuns: 50 });
});
