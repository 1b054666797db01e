import { expect, test } from "vitest";
import { judgeToolHistory } from "../../src/tool-loops/history.ts";
import { bash, bashFails, failed, ok, read, times, word } from "./calls.ts";

const missedEdit = failed("edit", { path: "a", oldText: "x", newText: "y" }, "Not found");
const judge = (count, call, options = {}) => judgeToolHistory(times(count, call), options);

test("a loop is corrected and then stopped at the steps where Pi does so", () => {
  const actions = times(11, (count) => judge(count, () => missedEdit).action);
  expect(actions).toEqual([...times(6, () => "go"), "correct", "correct", "go", "correct", "stop"]);
  expect(judge(10, () => missedEdit).finding.sample).toBe("edit a");
});

test("a last step that brought something new goes on", () => {
  expect(judgeToolHistory([...times(9, () => read("a")), read("a", "new text")])).toEqual({ action: "go" });
});

test("a loop that the model has left is forgotten", () => {
  expect(judgeToolHistory([...times(12, () => read("a")), read("b")])).toEqual({ action: "go" });
});

test("the calls of one reply are one step", () => {
  const batch = (n) => ({ ...failed("edit", { path: "a", oldText: word(n), newText: "" }, "No"), batched: n > 0 });
  expect(judge(30, batch).action).toBe("correct");
});

test("a loop at the end of a long history is stopped", () => {
  const work = times(1000, (n) => read(word(n)));
  expect(judgeToolHistory([...work, ...times(70, () => ok("lookup", {}))]).action).toBe("stop");
});

test("exempt tools are left alone", () => {
  expect(judge(10, () => missedEdit, { exemptTools: ["edit"] })).toEqual({ action: "go" });
});

test("the correction fits the failure, in the user's language", () => {
  const correction = (call, request = "Fix it.") => judge(6, () => call, { request }).correction;
  expect(correction(missedEdit)).toContain("Read the file");
  const calls = [missedEdit, read("a"), bash("./status"), bashFails("./status", "pending")];
  expect(calls.map((call) => correction(call).includes("sleep"))).toEqual([false, false, true, true]);
  expect(correction(missedEdit, "请修复这个文件里的错误。")).toContain("请先读取文件");
});

test("long results are loops if they are the same, and no loop if only their middles differ", () => {
  const page = times(3000, (n) => `line ${word(n)}`).join("\n");
  expect(judge(100, () => read("a", `${page}\n${page}`)).action).toBe("stop");
  expect(judge(100, (n) => read("a", `${page}\n${word(n + 5000)}\n${page}`)).action).toBe("go");
});
