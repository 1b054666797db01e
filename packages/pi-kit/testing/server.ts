import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import { type Block, type Json, type Reply, WIRES, type Wire } from "./wires.ts";

export interface ModelRequest {
  model: string;
  body: Json;
  sentChars: number;
  totalChars: number;
  /** Whether the client closed the connection before the reply ended. */
  disconnected: boolean;
}

/** One reply per request, or a function of the request and its number. No reply gives HTTP 400. */
type Script = Reply[] | ((request: ModelRequest, n: number) => Reply | undefined | Promise<Reply | undefined>);
/** Other keys go into the model's models.json entry. */
type ModelSpec = { script: Script; api?: keyof typeof WIRES; [key: string]: unknown };
/** Served as `mock/<id>`. Pi starts on the first. */
export type Models = Record<string, Script | ModelSpec>;

export interface ScriptedServer {
  url: string;
  requests: ModelRequest[];
  /** The models.json that points Pi at this server. */
  modelsJson: Json;
  close(): Promise<void>;
}

const specOf = (model: Script | ModelSpec): ModelSpec => ("script" in model ? model : { script: model });

function blocksOf(reply: Reply, requestNumber: number): Block[] {
  const prose = (["thinking", "text"] as const).map((kind) => ({ kind, data: reply[kind] ?? "" }));
  const tools = (reply.tools ?? []).map(({ name, args, cutAt }, toolIndex) => {
    const data = (typeof args === "string" ? args : JSON.stringify(args)).slice(0, cutAt);
    return { kind: "tool" as const, data, name, toolIndex, id: `call_${requestNumber}_${toolIndex}` };
  });
  return [...prose.filter(({ data }) => data), ...tools];
}

async function streamReply(response: ServerResponse, wire: Wire, reply: Reply, request: ModelRequest, blocks: Block[]) {
  const { chunk = 16, delayMs = 0, waitMs = 0, finish = reply.tools?.length ? "tool_calls" : "stop" } = reply;
  request.totalChars = blocks.reduce((sum, block) => sum + block.data.length, 0);
  const usage = { input: 100, output: Math.ceil(request.totalChars / 4), ...reply.usage };
  const unfinished = ["drop", "eof", "hang"].includes(finish);
  let done = false;
  response.on("close", () => {
    request.disconnected = !done;
  });

  await sleep(waitMs, undefined, { ref: false });
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(wire.start(request.model, usage));
  for (const [index, block] of blocks.entries()) {
    response.write(wire.open(block, index));
    for (let at = 0; at < block.data.length; at += chunk) {
      if (request.disconnected) return;
      const piece = block.data.slice(at, at + chunk);
      response.write(wire.delta(block, index, piece));
      request.sentChars += piece.length;
      await (delayMs ? sleep(delayMs) : tick());
    }
    if (!unfinished || index < blocks.length - 1) response.write(wire.close(block, index));
  }
  if (finish === "hang") return;
  done = true;
  // Closing the socket without the last HTTP chunk fails the response, but only after all that was sent is read.
  if (finish === "drop") await sleep(100).then(() => response.socket?.end());
  else response.end(finish === "eof" ? "" : wire.end(finish, usage));
}

/** Starts a scripted model on the loopback interface. */
export async function startServer(models: Models): Promise<ScriptedServer> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const fail = (status: number, message: string) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
    try {
      const body: Json = await json(incoming);
      const request = { model: body.model, body, sentChars: 0, totalChars: 0, disconnected: false };
      const n = requests.filter(({ model }) => model === body.model).length;
      const requestNumber = requests.push(request);
      const { script, api = "openai" } = specOf(models[body.model] ?? []);
      const reply = typeof script === "function" ? await script(request, n) : script[n];
      if (!reply) fail(400, "script exhausted");
      else if (reply.status) fail(reply.status, reply.error ?? "scripted failure");
      else await streamReply(response, WIRES[api], reply, request, blocksOf(reply, requestNumber));
    } catch (error) {
      if (response.headersSent) response.destroy();
      else fail(400, `script threw: ${error}`);
    }
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const entries = Object.entries(models).map(([id, model]) => {
    const { script: _script, api = "openai", ...rest } = specOf(model);
    const baseUrl = api === "openai" ? `${url}/v1` : url;
    return { id, api: WIRES[api].api, baseUrl, reasoning: true, contextWindow: 200_000, maxTokens: 8192, ...rest };
  });
  return {
    url,
    requests,
    modelsJson: { providers: { mock: { baseUrl: url, api: WIRES.openai.api, apiKey: "mock-key", models: entries } } },
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
