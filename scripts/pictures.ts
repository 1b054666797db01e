// Plays each guard's demo scene in Pi's TUI, and draws the end of it as packages/<guard>/screenshot.png.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type PiOptions, runTui, until } from "@pi-guards/pi-kit/testing";
import { scene as advisor } from "../demo/scenes/advisor-guard.ts";
import { scene as repetition } from "../demo/scenes/repetition-guard.ts";
import { scene as writes } from "../demo/scenes/write-coach.ts";
import { drawTerminal } from "./draw-terminal.ts";

const COLUMNS = 100;
const ROWS = 46;
const STILL_MS = 2000;

const SCENES: Record<string, PiOptions & { prompt: string }> = {
  "repetition-guard": repetition,
  "write-coach": writes,
  "advisor-guard": advisor,
};

for (const [guard, scene] of Object.entries(SCENES)) {
  const settings = { ...scene.settings, theme: "dark" };
  const screen = await runTui(
    { ...scene, settings, columns: COLUMNS, rows: ROWS },
    async ({ submit, screen, requests }) => {
      await submit(scene.prompt);
      await until(() => requests.length > 0);
      await until(async () => screen() === (await sleep(STILL_MS).then(() => screen())));
      return screen({ colors: true });
    },
  );
  const withoutGap = screen.replace(/(\n *){5,}\n/g, "\n\n");
  const promptRow = withoutGap.split("\n").findIndex((row) => row.includes(scene.prompt));
  const path = join(import.meta.dirname, "../packages", guard, "screenshot.png");
  writeFileSync(path, drawTerminal(withoutGap, COLUMNS, Math.max(promptRow - 1, 0)));
  console.log(`Drew ${path}`);
}
