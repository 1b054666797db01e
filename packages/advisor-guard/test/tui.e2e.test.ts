import { runTui, sourceOf } from "@pi-guards/pi-kit/testing";
import { expect, it } from "vitest";
import {
  advise,
  LEAK,
  later,
  lockstep,
  note,
  promptOf,
  RACE,
  requestsTo,
  silent,
  step,
  TYPO,
  UNPACED,
} from "./scripts.ts";

it("draws cards in each severity's colour and a footer, and does not wake the agent while the user types", async () => {
  const last = later();
  const models = {
    main: [step(0), step(1), step(2), { text: "Finished." }],
    watcher: (request, n) => {
      if (n === 0) return advise(note(LEAK), note(TYPO, "nit"), note("Stop."));
      return promptOf(request).includes("has finished") ? last.promise : silent;
    },
  };
  const settings = { advisorGuard: { model: "mock/watcher", ...UNPACED } };
  await runTui({ models, settings, extensions: [sourceOf("advisor-guard"), lockstep] }, async (terminal) => {
    await terminal.submit("Tidy the reader");
    await terminal.waitFor(/Finished\.(?![\s\S]*Working)/);
    terminal.type("my next thought");
    await terminal.waitFor("my next thought");
    last.resolve(advise(note(RACE, "blocker")));
    const screen = await terminal.waitFor(/advisor: 2 delivered · 1 dropped · 1 for you · \d+ tokens · \$0.000/);
    for (const text of [LEAK, TYPO, `blocker: ${RACE}`, "my next thought"]) expect(screen).toContain(text);
    const colored = terminal.screen({ colors: true });
    const colors = ["Advisor concern", "Advisor nit", "Advisor, for you now"].map((title) =>
      colored
        .slice(0, colored.indexOf(title))
        .match(/38;[\d;]+m/g)
        .at(-1),
    );
    expect(new Set(colors).size).toBe(3);
    expect(requestsTo(terminal, "main")).toHaveLength(4);
  });
});
