// guard-core's two wrappers, with the real libraries against the scripted server.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { LoopError } from "@pi-guards/guard-core";
import { guardMiddleware, RETRY_MARK } from "@pi-guards/guard-core/ai-sdk";
import { guardChat, isRetryMark } from "@pi-guards/guard-core/openai";
import { startServer, until } from "@pi-guards/pi-kit/testing";
import {
  convertToModelMessages,
  generateText,
  jsonSchema,
  Output,
  readUIMessageStream,
  stepCountIs,
  streamText,
  tool,
  wrapLanguageModel,
} from "ai";
import { MockLanguageModelV4 } from "ai/test";
import OpenAI from "openai";
import { ChatCompletionStream } from "openai/lib/ChatCompletionStream";
import { describe, expect, onTestFinished, test } from "vitest";
import { GOOD, LOOP, LOOP_TEXT, lastSent, PREFIX, paced, sent } from "../packages/repetition-guard/test/support.ts";

const parameters = { type: "object", properties: { content: { type: "string" } } };
const save = (content) => ({ name: "save", args: { content } });
const WRITTEN_CALL = '{"name": "save", "arguments": {"content": "x"}}';
const THINKING_LOOP = { thinking: LOOP_TEXT, ...paced };
const messages = [{ role: "user", content: "Find the bug" }];

async function serve(main, spare = []) {
  const server = await startServer({ main, spare });
  onTestFinished(server.close);
  return { requests: server.requests, ...clientsFor(`${server.url}/v1`) };
}

const clientsFor = (baseURL) => ({
  provider: createOpenAICompatible({ name: "mock", baseURL, supportsStructuredOutputs: true }),
  client: new OpenAI({ baseURL, apiKey: "none", maxRetries: 0 }),
});

/** The scripted server only streams text and calls. This one sends any message, whole unless a stream is asked for. */
async function serveMessages(messageFor) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await Array.fromAsync(request)));
    const message = { role: "assistant", content: null, ...(await messageFor(bodies.push(body) - 1)) };
    const finish_reason = message.tool_calls ? "tool_calls" : "stop";
    const choices = [{ index: 0, [body.stream ? "delta" : "message"]: message, finish_reason }];
    const usage = { prompt_tokens: 10, completion_tokens: 1, total_tokens: 11 };
    const json = JSON.stringify({ id: `reply-${bodies.length}`, choices, usage });
    const type = body.stream ? "text/event-stream" : "application/json";
    response.writeHead(200, { "content-type": type, "x-request-id": `request-${bodies.length}` });
    response.end(body.stream ? `data: ${json}\n\ndata: [DONE]\n\n` : json);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { bodies, ...clientsFor(`http://127.0.0.1:${server.address().port}/v1`) };
}

const guarded = ({ provider }, options) =>
  wrapLanguageModel({ model: provider("main"), middleware: guardMiddleware(options) });
const callTo = (name, args = {}) => ({
  id: "1",
  type: "function",
  function: { name, arguments: JSON.stringify(args) },
});
const runnable = (name, run) => ({ type: "function", function: { name, parameters, function: run } });

