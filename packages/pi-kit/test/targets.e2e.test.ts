import { describe, expect, test } from "vitest";
import { runPi } from "../testing/index.ts";

const WRITE = {
  thinking: "A plan.",
  text: "Writing.",
  tools: [{ name: "write", args: { path: "a", content: "A\n" } }],
};
const main = [WRITE, { text: "Done." }];

describe.concurrent("the scripted server", () => {
  test.each(["codex-ws", "bedrock", "local"])("carries a run over the transport of %s", async (target) => {
    const run = await runPi({ target, models: { main } });
    expect([run.stderr, run.stdout, run.files]).toEqual(["", "Done.\n", { a: "A\n" }]);
    expect(JSON.stringify(run.entries)).toContain("A plan.");
    expect(run.requests.map(({ transport }) => transport)).toEqual(
      Array(2).fill(target === "codex-ws" ? "ws" : "http"),
    );
  });

  test.each([
    ["anthropic", /A plan/, "A plot", "Invalid signature"],
    ["openai", /"id":"msg_/, '"id":"msg_other', "required following item"],
    ["gemini", /,"thoughtSignature":"[^"]*"/, "", "thought_signature"],
  ])("refuses what %s would", async (target, from, to, complaint) => {
    const tamper = `export default (pi) => pi.on("before_provider_request", ({ payload }) => {
      for (const key of ["messages", "input", "contents"].filter((key) => payload[key]))
        payload[key] = JSON.parse(JSON.stringify(payload[key]).replace(${from}, '${to}'));
    });`;
    const run = await runPi({ target, models: { main }, agentFiles: { "extensions/tamper.ts": tamper } });
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(complaint)]);
  });
});
