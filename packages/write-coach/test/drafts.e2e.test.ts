import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  calls,
  coach,
  cutWrite,
  done,
  draft,
  edit,
  fixture,
  inOnePlace,
  noticesOf,
  rows,
  runCoach,
  write,
} from "./helpers.ts";
import { lastText } from "./scripted-writer.ts";

describe("commit", () => {
  it("passes permission gates, and keeps the draft whole when one refuses", async () => {
    const commit = calls(draft("a.txt", "commit", `${rows(4, 4)}end`));
    const run = await runCoach([cutWrite("a.txt", 4), commit, commit, done], { extensions: [coach, fixture("gate")] });
    expect(run.results[1]).toContain("The user said no.");
    expect(run.files).toEqual({ "a.txt": `${rows(1, 4)}end` });
  });

  it("uses another extension's write", async () => {
    const script = [cutWrite("a.txt", 4), calls(draft("a.txt", "commit", rows(4, 9))), done];
    const run = await runCoach(script, { extensions: [coach, fixture("remote-write")] });
    expect(run.files).toEqual({ "remote/a.txt": rows(1, 9) });
  });

  it.each([
    ["changed", { "a.txt": "old\n" }],
    ["appeared", {}],
  ])("refuses when the file has %s since the draft began", async (_name, files) => {
    const change = calls({ name: "bash", args: { command: "echo mine > a.txt" } });
    const commit = calls(draft("a.txt", "commit", rows(4, 9)));
    const run = await runCoach([cutWrite("a.txt", 4), change, commit, commit, calls(draft("a.txt", "discard")), done], {
      files,
    });
    expect(run.results[2]).toContain("has changed since the draft began");
    expect(run.files).toEqual({ "a.txt": "mine\n" });
  });

  it("drops a draft once the model writes the file another way, and never lands its last part alone", async () => {
    const run = await runCoach([
      cutWrite("a.txt", 4),
      calls(write("a.txt", "short\n")),
      calls(draft("a.txt", "commit", rows(4, 9))),
      done,
    ]);
    expect(run.results[2]).toContain("has changed since the draft began");
    expect([run.files, run.requests.length]).toEqual([{ "a.txt": "short\n" }, 4]);
  });

  it("does not take a last part for a whole file when no draft is open", async () => {
    const script = [calls(draft("a.txt", "commit", "tail\n")), calls(draft("a.txt", "discard")), done];
    const run = await runCoach(script, { files: { "a.txt": "old\n" } });
    expect(run.results[0]).toContain("will replace the existing file");
    expect(run.files).toEqual({ "a.txt": "old\n" });
  });

  it("does not double a file that the model sends again with its commit", async () => {
    const again = draft("b.txt", "commit", "only line\n");
    const script = [
      calls(write("a.txt", rows(1, 201)), again),
      calls(draft("a.txt", "commit", rows(1, 201)), again),
      done,
    ];
    const run = await runCoach(script, { model: "claude" });
    expect(run.files).toEqual({ "a.txt": rows(1, 201), "b.txt": "only line\n" });
  });

  it("joins the parts of one reply in order, under any spelling of the path", async () => {
    const parts = [
      draft("./real/a.txt", "append", rows(1, 3)),
      draft("link/a.txt", "append", rows(4, 6)),
      draft("~/project/alias.txt", "commit", rows(7, 9)),
    ];
    await inOnePlace({ main: [calls(...parts), done] }, { files: { "real/.keep": "" } }, async (run, { cwd }) => {
      symlinkSync("real", join(cwd, "link"));
      symlinkSync("link/a.txt", join(cwd, "alias.txt"));
      expect((await run()).files["real/a.txt"]).toBe(rows(1, 9));
    });
  });

  it("asks about lines that may truly repeat, and takes either answer", async () => {
    const start = (path) => [draft(path, "append", "start\ntick\n"), draft(path, "commit", "tick\nend\n")];
    const answers = calls(
      draft("twice.txt", "commit"),
      draft("once.txt", "discard", "tick"),
      draft("once.txt", "commit"),
    );
    const run = await runCoach([calls(...start("twice.txt"), ...start("once.txt")), answers, done]);
    expect(run.results[1]).toContain("Does the file really repeat this?");
    expect(run.files).toEqual({ "twice.txt": "start\ntick\ntick\nend\n", "once.txt": "start\ntick\nend\n" });
  });

  it("refuses text past the draft size limit, and does not commit without it", async () => {
    const reply = calls(
      draft("a.txt", "append", rows(1, 3)),
      draft("a.txt", "append", rows(4, 9)),
      draft("a.txt", "commit"),
    );
    const run = await runCoach([reply, done, done], { settings: { writeCoach: { maxDraftChars: 100 } } });
    expect(run.results[1]).toContain("the draft size limit is 100");
    expect(run.files).toEqual({});
  });
});