/** Each returns a function that streams one reply as `{ text }` and `{ call }` pieces. */
const CONSUMERS = {
  openai({ client }, options) {
    const chat = guardChat(client, options);
    return async function* (signal, reasoning_effort) {
      const tools = [{ type: "function", function: { name: "save", parameters } }];
      const stream = await chat.create(
        { model: "main", messages, tools, temperature: 0.2, reasoning_effort, stream: true },
        { signal },
      );
      for await (const chunk of stream) {
        const { content, tool_calls: calls } = chunk.choices[0]?.delta ?? {};
        const usage = chunk.usage && [chunk.usage.prompt_tokens, chunk.usage.completion_tokens];
        yield { text: content, call: calls?.[0].function.arguments, isMark: isRetryMark(chunk), usage };
      }
    };
  },
  "ai-sdk"({ provider }, { fallbackModel, ...options } = {}) {
    const middleware = guardMiddleware({ ...options, fallbackModel: fallbackModel && provider(fallbackModel) });
    const model = wrapLanguageModel({ model: provider("main"), middleware });
    return async function* (abortSignal, reasoning) {
      const tools = { save: tool({ inputSchema: jsonSchema(parameters) }) };
      const call = { model, messages, tools, temperature: 0.2, reasoning, abortSignal, maxRetries: 0, onError() {} };
      for await (const part of streamText(call).fullStream) {
        if (part.type === "error") throw part.error;
        if (part.type === "text-delta") yield { text: part.text };
        if (part.type === "tool-call") yield { call: JSON.stringify(part.input) };
        if (part.type === "custom") yield { isMark: part.kind === RETRY_MARK };
        if (part.type === "finish") yield { usage: [part.totalUsage.inputTokens, part.totalUsage.outputTokens] };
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

  test("shown text that loops ends in a LoopError, with no second reply", async () => {
    const server = await serve([LOOP, GOOD]);
    await expect(collect(consume(server)())).rejects.toBeInstanceOf(LoopError);
    await until(() => server.requests[0].disconnected);
    expect(server.requests).toHaveLength(1);
  });

  test("a loop in a call after shown text ends in a LoopError", async () => {
    const server = await serve([{ text: "Saving.", tools: [save(LOOP_TEXT)], chunk: 400 }, GOOD]);
    await expect(collect(consume(server)())).rejects.toBeInstanceOf(LoopError);
  });

  test("with takeBack, a mark stands between the looped text and the answer, however slow the consumer", async () => {
    const server = await serve([LOOP, GOOD]);
    const pieces = [];
    for await (const piece of consume(server, { takeBack: true })()) {
      pieces.push(piece);
      await sleep(3);
    }
    const mark = pieces.findIndex(({ isMark }) => isMark);
    const [before, after] = [await collect(pieces.slice(0, mark)), await collect(pieces.slice(mark))];
    expect([LOOP_TEXT.startsWith(before.text), before.text.length > 100, after.text]).toEqual([true, true, GOOD.text]);
  });

  test("blank text is not shown, and does not stand in the way of a retry", async () => {
    const server = await serve([{ thinking: "Hm.", text: "\n\n" }, GOOD]);
    expect((await collect(consume(server)())).text).toBe(GOOD.text);
  });

  test("shown text is not doubted", async () => {
    const server = await serve([{ text: WRITTEN_CALL }, GOOD]);
    expect((await collect(consume(server, { takeBack: true })())).text).toBe(WRITTEN_CALL);
    expect(server.requests).toHaveLength(1);
  });

  test.each([
    ["only replies", () => GOOD],
    ["fails", () => ({ status: 500 })],
    ["breaks off", () => ({ ...GOOD, tools: [save("a")], finish: "drop" })],
    ["loops", () => LOOP],
    ["is empty", () => ({})],
    ["reaches the limit in a call", () => ({ tools: [{ ...save("abc"), cutAt: 5 }], finish: "length" })],
  ])("a doubted reply stands if the second look %s", async (_how, later) => {
    const server = await serve((_request, n) => (n ? later() : { text: WRITTEN_CALL }));
    expect(await collect(consume(server, { buffer: true })())).toEqual({ text: WRITTEN_CALL, calls: "" });
    expect(server.requests.length).toBeGreaterThan(1);
  });

  test("an empty reply is passed on if the second look fails", async () => {
    const server = await serve((_request, n) => (n ? { status: 500 } : { thinking: "Hm.", text: "\n" }));
    expect(await collect(consume(server)())).toEqual({ text: "\n", calls: "" });
  });

  test.each([
    ["a finish reason", { thinking: "So, so, so", finish: "repetition" }],
    ["closing the stream", { thinking: `Well${" no".repeat(31)}`, finish: "eof" }],
  ])("a loop that the server ends by %s is a loop", async (_how, loop) => {
    const kinds = [];
    const ask = consume(await serve([loop, GOOD]), { onRetry: ({ kind }) => kinds.push(kind) });
    expect([(await collect(ask())).text, kinds]).toEqual([GOOD.text, ["loop"]]);
  });

  test.each([
    ["a 404", { status: 404, error: "No endpoints" }],
    ["a 500", { status: 500 }],
    ["an error in the stream", { streamError: { error: { message: "Bad" } } }],
  ])("%s on changed sampling is tried once without", async (_what, refusal) => {
    const server = await serve([THINKING_LOOP, refusal, GOOD]);
    expect((await collect(consume(server)())).text).toBe(GOOD.text);
    expect(server.requests.map(({ body }) => body.temperature)).toEqual([0.2, 0.8, 0.2]);
  });

  test("thinking that keeps looping is turned down, and a level that is refused is dropped", async () => {
    const server = await serve([THINKING_LOOP, THINKING_LOOP, THINKING_LOOP, { status: 400 }, GOOD]);
    expect((await collect(consume(server)(undefined, "high"))).text).toBe(GOOD.text);
    expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual(["high", "high", "low", "none", "high"]);
  });

  test("usage adds up what each attempt reported, and an estimate for one that was cut", async () => {
    const replies = [THINKING_LOOP, { usage: { input: 30, output: 5 } }, { ...GOOD, usage: { input: 100, output: 7 } }];
    const usageOf = async (script) => (await Array.fromAsync(consume(await serve(script))())).findLast((p) => p.usage);
    expect((await usageOf(replies.slice(1))).usage).toEqual([130, 12]);
    const [input, output] = (await usageOf(replies)).usage;
    expect([input, output > 50]).toEqual([230, true]);
  });

  test.each([{}, { buffer: true }])("an abort during a retry closes its connection, given %o", async (options) => {
    const server = await serve([THINKING_LOOP, { thinking: "Hm.", finish: "hang" }, GOOD]);
    const controller = new AbortController();
    const reading = collect(consume(server, options)(controller.signal));
    await until(() => server.requests[1]?.sentChars > 0);
    controller.abort();
    expect(await reading).toEqual({ text: "", calls: "" });
    await until(() => server.requests[1].disconnected);
    expect(server.requests).toHaveLength(2);
  });

  test("it climbs the whole ladder, then throws", async () => {
    const server = await serve(() => LOOP, [LOOP]);
    await expect(collect(consume(server, { fallbackModel: "spare", buffer: true })())).rejects.toBeInstanceOf(
      LoopError,
    );
    const rungs = server.requests.map((request) => `${request.model} ${/first|Several|Earlier/.exec(sent(request))}`);
    expect(rungs).toEqual(["main null", "main null", "main first", "main Earlier", "spare null"]);
    expect(server.requests.map(({ body }) => body.messages.length)).toEqual([1, 1, 1, 1, 1]);
  });

  test("a loop at the output limit and a stall are asked again, unseen when buffered", async () => {
    const atLimit = { text: "1. A spare fuse\n".repeat(40), finish: "length" };
    const server = await serve([atLimit, { text: WRITTEN_CALL }, { ...GOOD, tools: [save("x")] }]);
    expect(await collect(consume(server, { buffer: true })())).toEqual({ text: GOOD.text, calls: '{"content":"x"}' });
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

test.each([
  ["text", LOOP, { takeBack: true }],
  ["thinking", THINKING_LOOP, {}],
])("ai-sdk: looped %s stays out of later steps, and a note joins the tool's result", async (_what, loop, options) => {
  const { provider, requests } = await serve([loop, { tools: [save("a")] }, {}, GOOD]);
  const model = guarded({ provider }, options);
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
  const stream = await guardChat(client, { buffer: true }).create({ model: "main", messages: history, stream: true });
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

describe("ai-sdk", () => {
  const tools = { save: tool({ inputSchema: jsonSchema(parameters) }) };
  const timeout = { firstChunkMs: 800, chunkMs: 800 };
  const slow = { chunk: 1, delayMs: 25 };
  const typesOf = async ({ fullStream }) => (await Array.fromAsync(fullStream)).map(({ type }) => type);

  test("a healthy reply's parts are those of the bare model", async () => {
    const reply = { thinking: "Look.", text: `\n\n${PREFIX}`, tools: [save("a"), save("b")], chunk: 2 };
    const partsOf = async (modelOf) => {
      const { stream } = await modelOf(await serve([reply])).doStream({ prompt: [] });
      const parts = await Array.fromAsync(stream);
      const isInput = ({ type }) => type.startsWith("tool-input");
      return [parts.filter(isInput), parts.filter((part) => !isInput(part))];
    };
    expect(await partsOf(guarded)).toEqual(await partsOf(({ provider }) => provider("main")));
  });

  test.each([
    ["a call", {}, {}],
    ["a call after text", { text: "Saving." }, {}],
    ["a buffered reply", { text: "Saving." }, { buffer: true }],
  ])("the chunk timeouts spare %s that takes longer than they allow", async (_what, lead, options) => {
    const model = guarded(await serve([{ ...lead, tools: [save(PREFIX.slice(0, 30))], ...slow }]), options);
    expect(await typesOf(streamText({ model, messages, tools, timeout }))).toContain("tool-call");
  });

  test("a stream that falls silent still times out, and a held one does by stepMs", async () => {
    for (const [options, limit] of [
      [{}, timeout],
      [{ buffer: true }, { stepMs: 300 }],
    ]) {
      const server = await serve([{ tools: [save("a")], finish: "hang" }]);
      const types = await typesOf(
        streamText({ model: guarded(server, options), messages, tools, timeout: limit, onError() {} }),
      );
      expect([types.includes("tool-call"), types.some((type) => /abort|error/.test(type))]).toEqual([false, true]);
      await until(() => server.requests[0].disconnected);
    }
  });

  test("structured output is one reply, and spared by the chunk timeouts", async () => {
    const answer = { content: PREFIX.slice(0, 30) };
    const server = await serve([
      { ...LOOP, text: `{"content":"${LOOP_TEXT}` },
      { text: JSON.stringify(answer), ...slow },
    ]);
    const output = Output.object({ schema: jsonSchema(parameters) });
    expect(await streamText({ model: guarded(server), messages, output, timeout }).output).toEqual(answer);
  });

  test("a UI stream stays well formed over retries", async () => {
    const server = await serve([THINKING_LOOP, { tools: [save(LOOP_TEXT)], chunk: 400 }, GOOD]);
    const stream = streamText({ model: guarded(server), messages, tools }).toUIMessageStream();
    const message = (await Array.fromAsync(readUIMessageStream({ stream, terminateOnError: true }))).at(-1);
    expect(message.parts.slice(-2)).toMatchObject([{ kind: RETRY_MARK }, { text: GOOD.text }]);
    const next = await serve([GOOD]);
    const history = [...messages, ...(await convertToModelMessages([message])), ...messages];
    await streamText({ model: guarded(next), messages: history }).text;
    expect(next.requests[0].body.messages[1]).toEqual({ role: "assistant", content: GOOD.text });
  });

  test.each([
    ["an image", { type: "file", mediaType: "image/png", data: { type: "data", data: "AAAA" } }],
    [
      "a call that the provider ran",
      { type: "tool-call", toolCallId: "1", toolName: "x", input: "{}", providerExecuted: true },
    ],
  ])("%s is no empty reply", async (_what, part) => {
    const usage = { inputTokens: {}, outputTokens: {} };
    const inner = new MockLanguageModelV4({
      doGenerate: { content: [part], finishReason: { unified: "stop" }, usage },
    });
    const result = await wrapLanguageModel({ model: inner, middleware: guardMiddleware() }).doGenerate({ prompt: [] });
    expect([result.content, inner.doGenerateCalls.length]).toEqual([[part], 1]);
  });

  test("text after a call keeps its place, and that reply is not retried", async () => {
    const call = { type: "tool-call", toolCallId: "1", toolName: "save", input: "{}" };
    const texts = [PREFIX, LOOP_TEXT].map((delta) => ({ type: "text-delta", id: "a", delta }));
    const inner = new MockLanguageModelV4({
      doStream: async () => ({ stream: ReadableStream.from([call, ...texts]) }),
    });
    const model = wrapLanguageModel({ model: inner, middleware: guardMiddleware({ takeBack: true }) });
    const reader = (await model.doStream({ prompt: [] })).stream.getReader();
    expect([(await reader.read()).value, (await reader.read()).value]).toEqual([call, texts[0]]);
    await expect(reader.read()).rejects.toBeInstanceOf(LoopError);
    expect(inner.doStreamCalls).toHaveLength(1);
  });

  test("a timeout in the second look does not cost generateText its answer", async () => {
    const server = await serveMessages((n) => (n ? new Promise(() => {}) : { content: WRITTEN_CALL }));
    const { text } = await generateText({ model: guarded(server), messages, tools, timeout: 1000 });
    expect([text, server.bodies.length]).toEqual([WRITTEN_CALL, 2]);
  });

  test("a failing edit gets notes and a stop at the steps where Pi does so", async () => {
    const edit = callTo("edit", { path: "a", oldText: "x", newText: "y" });
    const server = await serveMessages(() => ({ tool_calls: [edit] }));
    const execute = () => Promise.reject(new Error("Not found"));
    const call = { messages, tools: { edit: { ...tools.save, execute } }, stopWhen: stepCountIs(12) };
    await expect(generateText({ ...call, model: guarded(server) })).rejects.toThrow("kept repeating edit a");
    const noted = server.bodies.flatMap((body, n) => (JSON.stringify(body).includes("Read the file") ? n : []));
    expect([noted, server.bodies.length]).toEqual([[6, 7, 9], 10]);
    for (const options of [{ toolLoops: false }, { exemptTools: ["edit"] }])
      expect((await generateText({ ...call, model: guarded(server, options) })).steps).toHaveLength(12);
  });
});

describe("openai", () => {
  const params = { model: "main", messages };

  test("onRetry is called in order with the stream, so it takes text back unless takeBack is false", async () => {
    let text = "";
    const onRetry = () => {
      text = "";
    };
    const stream = await guardChat((await serve([LOOP, GOOD])).client, { onRetry }).create({ ...params, stream: true });
    for await (const { choices } of stream) text += choices[0]?.delta.content ?? "";
    expect(text).toBe(GOOD.text);
    const logging = CONSUMERS.openai(await serve([LOOP, GOOD]), { onRetry, takeBack: false });
    await expect(collect(logging())).rejects.toBeInstanceOf(LoopError);
  });

  test("the stream helper gives one completion after a retry, and never two replies joined", async () => {
    const { client } = await serve([THINKING_LOOP, { ...GOOD, tools: [save("a")] }, LOOP, GOOD]);
    const chat = guardChat(client, { takeBack: true });
    const [{ message }] = (await chat.stream(params).finalChatCompletion()).choices;
    expect([message.content, message.tool_calls.length]).toEqual([GOOD.text, 1]);
    await expect(chat.stream(params).finalContent()).rejects.toMatchObject({ cause: expect.any(LoopError) });
  });

  test("the chunks of all attempts have one id, and withResponse, tee and toReadableStream work", async () => {
    const ids = ["a", "b"];
    const { client } = await serve([THINKING_LOOP, GOOD]);
    const renaming = client.withOptions({
      async fetch(...request) {
        const [id, response] = [ids.shift(), await fetch(...request)];
        const rename = new TransformStream({
          transform: (text, out) => out.enqueue(text.replaceAll('"mock"', `"${id}"`)),
        });
        const body = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(rename);
        return new Response(body.pipeThrough(new TextEncoderStream()), response);
      },
    });
    const { data, response } = await guardChat(renaming)
      .create({ ...params, stream: true })
      .withResponse();
    const [left, right] = data.tee();
    expect(await ChatCompletionStream.fromReadableStream(left.toReadableStream()).finalContent()).toBe(GOOD.text);
    expect([response.status, ...new Set((await Array.fromAsync(right)).map(({ id }) => id))]).toEqual([200, "a"]);
  });

  test.each([
    ["the controller", (stream) => stream.controller.abort()],
    ["leaving the loop", () => "break"],
  ])("%s closes the connection of a retry", async (_how, stop) => {
    const { client, requests } = await serve([THINKING_LOOP, { text: PREFIX, finish: "hang" }]);
    const stream = await guardChat(client).create({ ...params, stream: true });
    for await (const { choices } of stream) if (choices[0].delta.content && stop(stream)) break;
    await until(() => requests[1].disconnected);
    expect(requests).toHaveLength(2);
  });

  test("the stream helper reports an abort as one", async () => {
    const { client } = await serve([THINKING_LOOP, { text: PREFIX, finish: "hang" }]);
    const stream = guardChat(client).stream(params);
    await expect(stream.on("content", () => stream.abort()).done()).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);
  });

  test("parse gets the retry alone, with its request id and the usage of both", async () => {
    const { client } = await serveMessages((n) => ({ content: n ? '{"content":"a"}' : LOOP_TEXT }));
    const response_format = { type: "json_schema", json_schema: { name: "answer", schema: parameters } };
    const { choices, usage, _request_id } = await guardChat(client).parse({ ...params, response_format });
    expect([choices[0].message.parsed, usage.total_tokens, _request_id]).toEqual([{ content: "a" }, 22, "request-2"]);
  });

  test("text in a list of parts is watched too", async () => {
    const { client } = await serveMessages((n) => ({ content: [{ type: "text", text: n ? GOOD.text : LOOP_TEXT }] }));
    expect((await guardChat(client).create(params)).choices[0].message.content[0].text).toBe(GOOD.text);
  });

  test("streamed structured output is held", async () => {
    const { client } = await serve([LOOP, { text: "{}" }]);
    const stream = guardChat(client).stream({ ...params, response_format: { type: "json_object" } });
    expect(await stream.finalContent()).toBe("{}");
  });

  test.each([
    { images: [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }] },
    { content: [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }] },
    { tool_calls: [{ id: "1", type: "function", function: { name: "save", arguments: { content: "a" } } }] },
    { audio: { id: "1", data: "AAAA" } },
    { refusal: "I cannot help with that." },
  ])("%o is no empty reply", async (message) => {
    const { client, bodies } = await serveMessages(() => message);
    expect((await guardChat(client).create(params)).choices[0].message).toMatchObject(message);
    const [chunk] = await Array.fromAsync(await guardChat(client).create({ ...params, stream: true }));
    expect(chunk.choices[0].delta).toMatchObject(message);
    expect(bodies).toHaveLength(2);
  });

  test.each([false, true])("runTools runs no call of a looped reply, with stream: %s", async (stream) => {
    const calls = (content) => ({ tool_calls: [{ ...callTo("save", { content }), index: 0 }] });
    const { client } = await serveMessages((n) => [calls(LOOP_TEXT), calls("a"), { content: GOOD.text }][n]);
    const saved = [];
    const runner = guardChat(client).runTools({
      ...params,
      stream,
      tools: [runnable("save", (args) => saved.push(args))],
    });
    expect([await runner.finalContent(), saved]).toEqual([GOOD.text, ['{"content":"a"}']]);
  });

  test("a second look never makes a call run again", async () => {
    const { client } = await serveMessages((n) => (n % 2 ? {} : { tool_calls: [callTo("send", { invoice: n })] }));
    let times = 0;
    await guardChat(client)
      .runTools({ ...params, tools: [runnable("send", () => ++times)] })
      .done();
    expect(times).toBe(1);
  });

  test("the calls of one reply are one step of a tool loop", async () => {
    const { client, bodies } = await serveMessages(() => ({ content: GOOD.text }));
    const calls = Array.from({ length: 12 }, (_, n) => ({ ...callTo("read", { path: "a" }), id: `${n}` }));
    const step = (tool_calls) => [
      { role: "assistant", tool_calls },
      ...tool_calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: PREFIX })),
    ];
    const ask = (history) => guardChat(client).create({ ...params, messages: [...messages, ...history] });
    await ask(step(calls));
    expect(bodies[0].messages.at(-1).content).toContain("[repetition-guard]");
    const apart = calls.flatMap((call) => step([call]));
    await expect(ask(apart)).rejects.toBeInstanceOf(LoopError);
    expect((await ask([...apart, ...messages])).choices[0].message.content).toBe(GOOD.text);
  });
});
