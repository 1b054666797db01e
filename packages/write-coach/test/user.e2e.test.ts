import { appendFileSync, globSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { calls, cutBefore, cutWrite, done, draft, inOnePlace, noticesOf, rows, runCoach, write } from "./helpers.ts";

it("lets the user view, save, commit and discard drafts", async () => {
  const unsure = { tools: [write("b.txt", rows(1, 3))], finish: "length" };
  const run = await runCoach([cutWrite("new/a.txt", 3), unsure, cutWrite("c.txt", 3), done, done], {
    mode: "rpc",
    files: { "a.txt.draft": "mine" },
    async drive({ ask }) {
      await ask("go");
      const lines = [
        "view",
        "view new/a.txt",
        "save new/a.txt",
        "commit b.txt",
        "commit c.txt",
        "commit c.txt --force",
      ];
      for (const line of [...lines, "discard", "drafts"]) await ask(`/write-coach ${line}`);
    },
  });
  const cut = `${rows(1, 2)}3:`;
  expect(run.files).toEqual({ "a.txt.draft": "mine", "a.txt.draft2": cut, "b.txt": rows(1, 3), "c.txt": cut });
  const notices = noticesOf(run).slice(1);
  expect(notices.slice(0, 2)).toEqual([
    "Name the file: new/a.txt, b.txt, c.txt.",
    `new/a.txt: 3 lines, 42 characters, cut off\n${cut}`,
  ]);
  expect([notices[4], notices[7]]).toEqual([expect.stringContaining("is not finished"), "No drafts are open."]);
});

it("lets the user commit the complete replacements of a cut edit", async () => {
  const edits = ["one", "two"].map((oldText) => ({ oldText, newText: oldText.toUpperCase() }));
  const cut = { tools: [cutBefore({ name: "edit", args: { path: "a.txt", edits } }, "wo")], finish: "length" };
  const drive = async ({ ask }) => ask("go").then(() => ask("/write-coach commit"));
  const run = await runCoach([cut, done, done], { mode: "rpc", files: { "a.txt": "one two\n" }, drive });
  expect(run.files).toEqual({ "a.txt": "ONE two\n" });
});

it("opens and commits drafts that were stored at version 1", async () => {
  const finish = calls(
    draft("cut.txt", "commit", rows(7, 9)),
    ...["held.txt", "edited.txt", "parts.txt", "twice.txt", "closed.txt"].map((path) => draft(path, "commit")),
  );
  await inOnePlace({ main: [done, finish, done] }, { files: { "edited.txt": "one\n2\n" } }, async (run, sandbox) => {
    let parentId = (await run()).entries.at(-1).id;
    const [session] = globSync(join(sandbox.agentDir, "sessions/*/*.jsonl"));
    // Recorded from the first release.
    const stored = readFileSync(join(import.meta.dirname, "fixtures/version-1.jsonl"), "utf8");
    for (const [n, line] of stored.replaceAll("/project", realpathSync(sandbox.cwd)).trim().split("\n").entries()) {
      const entry = { type: "custom", id: `old${n}`, parentId, timestamp: new Date(0), ...JSON.parse(line) };
      appendFileSync(session, `${JSON.stringify(entry)}\n`);
      parentId = entry.id;
    }
    const { files, code } = await run({ args: ["--continue"] });
    expect([code, files]).toEqual([
      0,
      {
        "cut.txt": rows(1, 9),
        "held.txt": rows(1, 12),
        "edited.txt": `${rows(1, 11)}\n2\n`,
        "parts.txt": "start\ntick\nmore\n",
        "twice.txt": "start\ntick\ntick\nend\n",
      },
    ]);
  });
});
