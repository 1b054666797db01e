import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  bash,
  calls,
  coach,
  cutBefore,
  cutWrite,
  done,
  draft,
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

  it("asks before it replaces a remote file that it cannot read", async () => {
    const script = [
      cutWrite("a.txt", 4),
      calls(draft("a.txt", "commit", rows(4, 9))),
      calls(draft("a.txt", "commit")),
      done,
    ];
    const run = await runCoach(script, { extensions: [coach, fixture("remote-write")] });
    expect(run.results[1]).toContain("could not be checked");
    expect(run.files).toEqual({ "remote/a.txt": rows(1, 9) });
  });

  it("compares a plain remote write with the file as it was read, never with the local one", async () => {
    const read = { name: "read", args: { path: "b.txt" } };
    const script = [calls(write("a.txt", "new\n"), read), calls(write("b.txt", "new\n")), done, done];
    const files = { "a.txt": rows(1, 50), "remote/b.txt": rows(1, 50) };
    const env = { REMOTE_READ: "1" };
    const run = await runCoach(script, { extensions: [coach, fixture("remote-write")], files, env });
    expect(run.results[2]).toContain("50 existing lines would be lost");
    expect([run.files, run.code]).toEqual([{ ...files, "remote/a.txt": "new\n" }, 1]);
  });

  it("reads a remote file through read, to its last page", async () => {
    const finish = (path) => calls(draft(path, "commit", rows(4, 9)));
    const script = [
      cutWrite("a.txt", 4),
      finish("a.txt"),
      cutWrite("b.txt", 4),
      calls(bash("echo >> remote/b.txt")),
      finish("b.txt"),
      done,
      done,
    ];
    const files = { "remote/b.txt": rows(1, 4500) };
    const run = await runCoach(script, {
      extensions: [coach, fixture("remote-write")],
      files,
      env: { REMOTE_READ: "1" },
    });
    expect(run.results[4]).toContain("has changed since the draft began");
    expect(run.files).toEqual({ "remote/a.txt": rows(1, 9), "remote/b.txt": `${rows(1, 4500)}\n` });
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

  it("drops a draft once the model writes the file anew, and never lands its last part alone", async () => {
    const run = await runCoach([
      cutWrite("a.txt", 4),
      calls(bash("cat >> a.txt <<EOF\n4: row\nEOF")),
      calls(write("a.txt", `${rows(1, 1)}short\n`)),
      calls(draft("a.txt", "commit", rows(4, 9))),
      done,
    ]);
    expect(run.results.slice(1)).toEqual(
      ["in a draft, and not on disk", "was dropped", "No draft is open"].map((text) => expect.stringContaining(text)),
    );
    expect([run.files, run.code]).toEqual([{ "a.txt": `${rows(1, 1)}short\n` }, 0]);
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

  it("asks about a part that skips a line, runs nothing after it, and takes the answer after a resume", async () => {
    const skipping = calls(draft("a.txt", "commit", rows(11, 60)), bash("touch ran"));
    const script = [cutWrite("a.txt", 10), skipping, done, done, calls(draft("a.txt", "commit", rows(6, 60))), done];
    await inOnePlace({ main: script }, {}, async (run) => {
      const first = await run();
      expect([first.files, first.code]).toEqual([{}, 1]);
      const second = await run({ args: ["--continue"] });
      expect([second.files, second.code]).toEqual([{ "a.txt": rows(1, 60) }, 0]);
    });
  });
});

describe("an open draft", () => {
  it("earns the model one reminder, then fails the run, whose first answer stands", async () => {
    const run = await runCoach([cutWrite("a.txt", 4), { text: "First." }, { text: "Final." }]);
    expect(lastText(run.requests[2])).toContain("Continue from line 1.");
    expect(run.entries.filter((entry) => entry.message?.role === "user")).toHaveLength(1);
    expect([run.stdout, run.code]).toEqual(["First.\n", 1]);
    expect(run.stderr).toContain("a.txt: 4 lines");
  });

  it("fails a resumed run only if that run works on it, and no run once its text is in the file", async () => {
    const misplaced = calls(draft("b.txt", "commit", rows(4, 9)));
    const script = [
      cutWrite("a.txt", 4),
      done,
      done,
      done,
      misplaced,
      done,
      cutWrite("a.txt", 5),
      calls(bash("cp b a.txt")),
      done,
    ];
    await inOnePlace({ main: script }, { files: { b: rows(1, 9) } }, async (run) => {
      const resume = () => run({ args: ["--continue"] });
      const runs = [await run(), await resume(), await resume(), await resume()];
      expect(runs.map(({ code, stderr }) => [code, stderr.includes("a.txt")])).toEqual([
        [1, true],
        [0, true],
        [1, true],
        [0, false],
      ]);
    });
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
    expect(noticesOf(run).slice(2)).toEqual([
      "No drafts are open.",
      "a.txt: 4 lines, 62 characters, cut off",
      "Discarded a.txt: 4 lines, 62 characters, cut off",
    ]);
    const footer = run.events.filter((event) => event.method === "setStatus").map((event) => event.statusText);
    expect(footer).toEqual(["draft a.txt: 4 lines", undefined, "draft a.txt: 4 lines", undefined]);
  });
});

describe("a cut edit", () => {
  const edits = ["one", "two", "three"].map((oldText, n) => ({ oldText, newText: rows(10 * n + 1, 10 * n + 9) }));
  const edit = (list) => ({ name: "edit", args: { path: "a.txt", edits: list } });
  const files = { "a.txt": "one\r\ntwo\r\nthree\r\n" };

  it.each(["hree", "27: row"])("keeps no complete replacement when cut at %j, so each lands once", async (marker) => {
    const cut = { tools: [cutBefore(edit(edits), marker)], finish: "length" };
    const run = await runCoach([cut, calls(...edits.map((one) => edit([one]))), done], { files });
    expect(run.results[0]).toContain("None of its replacements was applied");
    const whole = edits.map(({ newText }) => `${newText}\n`).join("");
    expect([run.files["a.txt"], run.code]).toEqual([whole.replaceAll("\n", "\r\n"), 0]);
  });

  it("continues its first new text, and says so if another edit takes its place", async () => {
    const cut = (n) => ({ tools: [cutBefore(edit(edits.slice(n)), "7: row")], finish: "length" });
    const script = [
      cut(0),
      calls(draft("a.txt", "commit", rows(1, 9))),
      cut(1),
      calls(edit([{ oldText: "three", newText: "3" }])),
      done,
    ];
    const run = await runCoach(script, { files: { "a.txt": "one two three" } });
    expect(run.results[3]).toContain('which replaced "two", was dropped');
    expect(run.files["a.txt"]).toBe(`${rows(1, 9)} two 3`);
  });
});
