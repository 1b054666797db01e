// Anthropic's Messages API, and Bedrock's Converse.
import { signatureOf, stopReason, type Wire } from "./wire.ts";

const claudeStop = (finish: string) => stopReason(finish, "end_turn", "tool_use", "max_tokens");

const blockDelta = (index: number, delta: object) => ({ type: "content_block_delta", index, delta });

export const anthropic: Wire = {
  start({ number, body: { model }, usage: { input } }) {
    const usage = { input_tokens: input, output_tokens: 0 };
    return [{ type: "message_start", message: { id: `msg_${number}`, role: "assistant", model, content: [], usage } }];
  },
  open({ kind, id, name, index }) {
    const content_block = kind === "tool" ? { type: "tool_use", id, name, input: {} } : { type: kind, [kind]: "" };
    return [{ type: "content_block_start", index, content_block }];
  },
  delta: ({ kind, index }, piece) => [
    blockDelta(
      index,
      kind === "tool" ? { type: "input_json_delta", partial_json: piece } : { type: `${kind}_delta`, [kind]: piece },
    ),
  ],
  close: ({ kind, index, data }) => [
    ...(kind === "thinking" ? [blockDelta(index, { type: "signature_delta", signature: signatureOf(data) })] : []),
    { type: "content_block_stop", index },
  ],
  end: (finish, { usage }) => [
    { type: "message_delta", delta: { stop_reason: claudeStop(finish) }, usage: { output_tokens: usage.output } },
    { type: "message_stop" },
  ],
};

const converseDelta = (contentBlockIndex: number, delta: object) => ({
  contentBlockDelta: { contentBlockIndex, delta },
});

export const bedrock: Wire = {
  start: () => [{ messageStart: { role: "assistant" } }],
  open: ({ kind, index, id, name }) =>
    kind === "tool"
      ? [{ contentBlockStart: { contentBlockIndex: index, start: { toolUse: { toolUseId: id, name } } } }]
      : [],
  delta({ kind, index }, text) {
    const deltas = { thinking: { reasoningContent: { text } }, text: { text }, tool: { toolUse: { input: text } } };
    return [converseDelta(index, deltas[kind])];
  },
  close: ({ kind, index, data }) => [
    ...(kind === "thinking" ? [converseDelta(index, { reasoningContent: { signature: signatureOf(data) } })] : []),
    { contentBlockStop: { contentBlockIndex: index } },
  ],
  end: (finish, { usage: { input, output } }) => [
    { messageStop: { stopReason: claudeStop(finish) } },
    { metadata: { usage: { inputTokens: input, outputTokens: output, totalTokens: input + output } } },
  ],
};
