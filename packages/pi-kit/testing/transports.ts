// Carries requests in and events out: server-sent events, AWS event streams over HTTP/2, and WebSockets.
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createHttp2Server } from "node:http2";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import { WebSocketServer } from "ws";
import type { Json } from "./script.ts";

/** One request, and the way back to its client. */
export interface Call {
  url: string;
  headers: IncomingHttpHeaders;
  body: Json;
  transport: "http" | "ws";
  send(event: Json): void;
  end(): void;
  /** Fails the response, after all that was sent is read. */
  drop(): void;
  fail(status: number, message: string): void;
  onClose(listener: () => void): void;
}

const sse = (event: Json) =>
  `${event.type ? `event: ${event.type}\n` : ""}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;

function awsFrame(event: Json): Buffer {
  const [type = ""] = Object.keys(event);
  const uint32 = (n: number) => Buffer.from([n >>> 24, n >>> 16, n >>> 8, n]);
  const sealed = (...parts: Buffer[]) => Buffer.concat([...parts, uint32(zlib.crc32(Buffer.concat(parts)))]);
  const header = ([name, value]: [string, string]) =>
    Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]);
  const fields = { ":event-type": type, ":content-type": "application/json", ":message-type": "event" };
  const headers = Buffer.concat(Object.entries(fields).map(header));
  const body = Buffer.from(JSON.stringify(event[type]));
  return sealed(sealed(uint32(headers.length + body.length + 16), uint32(headers.length)), headers, body);
}

/** Listens on the loopback interface. */
export async function listen({ aws }: { aws: boolean }, answer: (call: Call) => Promise<void>) {
  const sockets: Socket[] = [];

  async function onRequest(incoming: IncomingMessage, response: ServerResponse) {
    const { url = "", headers } = incoming;
    let body: Json;
    try {
      const bytes = await buffer(incoming);
      body = JSON.parse(String(headers["content-encoding"] === "zstd" ? zlib.zstdDecompressSync(bytes) : bytes));
    } catch {
      response.writeHead(400).end();
      return;
    }
    response.setHeader("content-type", aws ? "application/vnd.amazon.eventstream" : "text/event-stream");
    await answer({
      url,
      headers,
      body,
      transport: "http",
      send: (event) => response.write(aws ? awsFrame(event) : sse(event)),
      end: () => response.end(),
      drop: () => (aws ? sockets.at(-1)?.destroy() : response.socket?.end()),
      fail(status, message) {
        if (response.headersSent) return void response.destroy();
        response.writeHead(status, { "content-type": "application/json", "x-amzn-errortype": "ValidationException" });
        response.end(JSON.stringify({ message, error: { message } }));
      },
      onClose: (listener) => response.on("close", listener),
    });
  }

  // HTTP/2's compatibility API has all that onRequest uses. A slow Pi may still be reading long after the last write.
  const server = aws ? createHttp2Server(onRequest as never) : createServer({ keepAliveTimeout: 0 }, onRequest);
  server.on("connection", (socket: Socket) => sockets.push(socket));
  const webSockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (incoming: IncomingMessage, socket: Socket, head: Buffer) =>
    webSockets.handleUpgrade(incoming, socket, head, (client) => {
      const { url = "", headers } = incoming;
      const send = (event: Json) => client.send(JSON.stringify(event));
      client.setMaxListeners(0).on("error", () => {});
      client.on("message", (data) =>
        answer({
          url,
          headers,
          body: JSON.parse(String(data)),
          transport: "ws",
          send,
          end() {},
          drop: () => client.terminate(),
          fail: (_status, message) => send({ type: "error", message }),
          onClose: (listener) => client.on("close", listener),
        }),
      );
    }),
  );

  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise<void>((closed) => {
        server.close(() => closed());
        for (const socket of sockets) socket.destroy();
      }),
  };
}
