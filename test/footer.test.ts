import { runTui, sourceOf } from "@pi-guards/pi-kit/testing";
import { expect, test } from "vitest";
import { GUARDS, quietWatcher, WATCHER_SETTINGS } from "./jobs.ts";

test("at 60 columns the footer shows all three guards whole, and a wider window says more", () => {
  const args = { path: "a-file-with-quite-a-long-name.js", content: "const a = 1;\nconst b = 2;\nconst c = 3;\n" };
  const main = [
    { tools: [{ name: "write", args, cutAt: -8 }], finish: "length" },
    { text: "Working", finish: "hang" },
  ];
  const options = {
    extensions: GUARDS.map(sourceOf),
    settings: WATCHER_SETTINGS,
    models: { main, watcher: quietWatcher },
  };
  return runTui({ ...options, columns: 60 }, async ({ submit, waitFor, resize }) => {
    await submit("go");
    const screen = await waitFor(/guard:on \| .*draft/);
    expect(screen.trimEnd().split("\n").at(-1)).toMatch(/^advisor: [^…]+ \| guard:on \| 1 draft$/);
    resize(160);
    await waitFor(`guard:on | draft ${args.path}`);
  });
});
