import { stopReason, type Wire } from "./wire.ts";

const KINDS = { thinking: "thinking", text: "text", tool: "toolcall" };
const NO_CACHE = { cacheRead: 0, cacheWrite: 0 };

export const piMessages: Wire = {
  start: () => [{ type: "start" }],
  open: ({ kind, index, id, name }) => [{ type: `${KINDS[kind]}_start`, contentIndex: index, id, toolName: name }],
  delta: ({ kind, index }, delta) => [{ type: `${KINDS[kind]}_delta`, contentIndex: index, delta }],
  close({ kind, index, data, cut }) {
    const toolCall = kind === "tool" ? { arguments: cut ? {} : JSON.parse(data) } : undefined;
    return [{ type: `${KINDS[kind]}_end`, contentIndex: index, content: data, toolCall }];
  },
  end(finish, { usage: { input, output } }) {
    const cost = { input: 0, output: 0, ...NO_CACHE, total: 0 };
    const usage = { input, output, ...NO_CACHE, totalTokens: input + output, cost };
    return [{ type: "done", reason: stopReason(finish, "stop", "toolUse", "length"), usage }];
  },
};
