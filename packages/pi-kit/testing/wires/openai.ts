// Chat completions with its dialects, and the Responses API.
import { type Block, type Exchange, signatureOf, stopReason, type Wire } from "./wire.ts";

const choice = (delta: object, finish_reason: string | null = null) => ({
  id: "mock",
  choices: [{ index: 0, delta, finish_reason }],
});

const chatWire = (thinkingDelta: (piece: string) => object): Wire => ({
  start: () => [choice({ role: "assistant" })],
  open: ({ kind, toolIndex: index, id, name }) =>
    kind === "tool"
      ? [choice({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] })]
      : [],
  delta({ kind, toolIndex: index }, piece) {
    if (kind === "tool") return [choice({ tool_calls: [{ index, function: { arguments: piece } }] })];
    return [choice(kind === "text" ? { content: piece } : thinkingDelta(piece))];
  },
  end: (finish, { usage }) => [
    choice({}, finish),
    { id: "mock", choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } },
    "[DONE]",
  ],
});

export const chat = chatWire((piece) => ({ reasoning_content: piece }));

export const mistral = chatWire((text) => ({ content: [{ type: "thinking", thinking: [{ type: "text", text }] }] }));

const reasoningDetails = (fields: object) => [{ type: "reasoning.text", index: 0, ...fields }];

export const openrouter: Wire = {
  ...chatWire((text) => ({ reasoning: text, reasoning_details: reasoningDetails({ text }) })),
  close: ({ kind, data }) =>
    kind === "thinking" ? [choice({ reasoning_details: reasoningDetails({ signature: signatureOf(data) }) })] : [],
};

export const itemId = ({ kind, id }: Block) => `${{ thinking: "rs", text: "msg", tool: "fc" }[kind]}_${id}`;

function item(block: Block, { body }: Exchange, done: boolean) {
  const { kind, data, name } = block;
  const id = itemId(block);
  const status = done ? (block.cut ? "incomplete" : "completed") : "in_progress";
  if (kind === "tool")
    return { type: "function_call", id, call_id: block.id, name, status, arguments: done ? data : "" };
  if (kind === "text") {
    return {
      type: "message",
      id,
      role: "assistant",
      status,
      content: done ? [{ type: "output_text", text: data }] : [],
    };
  }
  const summary = done && body.reasoning?.summary ? [{ type: "summary_text", text: data }] : [];
  // OpenAI sends encrypted_content unasked when `store` is false.
  return { type: "reasoning", id, summary, encrypted_content: done ? `enc_${id}` : undefined };
}

const DELTA_NAMES = { thinking: "reasoning_summary_text", text: "output_text", tool: "function_call_arguments" };

export const responses: Wire = {
  start: ({ number }) => [{ type: "response.created", response: { id: `resp_${number}` } }],
  open: (block, exchange) => [
    { type: "response.output_item.added", output_index: block.index, item: item(block, exchange, false) },
  ],
  delta: ({ kind, index }, delta) => [{ type: `response.${DELTA_NAMES[kind]}.delta`, output_index: index, delta }],
  close: (block, exchange) => [
    { type: "response.output_item.done", output_index: block.index, item: item(block, exchange, true) },
  ],
  end(finish, { number, usage: { input, output } }) {
    const reason = stopReason(finish, "", "", "max_output_tokens");
    const status = reason ? "incomplete" : "completed";
    const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
    const response = { id: `resp_${number}`, status, incomplete_details: reason ? { reason } : undefined, usage };
    return [{ type: `response.${status}`, response }];
  },
};
