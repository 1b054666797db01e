// What a test tells the scripted model to do, and what it learns of Pi's requests.
import type { IncomingHttpHeaders } from "node:http";

// biome-ignore lint/suspicious/noExplicitAny: tests reach freely into whatever Pi sent
export type Json = any;

export interface Usage {
  input: number;
  output: number;
}

/** One scripted response. Thinking, text and tools are streamed in that order. */
export interface Reply {
  thinking?: string;
  text?: string;
  /** `args` is an object or raw JSON text; `cutAt` keeps only that many characters of it. Gemini omits a cut call. */
  tools?: { name: string; args: object | string; cutAt?: number }[];
  /**
   * `drop` resets the socket, `eof` closes it with no reason, `hang` leaves it open.
   * A word not listed here is sent as the provider's own stop reason.
   */
  finish?: "stop" | "tool_calls" | "length" | "drop" | "eof" | "hang" | (string & {});
  /** Ends the stream with this event, in the provider's own format, while the last block is still open. */
  streamError?: object;
  /** Characters per delta; 16 by default. */
  chunk?: number;
  /** Pause per delta. Without one, `sentChars` includes whatever the socket buffered. */
  delayMs?: number;
  /** Pause before the headers. */
  waitMs?: number;
  usage?: Partial<Usage>;
  /** Answer with this HTTP error instead. */
  status?: number;
  error?: string;
}

export interface ModelRequest {
  /** The key in `models` whose script answered. */
  model: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Json;
  transport: "http" | "ws";
  /** What the real provider would refuse this request for. */
  faults: string[];
  sentChars: number;
  totalChars: number;
  /** Whether the client closed the connection before the reply ended. */
  disconnected: boolean;
}

/** One reply per request, or a function of the request and its number. No reply gives HTTP 400. */
export type Script = Reply[] | ((request: ModelRequest, n: number) => Reply | undefined | Promise<Reply | undefined>);
