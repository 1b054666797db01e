import { appendFileSync, globSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { calls, cutWrite, done, draft, inOnePlace, noticesOf, rows, runCoach, write } from "./helpers.ts";
import { lastText } from "./scripted-writer.ts";

it("lets the user view, save, commit and discard drafts", async () => {
  const unsure = { tools: [write("b.txt", rows(1, 3))], finish: "length" };
  const run = await runCoach(
    [cutWrite("new/a.txt", 3), unsure, cutWrite("c.txt", 3), done, done, calls(draft("b.txt", "commit")), done],
    {
      mode: "rpc",
      files: { "a.txt.draft": "mine" },
      async drive({ ask, idle }) {
        await ask("go");
        for (const line of ["view", "view new/a.txt", "save new/a.txt", "commit b.txt"])
          await ask(`/write-coach ${line}`);
        await idle();
        for (const line of ["discard", "drafts"]) await ask(`/write-coach ${line}`);
      },
    },
  );
  const cut = `${rows(1, 2)}3:`;
  expect(run.files).toEqual({ "a.txt.draft": "mine", "a.txt.draft2": cut, "b.txt": rows(1, 3) });
  const notices = noticesOf(run).filter((text) => !text.startsWith("write-coach:"));
  expect(notices.slice(0, 2)).toEqual([
    "Name the file: new/a.txt, b.txt, c.txt.",
    `new/a.txt: 3 lines, 42 characters, cut off\n${cut}`,
  ]);
  expect(lastText(run.requests[5])).toContain('path "b.txt" and action "commit"');
  expect(notices.at(-1)).toBe("No drafts are open.");
});

/** Adds the entries that a release recorded to a session of the sandbox. */
async function addStored(version, run, sandbox) {
  let parentId = (await run()).entries.at(-1).id;
  const [session] = globSync(join(sandbox.agentDir, "sessions/*/*.jsonl"));
  const stored = readFileSync(join(import.meta.dirname, `fixtures/version-${version}.jsonl`), "utf8");
  for (const [n, line] of stored.replaceAll("/project", realpathSync(sandbox.cwd)).trim().split("\n").entries()) {
    const entry = { type: "custom", id: `old${n}`, parentId, timestamp: new Date(0), ...JSON.parse(line) };
    appendFileSync(session, `${JSON.stringify(entry)}\n`);
    parentId = entry.id;
  }
}

it("opens and commits drafts that were stored at version 1", async () => {
  const finish = calls(
    draft("cut.txt", "commit", rows(7, 9)),
    ...["held.txt", "edited.txt", "parts.txt", "twice.txt", "closed.txt"].map((path) => draft(path, "commit")),
  );
  await inOnePlace({ main: [done, finish, done] }, { files: { "edited.txt": "one\n2\n" } }, async (run, sandbox) => {
    await addStored(1, run, sandbox);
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

it("opens and commits drafts that were stored at version 2", async () => {
  const finish = calls(
    draft("cut.txt", "commit", rows(7, 9)),
    draft("open.txt", "commit", rows(1, 9)),
    draft("aside.txt", "commit", rows(1, 20)),
    ...["kept.txt", "held.txt", "shell.js"].map((path) => draft(path, "commit")),
  );
  const files = { "kept.txt": "one\ntwo\n", "open.txt": "one\ntwo\n", "held.txt": rows(1, 30) };
  await inOnePlace({ main: [done, finish, done] }, { files }, async (run, sandbox) => {
    await addStored(2, run, sandbox);
    const drive = async ({ ask }) => {
      for (const line of ["/write-coach save aside.txt", "/write-coach save shell.js", "go"]) await ask(line);
    };
    const resumed = await run({ mode: "rpc", args: ["--continue"], drive });
    expect(resumed.requests.at(-2).body.tools.at(-1).function.name).toBe("write_draft");
    expect(resumed.files).toEqual({
      "cut.txt": rows(1, 9),
      "open.txt": `ONE\n${rows(1, 9)}\n`,
      "aside.txt": rows(1, 20),
      "aside.txt.draft": expect.stringContaining(rows(6, 20)),
      "kept.txt": "ONE\ntwo\n",
      "held.txt": "// ... rest unchanged\n",
      "shell.js.draft": "run($HOME,\n",
    });
  });
});
