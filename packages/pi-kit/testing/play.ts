import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import type { Json, ModelRequest, Reply } from "./script.ts";
import type { Call } from "./transports.ts";
import type { Block, Wire } from "./wires/wire.ts";

export function blocksOf(reply: Reply, requestNumber: number): Block[] {
  const prose = (["thinking", "text"] as const).map((kind) => ({ kind, data: reply[kind] ?? "" }));
  const tools = (reply.tools ?? []).map(({ name, args, cutAt }, toolIndex) => {
    const data = (typeof args === "string" ? args : JSON.stringify(args)).slice(0, cutAt);
    return { kind: "tool" as const, data, name, toolIndex, cut: cutAt !== undefined };
  });
  // Nine letters and digits, as Mistral wants.
  const idOf = (index: number) => `call${String(requestNumber).padStart(3, "0")}n${index}`;
  return [...prose.filter(({ data }) => data), ...tools].map((block, index) => ({ ...block, index, id: idOf(index) }));
}

/** Streams one reply, and notes on `request` how far it got. */
export async function play(wire: Wire, reply: Reply, number: number, request: ModelRequest, call: Call) {
  const { chunk = 16, delayMs = 0, waitMs = 0, finish = reply.tools?.length ? "tool_calls" : "stop" } = reply;
  const blocks = blocksOf(reply, number);
  request.totalChars = blocks.reduce((sum, block) => sum + block.data.length, 0);
  const usage = { input: 100, output: Math.ceil(request.totalChars / 4), ...reply.usage };
  const exchange = { number, body: request.body, usage };
  const unfinished = reply.streamError || ["drop", "eof", "hang"].includes(finish);
  const send = (events: Json[] = []) => request.disconnected || events.forEach(call.send);
  let done = false;
  call.onClose(() => {
    request.disconnected = !done;
  });

  await sleep(waitMs, undefined, { ref: false });
  send(wire.start?.(exchange));
  for (const block of blocks) {
    send(wire.open?.(block, exchange));
    for (let at = 0; at < block.data.length; at += chunk) {
      if (request.disconnected) return;
      const piece = block.data.slice(at, at + chunk);
      send(wire.delta(block, piece));
      request.sentChars += piece.length;
      await (delayMs ? sleep(delayMs) : tick());
    }
    if (!unfinished || block !== blocks.at(-1)) send(wire.close?.(block, exchange));
  }
  if (finish === "hang") return;
  done = true;
  if (finish === "drop") return sleep(100).then(call.drop);
  if (reply.streamError) send([reply.streamError]);
  else if (finish !== "eof") send(wire.end(finish, exchange));
  call.end();
}
