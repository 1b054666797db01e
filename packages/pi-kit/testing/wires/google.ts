// Gemini's generateContent, which sends calls whole, and the Interactions API.
import { signatureOf, stopReason, type Wire } from "./wire.ts";

const candidate = (parts: object[], finishReason?: string) => ({
  candidates: [{ content: { role: "model", parts }, finishReason }],
});

export const gemini: Wire = {
  delta: ({ kind }, text) =>
    kind === "tool" ? [] : [candidate([{ text, thought: kind === "thinking" || undefined }])],
  close: ({ kind, cut, id, name, data }) =>
    kind === "tool" && !cut
      ? [candidate([{ functionCall: { id, name, args: JSON.parse(data) }, thoughtSignature: btoa(id) }])]
      : [],
  end: (finish, { usage: { input, output } }) => [
    {
      ...candidate([], stopReason(finish, "STOP", "STOP", "MAX_TOKENS")),
      usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
    },
  ],
};

const stepDelta = (index: number, delta: object) => ({ event_type: "step.delta", index, delta });

export const interactions: Wire = {
  open({ kind, index, id, name }) {
    const steps = {
      thinking: { type: "thought" },
      text: { type: "model_output" },
      tool: { type: "function_call", id, name },
    };
    return [{ event_type: "step.start", index, step: steps[kind] }];
  },
  delta({ kind, index }, piece) {
    const text = { type: "text", text: piece };
    const deltas = {
      thinking: { type: "thought_summary", content: text },
      text,
      tool: { type: "arguments_delta", arguments: piece },
    };
    return [stepDelta(index, deltas[kind])];
  },
  close: ({ kind, index, data }) => [
    ...(kind === "thinking" ? [stepDelta(index, { type: "thought_signature", signature: signatureOf(data) })] : []),
    { event_type: "step.stop", index },
  ],
  end(finish, { usage: { input, output } }) {
    const status = stopReason(finish, "completed", "requires_action", "incomplete");
    const usage = { total_input_tokens: input, total_output_tokens: output, total_tokens: input + output };
    return [{ event_type: "interaction.completed", interaction: { status, usage } }];
  },
};
