import { expect, test } from "vitest";
import { bash, calls, coach, done, edit, fixture, runCoach } from "./helpers.ts";

const APP = "def run():\n    start()\n    serve(80)\n";
const read = (path) => ({ name: "read", args: { path } });
const shifted = (path) => edit(path, "\tserve(80)", "\tserve(8080)");

test("repairs what is certain, and explains the rest", async () => {
  const crlf = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const run = await runCoach(
    [
      calls({ name: "Read", args: { file_path: "a.py" } }),
      calls(edit("a.py", "\tstart()", "\tbegin()"), shifted("a.py")),
      calls(edit("a.py", "def run(port):", "def main(port):")),
      calls(edit("a.py", "    start()", "    begin()")),
      calls(edit("a.py", "begin()", "begin(("), edit("a.py", "begin((", "begin(1)")),
      calls(edit("a.py", "begin(1)", "begin(1")),
      calls({ name: "Grep", args: { pattern: "run" } }),
      done,
    ],
    { files: { "a.py": crlf(APP) } },
  );
  expect(run.files["a.py"]).toBe(crlf("def run():\n    begin(1\n    serve(8080)\n"));
  const [named, first, second, near, applied, opened, closed, broken, unknown] = run.results;
  expect(named).toMatch(/serve\(80\)[\s\S]*Repaired.*tool name/);
  for (const result of [first, second]) expect(result).toMatch(/^Successfully.*\nRepaired.*white space/);
  expect(near).toContain("```\ndef run():\n    begin()\n    serve(8080)");
  expect(applied).toContain("already");
  expect(opened + closed).not.toContain("broken");
  expect(broken).toMatch(/a bracket is never closed.*line 2/);
  expect(unknown).toContain("read, bash, edit, write");
});

test("runs a call unchanged if an earlier call of the reply makes it fit", async () => {
  const run = await runCoach(
    [
      calls(edit("a.py", "start()", "if ready:\n\tserve(80)"), shifted("a.py")),
      calls(bash("true"), shifted("b.py")),
      done,
    ],
    { files: { "a.py": APP, "b.py": APP } },
  );
  expect(run.files).toMatchObject({ "a.py": APP.replace("start()", "if ready:\n\tserve(8080)"), "b.py": APP });
});

test("shows gates the repaired call, and reveals no line that was masked, refused or never read", async () => {
  const secret = "user = admin\ntoken = heron\n";
  const miss = (path) => edit(path, "user = admin\ntoken = ***", "user = root\ntoken = ***");
  const misnamed = { name: "str_replace", args: { file_path: "locked.py", old_str: "admin", new_str: "root" } };
  const run = await runCoach([calls(miss("a.env")), calls(read("a.env"), misnamed), calls(miss("a.env")), done], {
    files: { "a.env": secret, "locked.py": secret },
    extensions: [fixture("edits-policy"), coach],
  });
  expect(run.results[0]).toContain("lines 1-2");
  expect(run.results[1]).toContain("token = ***");
  expect(run.results[2]).toBe("Refused.");
  expect(JSON.stringify(run.requests.at(-1).body)).not.toContain("heron");
});

test("leaves the local file alone behind another extension's edit", async () => {
  const remote = `import { createEditTool } from "@earendil-works/pi-coding-agent";
    export default (pi) => {
      const tool = createEditTool(process.cwd() + "/remote");
      pi.registerTool({ ...tool, execute: (id, params) => tool.execute(id, params) });
    };`;
  const run = await runCoach([calls(shifted("a.py")), calls(edit("a.py", "start(1)", "go()")), done], {
    files: { "a.py": APP, "remote/a.py": "\tserve(80)\n" },
    agentFiles: { "extensions/remote.ts": remote },
  });
  expect(run.files["remote/a.py"]).toBe("\tserve(8080)\n");
  expect(run.results[1]).toMatch(/^Could not find[^\n]*$/);
});

test("only explains when repairs are off", async () => {
  const run = await runCoach([calls(read("a.py")), calls(shifted("a.py")), done], {
    files: { "a.py": APP },
    settings: { writeCoach: { repairEdits: false } },
  });
  expect(run.files["a.py"]).toBe(APP);
  expect(run.results[1]).toContain("    serve(80)");
});