describe("an open draft", () => {
  it("earns the model one reminder, then the user a notice, and the answer is still printed", async () => {
    const run = await runCoach([cutWrite("a.txt", 4), { text: "First." }, { text: "Final." }]);
    expect(lastText(run.requests[2])).toContain("Continue from line 4.");
    expect(run.entries.filter((entry) => entry.message?.role === "user")).toHaveLength(1);
    expect([run.stdout, run.code]).toEqual(["Final.\n", 0]);
    expect(run.stderr).toContain("a.txt: 3 lines");
  });

  it("survives resume, reload, fork and compaction", async () => {
    let next = [cutWrite("a.txt", 4)];
    const settings = { compaction: { keepRecentTokens: 1 } };
    await inOnePlace({ main: () => next.shift() ?? done }, { settings }, async (run) => {
      await run();
      const { files, requests } = await run({
        mode: "rpc",
        args: ["--continue"],
        extensions: [coach, fixture("session-commands")],
        async drive({ ask, send }) {
          await ask("/do-reload");
          await ask("fork here");
          const { data } = await send({ type: "get_fork_messages" });
          expect((await send({ type: "fork", entryId: data.messages.at(-1).entryId })).success).toBe(true);
          await ask("talk");
          expect((await send({ type: "compact" })).success).toBe(true);
          next = [calls(draft("a.txt", "commit", rows(4, 9)))];
          await ask("finish");
        },
      });
      expect(files).toEqual({ "a.txt": rows(1, 9) });
      expect(requests.filter((request) => lastText(request).startsWith("You are about to finish"))).toHaveLength(1);
    });
  });

  it("belongs to its branch, shows in the footer, and can be discarded by the user", async () => {
    const run = await runCoach([done, cutWrite("a.txt", 4), done, done], {
      mode: "rpc",
      extensions: [coach, fixture("session-commands")],
      async drive({ ask, send }) {
        const leaf = async () => (await send({ type: "get_entries" })).data.leafId;
        await ask("hello");
        const without = await leaf();
        await ask("write");
        const withDraft = await leaf();
        for (const command of [
          `/go-to ${without}`,
          "/write-coach drafts",
          `/go-to ${withDraft}`,
          "/write-coach drafts",
          "/write-coach discard ./a.txt",
        ]) {
          await ask(command);
        }
      },
    });
    expect(noticesOf(run).slice(1)).toEqual([
      "No drafts are open.",
      "a.txt: 3 lines, 60 characters",
      "Discarded a.txt: 3 lines, 60 characters",
    ]);
    const footer = run.events.filter((event) => event.method === "setStatus").map((event) => event.statusText);
    expect(footer).toEqual(["draft a.txt: 3 lines", undefined, "draft a.txt: 3 lines", undefined]);
  });
});

describe("a held edit", () => {
  it("does not replace an earlier one without saying so", async () => {
    const script = ["one", "two"].map((old) => calls(edit("a.txt", old, rows(1, 201))));
    const options = { model: "claude", files: { "a.txt": "one\ntwo\n" } };
    const run = await runCoach([...script, calls(draft("a.txt", "discard")), done], options);
    expect(run.results.map((result) => result.includes("never applied"))).toEqual([false, true, false]);
  });

  it("is applied on commit with the other edits of its reply, keeping CRLF", async () => {
    const edits = calls(
      edit("a.txt", "one", rows(1, 201)),
      edit("a.txt", "two", "2"),
      edit("a.txt", "three", rows(301, 501)),
    );
    const options = { model: "claude", files: { "a.txt": "one\r\ntwo\r\nthree\r\n" } };
    const run = await runCoach([edits, calls(draft("a.txt", "commit", "last")), done], options);
    expect(run.results[0]).toContain("This edit was not applied: it has 201 lines");
    expect(run.files["a.txt"]).toBe(`${rows(1, 201)}\n2\n${rows(301, 501)}last\n`.replaceAll("\n", "\r\n"));
  });
});
