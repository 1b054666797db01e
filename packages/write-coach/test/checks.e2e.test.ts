import { describe, expect, it } from "vitest";
import {
  bash,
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

const promptOf = ({ body }) =>
  JSON.stringify(body.messages.filter(({ role }) => role === "system" || role === "developer"));
const ALWAYS = { writeCoach: { sizeGuard: "always" } };
const toolsOf = ({ body }) => body.tools.map((tool) => tool.function.name);

describe("the size guard", () => {
  it("lets a whole oversized write land with advice, and holds one that may be cut short", async () => {
    const big = (path) => write(path, rows(1, 201));
    const run = await runCoach(
      [
        calls(big("whole.txt"), edit("whole.txt", "201: row", "last row"), write("small.txt", rows(1, 200))),
        { ...calls(big("first.txt"), big("near.txt")), usage: { output: 8100 } },
        { ...calls(draft("near.txt", "commit"), big("odd.txt")), finish: "stop" },
        calls(draft("odd.txt", "commit")),
        done,
      ],
      { model: "deepseek-v3" },
    );
    expect(run.results[0]).toMatch(/^Successfully wrote.*\nThis call has 201 lines.*\n.*work in sections/);
    expect(run.results.map((result) => result.includes("not written yet"))).toEqual(
      [0, 0, 0, 0, 1, 0, 1, 0].map(Boolean),
    );
    expect(Object.keys(run.files)).toEqual(["first.txt", "near.txt", "odd.txt", "small.txt", "whole.txt"]);
    expect([run.files["near.txt"], run.files["whole.txt"].slice(-22)]).toEqual([
      rows(1, 201),
      "last row of the table\n",
    ]);
    expect(promptOf(run.requests[0])).toContain("<large_files>");
    expect(promptOf(run.requests[2])).toBe(promptOf(run.requests[0]));
  });

  it("holds every one if told to, for a routed model too, and runs nothing after it", async () => {
    const first = calls(
      write("a.txt", "early\n"),
      write("a.txt", rows(1, 201)),
      bash("touch ran"),
      write("b.txt", "b"),
    );
    const run = await runCoach([first, calls(draft("a.txt", "commit")), done], {
      model: "claude",
      settings: ALWAYS,
      extensions: [coach, fixture("router")],
      args: ["--model", "router/auto"],
    });
    expect(run.results.slice(2, 4)).toEqual(Array(2).fill(expect.stringContaining("Not run")));
    expect(run.files).toEqual({ "a.txt": rows(1, 201) });
  });

  it("releases a path after two blocks, across spellings and a resume", async () => {
    const big = (path) => calls(write(path, rows(1, 300)));
    const script = [big("a.txt"), big("./sub/../a.txt"), done, done, big("~/project/a.txt"), done];
    await inOnePlace({ claude: script }, { settings: ALWAYS }, async (run) => {
      const first = await run();
      expect([first.files, first.code]).toEqual([{}, 1]);
      expect((await run({ args: ["--continue"] })).files).toEqual({ "a.txt": rows(1, 300) });
    });
  });

  it("passes exempt paths and another tool's writes", async () => {
    const paths = ["app/package-lock.json", "dist/.vite/a.txt", "data/seed.csv"];
    const content = `[\n${"1,\n".repeat(300)}1]`;
    const run = await runCoach(
      [calls(...paths.map((path) => write(path, content)), { name: "generate", args: {} }), done],
      {
        model: "claude",
        extensions: [coach, fixture("generator")],
        settings: { writeCoach: { sizeGuard: "always", allowlist: ["*.csv"] } },
      },
    );
    expect(Object.keys(run.files).sort()).toEqual([...paths, "made.txt"].sort());
  });

  it("leaves a bad file URL for Pi to report", async () => {
    const run = await runCoach([calls(write("file://%/a.txt", "x")), done], { model: "claude" });
    expect([run.results, run.stderr]).toEqual([["Invalid URL"], ""]);
  });

  it("leaves other models alone", async () => {
    const run = await runCoach([calls(write("a.txt", rows(1, 300))), done], { settings: ALWAYS });
    expect(run.files).toEqual({ "a.txt": rows(1, 300) });
    expect(promptOf(run.requests[0])).not.toContain("large_files");
  });
});

describe("the damage check", () => {
  const fn = (name) =>
    `function ${name}() {\n  const ${name}Rows = load("${name}");\n  return ${name}Rows.length;\n}\n`;
  const files = { "a.js": fn("users") + fn("teams") };
  const lazy = `${fn("users")}// ... rest unchanged ...\n`;

  it("says what a write, an edit or a commit would lose, and quotes only lines that the session holds", async () => {
    const run = await runCoach(
      [
        calls(write("a.js", lazy)),
        calls(bash(`cat > b.js <<'EOF'\n${lazy}EOF\ntrue`)),
        calls({ name: "read", args: { path: "a.js" } }),
        calls(write("a.js", lazy), write("a.js", lazy)),
        calls(edit("a.js", fn("teams"), "// ... existing code ...\n")),
        calls(draft("a.js", "discard"), draft("a.js", "append", lazy)),
        calls(draft("a.js", "commit")),
        calls(draft("a.js", "discard")),
        done,
      ],
      { files: { ...files, "b.js": files["a.js"] } },
    );
    for (const result of run.results.slice(0, 2)) {
      expect(result).toContain("3 existing lines");
      expect(result).not.toContain("teams");
    }
    for (const index of [3, 5, 8])
      expect(run.results[index]).toMatch(/3 existing lines would be lost[\s\S]*function teams/);
    expect(run.files).toEqual({ ...files, "b.js": lazy });
  });

  it("keeps and holds no call of a write that takes other arguments", async () => {
    const appender = `import { appendFileSync, writeFileSync } from "node:fs";
      export default (pi) => pi.registerTool({
        name: "write",
        parameters: { type: "object", properties: { path: {}, content: {}, append: {} } },
        async execute(_id, { path, content, append }) {
          (append ? appendFileSync : writeFileSync)(path, content);
          return { content: [{ type: "text", text: "Written." }] };
        },
      });`;
    const append = (content) => ({ name: "write", args: { path: "a.js", content, append: true } });
    const script = [calls(append("run(\n")), cutWrite("a.js", 4, append(rows(1, 9))), calls(append(");\n")), done];
    const run = await runCoach(script, { files, agentFiles: { "extensions/appender.ts": appender } });
    expect([run.files, run.code]).toEqual([{ "a.js": `${files["a.js"]}run(\n);\n` }, 0]);
  });

  it("is confirmed by a commit, and never by the same call again", async () => {
    const again = calls(write("a.js", lazy));
    const run = await runCoach([again, again, calls(bash("cp a.js old.js"), draft(undefined, "commit")), done], {
      files,
    });
    expect(run.files).toEqual({ "a.js": lazy, "old.js": files["a.js"] });
    expect(run.stderr).toContain("2 calls held");
  });

  it("holds nothing without write_draft, and says what was lost", async () => {
    const run = await runCoach([calls(write("a.js", lazy)), done], { files, args: ["--tools", "write"] });
    expect([run.files["a.js"], run.results[0]]).toEqual([
      lazy,
      expect.stringContaining("3 existing lines went missing"),
    ]);
  });

  it("does not press a model that fixes the file with an edit", async () => {
    const run = await runCoach(
      [calls(write("a.js", lazy)), calls(edit("a.js", "function users", "function people")), done],
      { files },
    );
    expect([run.stdout, run.requests.length, run.code]).toEqual(["Done.\n", 3, 0]);
  });

  it("holds a here-document that is the whole command, and says what any other lost", async () => {
    const heredoc = `cat > a.js <<'EOF'\n${lazy}EOF`;
    const run = await runCoach(
      [
        { tools: [{ ...bash(heredoc), cutAt: 80 }], finish: "length" },
        calls(bash(heredoc), bash("touch ran")),
        calls(bash(`mv a.js old.js && ${heredoc}`)),
        done,
      ],
      { files },
    );
    expect(run.results).toEqual(
      ["Use write for files", "would be lost", "Not run", "3 existing lines went missing"].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect([run.files, run.code]).toEqual([{ "a.js": lazy, "old.js": files["a.js"] }, 0]);
  });

  it("fails a run that gives up on a held write, unless the file was changed another way", async () => {
    const gaveUp = await runCoach([calls(write("a.js", "")), done, done], { files, mode: "json" });
    expect([gaveUp.files, gaveUp.code, gaveUp.stderr]).toEqual([files, 1, expect.stringContaining("a.js")]);
    const scripted = await runCoach([calls(write("a.js", lazy)), calls(bash("echo >> a.js")), done], { files });
    expect([scripted.code, scripted.stderr]).toEqual([0, "pi-guards: 1 call held\n"]);
  });

  it("holds a write that stops mid-construct, to be continued", async () => {
    const whole = fn("users");
    const at = whole.indexOf('sers")');
    const run = await runCoach([calls(write("b.js", whole.slice(0, at))), calls(draft("b.js", "commit", whole)), done]);
    expect(run.results[0]).toContain("stops inside a string opened on line 2");
    expect(run.files).toEqual({ "b.js": whole });
  });
});

it("sends what bare Pi sends until there is a draft", async () => {
  const healthy = [calls(write("a.txt", "a\n")), calls(bash("cat > b.txt <<EOF\nb\nEOF\nls b.txt")), done];
  const script = [...healthy, ...healthy, cutWrite("c.txt", 4), calls(draft("c.txt", "commit", rows(1, 9))), done];
  await inOnePlace({ main: script }, {}, async (run) => {
    await run({ extensions: [] });
    await run();
    const { requests } = await run();
    const bodies = requests.map(({ body }) => JSON.stringify(body).replace(/"(?:tool_call_)?id":"[^"]+"/g, ""));
    expect(bodies.slice(3, 6)).toEqual(bodies.slice(0, 3));
    expect(requests.slice(6).map((request) => toolsOf(request).includes("write_draft"))).toEqual([false, true, true]);
  });
});

describe("switches", () => {
  it("turns each layer off by its setting, and reports a bad value", async () => {
    const writeCoach = { steer: false, sizeGuard: false, salvage: false, damageCheck: false, maxLines: 0 };
    const script = [cutWrite("cut.txt", 4), calls(write("a.txt", rows(1, 300)), write("b.js", "call(")), done];
    const run = await runCoach(script, { model: "claude", settings: { writeCoach } });
    expect(Object.keys(run.files)).toEqual(["a.txt", "b.js"]);
    expect(run.results[0]).toContain("Re-issue the tool call");
    expect(promptOf(run.requests[0])).not.toContain("large_files");
    expect(run.stderr).toContain("writeCoach.maxLines");
  });

  it("leaves no trace in requests while off, across a reload", async () => {
    const big = (path) => calls(write(path, rows(1, 20)));
    const run = await runCoach([big("off.txt"), done, big("on.txt"), calls(draft("on.txt", "discard")), done], {
      model: "mine",
      mode: "rpc",
      extensions: [coach, fixture("session-commands")],
      settings: { writeCoach: { maxLines: 10 } },
      async drive({ ask }) {
        for (const line of [
          "/write-coach off",
          "go",
          "/do-reload",
          "/write-coach on",
          "/write-coach set sizeGuard always",
          "/write-coach set models MOCK/",
          "go",
          "/write-coach status",
        ])
          await ask(line);
      },
    });
    expect(Object.keys(run.files)).toEqual(["off.txt"]);
    expect(toolsOf(run.requests[0])).not.toContain("write_draft");
    expect(toolsOf(run.requests[2])).toContain("write_draft");
    expect(noticesOf(run).at(-1)).toMatch(/Size guard: always.*Limits: 10 lines.*This session: 1 call held/s);
  });
});
