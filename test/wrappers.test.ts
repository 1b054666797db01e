// guard-core's two wrappers, with the real libraries against the scripted server.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { LoopError } from "@pi-guards/guard-core";
import { guardMiddleware } from "@pi-guards/guard-core/ai-sdk";
import { guardChat } from "@pi-guards/guard-core/openai";
import { startServer, until } from "@pi-guards/pi-kit/testing";
import { generateText, jsonSchema, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { GOOD, LOOP, LOOP_TEXT, lastSent, PREFIX, paced, sent } from "../packages/repetition-guard/test/support.ts";

const parameters = { type: "object", properties: { content: { type: "string" } } };
const save = (content) => ({ name: "save", args: { content } });
const messages = [{ role: "user", content: "Find the bug" }];

async function serve(main, spare = []) {
  const server = await startServer({ main, spare });
  onTestFinished(server.close);
  const baseURL = `${server.url}/v1`;
  const provider = createOpenAICompatible({ name: "mock", baseURL });
  return { requests: server.requests, provider, client: new OpenAI({ baseURL, apiKey: "none", maxRetries: 0 }) };
}

/** Each returns a function that streams one reply as `{ text }` and `{ call }` pieces. */
const CONSUMERS = {
  openai({ client }, options) {
    const chat = guardChat(client, options);
    return async function* (signal) {
      const tools = [{ type: "function", function: { name: "save", parameters } }];
      const stream = await chat.create({ model: "main", messages, tools, temperature: 0.2, stream: true }, { signal });
      for await (const { choices } of stream) {
        const { content, tool_calls: calls } = choices[0]?.delta ?? {};
        yield { text: content, call: calls?.[0].function.arguments };
      }
    };
  },
  "ai-sdk"({ provider }, { fallbackModel, ...options } = {}) {
    const middleware = guardMiddleware({ ...options, fallbackModel: fallbackModel && provider(fallbackModel) });
    const model = wrapLanguageModel({ model: provider("main"), middleware });
    return async function* (abortSignal) {
      const tools = { save: tool({ inputSchema: jsonSchema(parameters) }) };
      const call = { model, messages, tools, temperature: 0.2, abortSignal, maxRetries: 0, onError() {} };
      for await (const part of streamText(call).fullStream) {
        if (part.type === "error") throw part.error;
        if (part.type === "text-delta") yield { text: part.text };
        if (part.type === "tool-call") yield { call: JSON.stringify(part.input) };
      }
    };
  },
};

async function collect(pieces) {
  const all = await Array.fromAsync(pieces);
  return { text: all.map(({ text }) => text ?? "").join(""), calls: all.map(({ call }) => call ?? "").join("") };
}

describe.each(Object.entries(CONSUMERS))("%s", (_name, consume) => {
  test.each([
    ["thinking", { thinking: LOOP_TEXT, ...paced }],
    ["tool arguments", { tools: [save("whole"), save(LOOP_TEXT)], chunk: 400, delayMs: 1 }],
  ])("a loop in %s closes its connection, and only the retry's text and calls arrive", async (_channel, loop) => {
    const server = await serve([loop, { ...GOOD, tools: [save("fixed")] }]);
    expect(await collect(consume(server)())).toEqual({ text: GOOD.text, calls: '{"content":"fixed"}' });
    const [first, retry] = server.requests;
    await until(() => first.disconnected);
    expect([retry.body.messages, retry.body.temperature]).toEqual([first.body.messages, 0.8]);
  });

  test("looped text is followed by a blank line and the answer, and onRetry marks the place", async () => {
    const retries = [];
    const { text } = await collect(consume(await serve([LOOP, GOOD]), { onRetry: (why) => retries.push(why.kind) })());
    const [shown, answer] = text.split("\n\n");
    expect([LOOP_TEXT.startsWith(shown), shown.length < 4000, answer, retries]).toEqual([
      true,
      true,
      GOOD.text,
      ["loop"],
    ]);
  });

  test("it climbs the whole ladder, then throws", async () => {
    const server = await serve(() => LOOP, [LOOP]);
    await expect(collect(consume(server, { fallbackModel: "spare" })())).rejects.toBeInstanceOf(LoopError);
    const rungs = server.requests.map((request) => `${request.model} ${/first|Several/.exec(sent(request))}`);
    expect(rungs).toEqual(["main null", "main null", "main first", "main Several", "spare null"]);
    expect(server.requests.map(({ body }) => body.messages.length)).toEqual([1, 1, 1, 1, 1]);
  });

  test("a loop at the output limit and a stall are asked again, unseen when buffered", async () => {
    const atLimit = { text: "1. A spare fuse\n".repeat(40), finish: "length" };
    const server = await serve([atLimit, { text: '{"name": "save", "arguments": {"content": "x"}}' }, GOOD]);
    expect(await collect(consume(server, { buffer: true })())).toEqual({ text: GOOD.text, calls: "" });
    expect(lastSent(server.requests[2])).toContain("real tool call");
  });

  test("a refused penalty costs no retry and is remembered", async () => {
    const replies = [LOOP, GOOD, LOOP, GOOD];
    const server = await serve(({ body }) =>
      body.presence_penalty ? { status: 400, error: "No penalty" } : replies.shift(),
    );
    const ask = consume(server, { retries: 1, buffer: true });
    expect([(await collect(ask())).text, (await collect(ask())).text]).toEqual([GOOD.text, GOOD.text]);
    expect(server.requests.map(({ body }) => body.temperature)).toEqual([0.2, 0.8, 0.2, 0.2, 0.8]);
  });

  test("an error that the plain request gets too is not remembered as a refusal", async () => {
    const tooLong = { status: 400, error: "Too long" };
    const server = await serve([LOOP, tooLong, tooLong, LOOP, GOOD]);
    const ask = consume(server, { buffer: true });
    await expect(collect(ask())).rejects.toThrow("Too long");
    await collect(ask());
    expect(server.requests[4].body).toEqual(server.requests[1].body);
  });

  test("healthy text streams at once, and an abort closes the connection with no retry", async () => {
    const server = await serve([{ text: PREFIX, finish: "hang" }, GOOD]);
    const controller = new AbortController();
    const reading = async () => {
      for await (const { text } of consume(server)(controller.signal)) if (text) controller.abort();
    };
    await reading().catch((error) => expect(error.name).toMatch(/Abort/));
    await until(() => server.requests[0].disconnected);
    expect(server.requests).toHaveLength(1);
  });

  test("the provider's own error and a bad option are reported as such", async () => {
    const server = await serve([{ status: 401, error: "Wrong key" }]);
    await expect(collect(consume(server)())).rejects.toThrow("Wrong key");
    expect(() => consume(server, { retries: -1 })).toThrow("retries must be");
    expect(() => consume(server, { sensitivity: "max" })).toThrow("sensitivity must be");
  });
});

test("openai: a healthy reply's chunks are exactly the client's own", async () => {
  const reply = { thinking: "Look.", text: PREFIX, tools: [save("a")] };
  const chunksFrom = async (chatOf) => {
    const stream = await chatOf((await serve([reply])).client).create({ model: "main", messages, stream: true });
    return Array.fromAsync(stream.tee()[0]);
  };
  expect(await chunksFrom(guardChat)).toEqual(await chunksFrom((client) => client.chat.completions));
});

test("ai-sdk: looped text stays out of later steps, and a note joins the tool's result", async () => {
  const { provider, requests } = await serve([LOOP, { tools: [save("a")] }, {}, GOOD]);
  const model = wrapLanguageModel({ model: provider("main"), middleware: guardMiddleware() });
  const tools = { save: tool({ inputSchema: jsonSchema(parameters), execute: () => ({ saved: true }) }) };
  expect(await streamText({ model, messages, tools, stopWhen: stepCountIs(3) }).text).toBe(GOOD.text);
  expect(sent(requests[3])).not.toContain("check the bounds");
  expect(requests[3].body.messages.at(-1)).toMatchObject({
    role: "tool",
    content: expect.stringMatching(/saved.*was empty/s),
  });
});

test("ai-sdk: generateText gets only the answer", async () => {
  const usage = { inputTokens: {}, outputTokens: {} };
  const result = (text) => ({
    content: [{ type: "text", text }],
    finishReason: { unified: "stop" },
    usage,
    warnings: [],
  });
  const inner = new MockLanguageModelV4({ doGenerate: [result(LOOP_TEXT), result(GOOD.text)] });
  const model = wrapLanguageModel({ model: inner, middleware: guardMiddleware() });
  expect((await generateText({ model, messages })).text).toBe(GOOD.text);
});

test("openai: a retry is clean though the caller adds the reply to its history meanwhile", async () => {
  const { client, requests } = await serve([LOOP, GOOD]);
  const history = [...messages];
  const stream = await guardChat(client).create({ model: "main", messages: history, stream: true });
  history.push({ role: "assistant", content: "" });
  for await (const { choices } of stream) history[1].content += choices[0]?.delta.content ?? "";
  expect(requests[1].body.messages).toEqual(messages);
});

test("ai-sdk: a stream that fails at once on abort is retried, and one that ignores the signal is cancelled", async () => {
  const texts = [LOOP_TEXT, GOOD.text];
  let cancelled = false;
  const doStream = async ({ abortSignal }) => ({
    stream: new ReadableStream({
      start(controller) {
        if (texts.length > 1) abortSignal.addEventListener("abort", () => controller.error(abortSignal.reason));
        controller.enqueue({ type: "text-delta", id: "a", delta: texts.shift() });
        controller.enqueue({ type: "text-delta", id: "a", delta: "" });
      },
      cancel() {
        cancelled = true;
      },
    }),
  });
  const model = wrapLanguageModel({ model: new MockLanguageModelV4({ doStream }), middleware: guardMiddleware() });
  const reader = (await model.doStream({ prompt: [] })).stream.getReader();
  expect((await reader.read()).value.delta).toBe(GOOD.text);
  await reader.cancel();
  await until(() => cancelled);
});
