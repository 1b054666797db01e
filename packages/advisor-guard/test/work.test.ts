import { foldMessages } from "@pi-guards/pi-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { digestOf } from "../src/review/digest.ts";
import { maskCredentials } from "../src/review/mask.ts";
import { shareLocalServer } from "../src/review/right-of-way.ts";
import { shareOut } from "../src/review/rules.ts";
import { createBacklog } from "../src/see/backlog.ts";
import { createSentText } from "../src/see/sent-text.ts";
import { stepOf } from "../src/see/steps.ts";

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
    expect(createSentText([stored.replace(secret, "*")]).withholding([stored])(answer)).toBe(kept);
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
      expect(JSON.stringify(stepOf(messages, sent, () => "user").items)).not.toMatch(/SECRET|4711/);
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
    "DB_PASS='plainwords'",
    'ENCRYPTION_KEY = "plainwords"',
    '"password": "some plainwords here"',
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
  while (backlog.pending().length > 0) {
    digests.push(
      await digestOf(backlog, { roomChars: 6000, maxUpdateChars: 24_000, maxRecapChars: 4000 }, async (text) => text),
    );
    for (const step of digests.at(-1).steps) step.isReviewed = true;
  }
  expect(digests.flatMap(({ update }) => update.match(/f\d+\.ts/g))).toHaveLength(300);
  expect(digests.filter(({ update, recap }) => update.length > 24_000 || recap.length > 4000)).toEqual([]);
  expect(digests.at(-1).recap).toContain("Count the sheep.");
});

it("a final review starts from the answer, however much is waiting", async () => {
  const backlog = createBacklog();
  backlog.add(stepWith("user", "Count the sheep."));
  for (let n = 0; n < 1500; n++) backlog.add(stepWith("tool_call", `write path: f${n}.ts ${"text ".repeat(90)}`));
  backlog.add(stepWith("answer", "Nine."));
  const limits = { roomChars: 6000, maxUpdateChars: 24_000, maxRecapChars: 4000, isFinal: true };
  const { update, recap } = await digestOf(backlog, limits, async (text) => text);
  expect(update).toMatch(/f1498.*f1499.*<answer>Nine\.<\/answer>$/s);
  expect([recap.includes("Count the sheep."), backlog.steps.length]).toEqual([true, 1000]);
});

it("a new step is checked without reading the older messages", () => {
  const old = {
    get content() {
      throw new Error("read");
    },
  };
  const payload = { messages: [old, { content: "new result" }], tools: [{ name: "bash" }] };
  expect(createSentText(payload).keep("new result")).toBe("new result");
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
  const messages = [user, advisory, result, other, advisory, advisory, answer, advisory];
  expect(foldMessages(messages, (message) => message === advisory)).toEqual([
    { role: "user", content: [block("go"), block("note")] },
    { role: "toolResult", content: [block("note"), block("note")] },
    other,
    answer,
    advisory,
  ]);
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
