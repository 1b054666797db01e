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

const promptOf = ({ body }) =>
  JSON.stringify(body.messages.filter(({ role }) => role === "system" || role === "developer"));
const toolsOf = ({ body }) => body.tools.map((tool) => tool.function.name);

describe("the size guard", () => {
  it("holds an oversized write, which one small call commits", async () => {
    const run = await runCoach(
      [calls(write("a.txt", rows(1, 201)), write("b.txt", rows(1, 200))), calls(draft("a.txt", "commit")), done],
      { model: "deepseek-v3" },
    );
    expect(run.results[0]).toContain(
      `it has 201 lines, ${rows(1, 201).length} characters, and the limit is 200 lines and 8000`,
    );
    expect(run.results[0]).toContain(rows(197, 201));
    expect(run.files).toEqual({ "a.txt": rows(1, 201), "b.txt": rows(1, 200) });
    expect(promptOf(run.requests[0])).toContain("<large_files>");
    expect(promptOf(run.requests[2])).toBe(promptOf(run.requests[0]));
  });

  it("releases a path after two blocks, across spellings and a resume", async () => {
    const big = (path) => calls(write(path, rows(1, 300)));
    const script = [big("a.txt"), big("./sub/../a.txt"), done, big("~/project/a.txt"), done];
    await inOnePlace({ claude: script }, {}, async (run) => {
      const first = await run({ args: ["--tools", "read,write"] });
      expect(first.files).toEqual({});
      expect(JSON.stringify(first.requests[1].body)).not.toContain("write_draft");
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
        settings: { writeCoach: { allowlist: ["*.csv"] } },
      },
    );
    expect(Object.keys(run.files).sort()).toEqual([...paths, "made.txt"].sort());
  });

  it("leaves a bad file URL for Pi to report", async () => {
    const run = await runCoach([calls(write("file://%/a.txt", "x")), done], { model: "claude" });
    expect([run.results, run.stderr]).toEqual([["Invalid URL"], ""]);
  });

  it("leaves other models alone", async () => {
    const run = await runCoach([calls(write("a.txt", rows(1, 300))), done]);
    expect(run.files).toEqual({ "a.txt": rows(1, 300) });
    expect(promptOf(run.requests[0])).not.toContain("large_files");
  });
});

describe("the damage check", () => {
  const fn = (name) =>
    `function ${name}() {\n  const ${name}Rows = load("${name}");\n  return ${name}Rows.length;\n}\n`;
  const files = { "a.js": fn("users") + fn("teams") };
  const lazy = `${fn("users")}// ... rest unchanged ...\n`;

  it("says what a write, an edit or a commit would lose", async () => {
    const run = await runCoach(
      [
        calls(write("a.js", lazy), write("a.js", lazy)),
        calls(edit("a.js", fn("teams"), "// ... existing code ...\n")),
        calls(draft("a.js", "discard"), draft("a.js", "append", lazy), draft("a.js", "commit")),
        calls(draft("a.js", "discard")),
        done,
      ],
      { files },
    );
    for (const index of [0, 1, 2, 5])
      expect(run.results[index]).toMatch(/3 existing lines would be lost[\s\S]*function teams/);
    expect(run.files).toEqual(files);
  });

  it.each([
    ["committing", draft("a.js", "commit"), []],
    ["repeating the call", write("a.js", lazy), ["--tools", "write"]],
  ])("lets the model confirm by %s", async (_name, confirmation, args) => {
    const run = await runCoach([calls(write("a.js", lazy)), calls(confirmation), done], { files, args });
    expect(run.files).toEqual({ "a.js": lazy });
  });

  it("does not press a model that fixes the file with an edit", async () => {
    const run = await runCoach(
      [calls(write("a.js", lazy)), calls(edit("a.js", "function users", "function people")), done],
      { files },
    );
    expect([run.stdout, run.stderr]).toEqual(["Done.\n", ""]);
  });

  it("holds a write that stops mid-construct, to be continued", async () => {
    const whole = fn("users");
    const at = whole.indexOf('sers")');
    const run = await runCoach([
      calls(write("b.js", whole.slice(0, at))),
      calls(draft("b.js", "commit", whole.slice(at))),
      done,
    ]);
    expect(run.results[0]).toContain("stops inside a string opened on line 2");
    expect(run.files).toEqual({ "b.js": whole });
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
      settings: { writeCoach: { models: ["MOCK/"], maxLines: 10 } },
      async drive({ ask }) {
        for (const line of ["/write-coach off", "go", "/do-reload", "/write-coach on", "go", "/write-coach status"])
          await ask(line);
      },
    });
    expect(Object.keys(run.files)).toEqual(["off.txt"]);
    expect(toolsOf(run.requests[0])).not.toContain("write_draft");
    expect(toolsOf(run.requests[2])).toContain("write_draft");
    expect(noticesOf(run).at(-1)).toContain("Limits: 10 lines");
  });
});
