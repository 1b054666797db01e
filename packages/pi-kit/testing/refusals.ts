// What real providers refuse. Each rule is modelled on the public source beside it, not on a live provider.
import { hash } from "node:crypto";
import type { Json, ModelRequest } from "./script.ts";
import type { Target } from "./targets.ts";
import { itemId } from "./wires/openai.ts";
import { type Block, signatureOf } from "./wires/wire.ts";

/** Names the conversation before a reply, whatever its cache marks. */
function prefixOf({ system, tools, toolConfig }: Json, messages: Json[]): string {
  const plain = JSON.stringify([system, tools, toolConfig, messages], (key, value) => {
    if (key === "cache_control") return undefined;
    if (key === "content" && typeof value === "string") return [{ type: "text", text: value }];
    return Array.isArray(value) ? value.filter((part) => !part?.cachePoint) : value;
  });
  return hash("sha1", plain);
}

/** Remembers what the server sent, and judges later requests by it. */
export function createRefusals(target: Target | undefined) {
  const followers = new Map<string, string>();
  const prefixesByThinking = new Map<string, string[]>();

  type Rule = (request: Pick<ModelRequest, "headers" | "body">) => string | false | undefined;
  const rules: Rule[] = [
    // earendil-works/pi#9290, #9326
    ({ headers }) =>
      target === "opencode" &&
      !headers["x-opencode-session"] &&
      "MissingSessionID: Request is missing x-opencode-session",
    // earendil-works/pi#838, #3634. That the follower must keep its id is inferred from #1878.
    ({ body: { input } }) => {
      const isLone = ({ type, id }: Json, at: number) =>
        type === "reasoning" && (!followers.has(id) || input[at + 1]?.id !== followers.get(id));
      const lone = Array.isArray(input) && input.find(isLone);
      return lone && `Item '${lone.id}' of type 'reasoning' was provided without its required following item.`;
    },
    // pydantic/pydantic-ai#7989: Claude 5.1 and later bind thinking to the conversation before it.
    ({ body }) => {
      const mayDrop = (body.thinking ?? body.additionalModelRequestFields?.thinking)?.block_binding;
      for (const [at, { content }] of (body.messages ?? []).entries()) {
        for (const part of Array.isArray(content) ? content : []) {
          const { signature, text = part.thinking } = part.reasoningContent?.reasoningText ?? {
            signature: part.signature,
          };
          if (!signature) continue;
          const prefixes = prefixesByThinking.get(text);
          if (!prefixes || signature !== signatureOf(text)) return "Invalid signature in thinking block";
          if (mayDrop || prefixes.includes(prefixOf(body, body.messages.slice(0, at)))) continue;
          return "Invalid signature in thinking block: bound to a different conversation";
        }
      }
      return false;
    },
    // ai.google.dev/gemini-api/docs/thought-signatures
    ({ body }) =>
      body.contents?.some(({ parts }: Json) =>
        parts.some((part: Json) => part.functionCall && !part.thoughtSignature),
      ) && "Function call is missing a thought_signature",
    // api-docs.deepseek.com/guides/thinking_mode
    ({ body }) =>
      target === "deepseek" &&
      body.thinking?.type === "enabled" &&
      body.messages.some((message: Json) => message.role === "assistant" && message.reasoning_content === undefined) &&
      "Missing reasoning_content",
  ];

  return {
    faultsOf: (request: Parameters<Rule>[0]) => rules.flatMap((rule) => rule(request) || []),
    remember(body: Json, blocks: Block[]): void {
      const [thinking, follower] = blocks;
      if (thinking?.kind !== "thinking") return;
      if (follower) followers.set(itemId(thinking), itemId(follower));
      const known = prefixesByThinking.get(thinking.data) ?? [];
      prefixesByThinking.set(thinking.data, [...known, prefixOf(body, body.messages)]);
    },
  };
}
