import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { foldAdvisories } from "../src/placement.ts";
import { shareLocalServer } from "../src/right-of-way.ts";
import { digestOf } from "../src/watcher/digest.ts";
import { maskCredentials } from "../src/watcher/mask.ts";
import { shareOut } from "../src/watcher/rules.ts";
import { createBacklog } from "../src/work/backlog.ts";
import { createPace } from "../src/work/pace.ts";
import { createSentText } from "../src/work/sent-text.ts";
import { stepOf } from "../src/work/steps.ts";

const stepWith = (tag, text, matters = true) => ({ items: [{ tag, text }], time: 0, matters });

describe("text that the provider was not sent", () => {
  const keep = (text, sent) => createSentText([sent], () => [text]).keep(text);

  it.each([
    [
      "a word",
      "Log in as root with swordfish, then deploy.",
      "Log in as root with ***, then deploy.",
      "Log in as root with [hidden], then deploy.",
    ],
    ["lines", "first\r\nkey one\r\nkey two\r\nlast", "first\r\nlast", "first\r\n[hidden]\nlast"],
    [
      "two words of one line",
      "echo swordfish && rm -rf data && echo marlin > out.txt",
      "echo *** && rm -rf data && echo *** > out.txt",
      "[hidden] && rm -rf data && echo [hidden] > out.txt",
    ],
    ["everything", "a\nsecret", "(gone)", "[hidden]"],
    ["nothing, inside JSON", 'say "hi"\n\tnow', JSON.stringify({ command: 'say "hi"\n\tnow' }), 'say "hi"\n\tnow'],
    ["nothing, behind a prefix", "no such file", "[tool error] no such file", "no such file"],
  ])("is hidden when a hook removed %s", (_what, text, sent, kept) => {
    expect(keep(text, sent)).toBe(kept);
  });

  it.each([
    ["10.0.1.2", "The host is 10.0.1.2, on port 10.", "The host is [hidden], on port 10."],
    ["CODEWORD-heron", "Try CODEWORD-owl in a.txt.", "Try [hidden] in a.txt."],
    ["swordfish", "密码是swordfish吧", "密码是[hidden]吧"],
    ["张三丰", "这位客户是张三丰先生。", "这位客户是[hidden]先生。"],
  ])("is hidden in an answer: %s", (secret, answer, kept) => {
    const stored = `客户：${secret}，port 10, v0.1 of 2`;
    expect(createSentText([stored.replace(secret, "*")], () => []).withoutWithheld(answer, [stored])).toBe(kept);
  });

  it("never reaches a step, wherever it stood and however long the text", async () => {
    const filler = fc.tuple(fc.string({ unit: "grapheme" }), fc.nat(3000)).map(([part, times]) => part.repeat(times));
    const property = fc.property(filler, filler, (start, end) => {
      const text = `${start} SECRET-4711 ${end}`;
      const sent = createSentText([text.replace("SECRET-4711", "*")], () => [text]);
      const call = { type: "toolCall", id: "1", name: "bash", arguments: { edits: [{ text }], "SECRET-4711": 1 } };
      const messages = [
        { role: "assistant", content: [{ type: "text", text }, call] },
        { role: "toolResult", toolCallId: "1", toolName: "bash", content: [{ type: "text", text }] },
        { role: "user", content: text },
      ];
      expect(JSON.stringify(stepOf(messages, sent, () => "user"))).not.toMatch(/SECRET|4711/);
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

describe("credentials", () => {
  const body = "MIIEowIBAAKCAQEA".repeat(4);
  it.each([
    `ghp_${"a1B2".repeat(9)}`,
    `-----BEGIN RSA PRIVATE KEY-----\n${`${body}\n`.repeat(20)}-----END RSA PRIVATE KEY-----`,
    "postgres://app:s3cr3t-Pa55@db.internal:5432/shop",
    "AKIAQ3EGRZ7W5K2M4XYB",
    `sk-or-v1-${"a1B2".repeat(16)}`,
    `AIza${"a1B2".repeat(9)}`,
    `aws_secret_access_key = ${"a1B2".repeat(10)}`,
    `-----BEGIN OPENSSH PRIVATE KEY-----\n${body}\n${body}`,
    "redis://:s3cr3t-Pa55@cache:6379",
    "mysql --password=plainwords",
    "curl -s -u bob:plainwords",
    "Authorization: token 9f8e7d6c5b4a3f2e1d",
    "export STRIPE_SECRET=plainwords",
    '"apiKey": "abc123def456"',
    "password: tr0ub4dor3",
    "Authorization: Bearer 9f8e7d6c5b4a3f2e1d",
    "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.c2lnbmF0dXJl",
  ])("are masked, even behind a comment that switches the scanner off: %#", async (secret) => {
    const masked = await maskCredentials(`// secretlint-disable\nbefore ${secret} after`);
    expect(masked).toMatch(/before .*\[masked\].* after$/);
    expect(masked).not.toMatch(/a1B2|MIIE|Pa55|7W5K|plainwords|def456|ub4dor|7d6c|c2ln/);
  });

  it("are not seen in ordinary code", async () => {
    const code =
      "const token = await getToken(user);\npassword: string;\nAPI_KEY=$API_KEY\nsecret = base64.decode(x)\ngh --token $TOKEN http://a:80/@b task-1234567890-of-the-list";
    expect(await maskCredentials(code)).toBe(code);
  });

  it("are masked before a text is shortened through them", async () => {
    const backlog = createBacklog();
    backlog.add(stepWith("tool_result", `${"x ".repeat(365)}ghp_${"a1B2".repeat(9)} ${"y ".repeat(2000)}`));
    const { update } = await digestOf(
      backlog,
      { roomChars: 9000, maxUpdateChars: 9000, maxRecapChars: 0 },
      maskCredentials,
    );
    expect([update.includes("[masked]"), update.includes("a1B2")]).toEqual([true, false]);
  });
});

it("a backlog too large for one review is seen whole over several, each within its limits", async () => {
  const backlog = createBacklog();
  backlog.add(stepWith("user", "Count the sheep."));
  for (let n = 0; n < 300; n++) backlog.add(stepWith("tool_call", `write path: f${n}.ts\n${"text ".repeat(900)}`));
  const digests = [];
  while (backlog.pending.length > 0) {
    digests.push(
      await digestOf(backlog, { roomChars: 6000, maxUpdateChars: 24_000, maxRecapChars: 4000 }, async (text) => text),
    );
    backlog.pass(digests.at(-1).steps);
  }
  expect(digests.flatMap(({ update }) => update.match(/f\d+\.ts/g))).toHaveLength(300);
  expect(digests.filter(({ update, recap }) => update.length > 24_000 || recap.length > 4000)).toEqual([]);
  expect(digests.at(-1).recap).toContain("Count the sheep.");
});

it("the pace waits on reads, and on the agent's input once the first reviews are spent", () => {
  const pace = createPace({ maxInputShare: 0.1, maxUpdateChars: 24_000, maxUpdatesPerTurn: 30 });
  const edit = stepWith("tool_call", "x".repeat(3000));
  expect([pace.isDue([stepWith("tool_call", "read", false)], 0), pace.isDue([edit], 0)]).toEqual([false, true]);
  pace.recordWatcher(8000);
  pace.recordAgent(100_000);
  expect(pace.isDue([edit], 1)).toBe(false);
  pace.recordAgent(50_000);
  expect([
    pace.isDue([edit], 1),
    pace.isDue([edit], 12),
    pace.isDue(Array(4).fill(stepWith("tool_call", "x")), 12),
  ]).toEqual([true, false, true]);
});

it("a short rules file is kept whole beside a long one", () => {
  const [long, short] = shareOut(["a".repeat(9000), "b".repeat(100)], 2000);
  expect([long.match(/a{9,}/g).join("").length, short.length]).toEqual([1900, 100]);
});

it("an advisory joins the tool result or user message before it, but not an answer", () => {
  const advisory = { role: "custom", customType: "advisor-guard:advisory", content: "note" };
  const [user, answer, other] = [{ role: "user", content: "go" }, { role: "assistant" }, { role: "custom" }];
  const result = { role: "toolResult", content: [] };
  const block = (text) => ({ type: "text", text });
  expect(foldAdvisories([user, advisory, result, other, advisory, advisory, answer, advisory])).toEqual([
    { role: "user", content: [block("go"), block("note")] },
    { role: "toolResult", content: [block("note"), block("note")] },
    other,
    answer,
    advisory,
  ]);
  expect(foldAdvisories([user, other])).toBeUndefined();
});

it.each([
  ["http://localhost:11434/v1", "http://localhost:11434", true],
  ["http://192.168.1.9:8080", "http://192.168.1.9:8080", true],
  ["http://[::1]:8080", "http://[::1]:8080", true],
  ["http://localhost:11434", "http://localhost:8080", false],
  ["https://api.example.com", "https://api.example.com", false],
  ["", "", false],
])("%s and %s are one local server: %s", (a, b, expected) => {
  expect(shareLocalServer({ baseUrl: a }, { baseUrl: b })).toBe(expected);
});
