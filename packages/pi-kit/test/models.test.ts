import { expect, it } from "vitest";
import { matchesModel } from "../src/models.ts";

it("matches models by a fragment of provider or id", () => {
  expect(["a/Claude-4", "deepseek/chat", "a/gpt"].map((model) => matchesModel(model, ["claude", "deepseek"]))).toEqual([
    true,
    true,
    false,
  ]);
  expect([matchesModel("a/gpt", ["*"]), matchesModel("a/gpt", [])]).toEqual([true, false]);
});
