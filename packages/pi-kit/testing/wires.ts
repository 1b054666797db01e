// biome-ignore lint/suspicious/noExplicitAny: tests reach freely into whatever Pi sent
export type Json = any;

/** One scripted response. Thinking, text and tools are streamed in that order. */
export interface Reply {
  thinking?: string;
  text?: string;
  /** `args` is an object or raw JSON text; `cutAt` keeps only that many characters of it. */
  tools?: { name: string; args: object | string; cutAt?: number }[];
  /** `drop` resets the socket, `eof` closes it with no reason, `hang` leaves it open. */
  finish?: "stop" | "tool_calls" | "length" | "drop" | "eof" | "hang";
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

export interface Usage {
  input: number;
  output: number;
}

export type Block =
  | { kind: "thinking" | "text"; data: string }
  | { kind: "tool"; data: string; name: string; id: string; toolIndex: number };

/** Turns the stages of a reply into one provider's server-sent events. */
export interface Wire {
  api: string;
  start(model: string, usage: Usage): string;
  open(block: Block, index: number): string;
  delta(block: Block, index: number, piece: string): string;
  close(block: Block, index: number): string;
  end(finish: string, usage: Usage): string;
}

const data = (value: object) => `data: ${JSON.stringify(value)}\n\n`;
const choice = (delta: object, finish_reason: string | null = null) =>
  data({ id: "mock", choices: [{ index: 0, delta, finish_reason }] });
const event = (type: string, fields?: object) => `event: ${type}\n${data({ type, ...fields })}`;

const openai: Wire = {
  api: "openai-completions",
  start: () => choice({ role: "assistant" }),
  open(block) {
    if (block.kind !== "tool") return "";
    const { toolIndex: index, id, name } = block;
    return choice({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] });
  },
  delta(block, _index, piece) {
    if (block.kind === "tool")
      return choice({ tool_calls: [{ index: block.toolIndex, function: { arguments: piece } }] });
    return choice(block.kind === "text" ? { content: piece } : { reasoning_content: piece });
  },
  close: () => "",
  end(finish, { input, output }) {
    const usage = { prompt_tokens: input, completion_tokens: output };
    return `${choice({}, finish)}${data({ id: "mock", choices: [], usage })}data: [DONE]\n\n`;
  },
};

const STOP_REASONS: Record<string, string> = { stop: "end_turn", tool_calls: "tool_use", length: "max_tokens" };

const anthropic: Wire = {
  api: "anthropic-messages",
  start: (model, { input }) =>
    event("message_start", {
      message: { id: "mock", role: "assistant", model, content: [], usage: { input_tokens: input, output_tokens: 0 } },
    }),
  open: (block, index) =>
    event("content_block_start", {
      index,
      content_block:
        block.kind === "tool"
          ? { type: "tool_use", id: block.id, name: block.name, input: {} }
          : { type: block.kind, [block.kind]: "" },
    }),
  delta: ({ kind }, index, piece) =>
    event("content_block_delta", {
      index,
      delta:
        kind === "tool" ? { type: "input_json_delta", partial_json: piece } : { type: `${kind}_delta`, [kind]: piece },
    }),
  close(block, index) {
    // The signature holds the length, so a test can tell whether signed thinking was altered.
    const delta = { type: "signature_delta", signature: `signed-${block.data.length}` };
    const signature = block.kind === "thinking" ? event("content_block_delta", { index, delta }) : "";
    return signature + event("content_block_stop", { index });
  },
  end: (finish, { output }) =>
    event("message_delta", { delta: { stop_reason: STOP_REASONS[finish] }, usage: { output_tokens: output } }) +
    event("message_stop"),
};

export const WIRES = { openai, anthropic };
