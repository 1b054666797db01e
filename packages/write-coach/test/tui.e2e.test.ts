import { runTui } from "@pi-guards/pi-kit/testing";
import { expect, it } from "vitest";
import { calls, coach, cutBefore, cutWrite, done, draft, edit, rows, write } from "./helpers.ts";

it("draws a salvaged write as a draft, and an ordinary write as Pi does", async () => {
  const script = [
    cutWrite("a.txt", 4),
    cutWrite("a.txt", 7, draft("a.txt", "commit", rows(4, 9))),
    { text: "Pausing." },
    { text: "Still pausing." },
    calls(draft("a.txt", "commit", "7:\u001b[2Jend"), write("b.txt", "plain text\n")),
    { tools: [cutBefore(edit("b.txt", "plain", rows(1, 9)), "4: row")], finish: "length" },
    calls(draft("b.txt", "commit", rows(1, 5))),
    done,
  ];
  await runTui({ extensions: [coach], models: { main: script }, rows: 90 }, async ({ submit, press, waitFor }) => {
    await submit("go");
    const paused = await waitFor("still open");
    expect(paused).toMatch(
      /write_draft append a\.txt 60 characters\s+Saved from the output limit\. The draft holds 4 lines/,
    );
    expect(paused).toMatch(
      /write_draft append a\.txt 60 characters\s+Saved from the output limit\. The draft holds 7 lines/,
    );
    expect(paused).toContain("draft a.txt: 7 lines");

    await submit("finish");
    const finished = await waitFor("Done.");
    expect(finished).toMatch(/Wrote "a\.txt": 7 lines[\s\S]*write b\.txt\s+plain text/);
    expect(finished).toMatch(
      /write_draft append b\.txt 60 characters\s+Saved from the output limit\. The draft holds an edit/,
    );
    expect(finished).not.toContain("draft a.txt: 7 lines");

    press("C-o");
    expect(await waitFor("Continue from line 3.")).toContain("\ufffd[2Jend");
  });
});
