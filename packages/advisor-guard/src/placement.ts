import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { blocksOf } from "./text.ts";

export const ADVISORY_TYPE = "advisor-guard:advisory";

export const isAdvisoryText = (text: string) => text.startsWith('<advisory severity="');
const isAdvisory = (message: AgentMessage) => message.role === "custom" && message.customType === ADVISORY_TYPE;

/**
 * Moves each stored advisory into the tool result or user message before it. Pi would send it as a user message, and
 * strict chat templates refuse one after either. Returns nothing if there is no advisory.
 */
export function foldAdvisories(messages: readonly AgentMessage[]): AgentMessage[] | undefined {
  if (!messages.some(isAdvisory)) return undefined;
  const folded: AgentMessage[] = [];
  for (const message of messages) {
    const at = isAdvisory(message) ? folded.findLastIndex(({ role }) => role !== "custom") : -1;
    const host = folded[at];
    if (message.role === "custom" && (host?.role === "toolResult" || host?.role === "user")) {
      folded[at] = { ...host, content: [...blocksOf(host.content), ...blocksOf(message.content)] };
    } else folded.push(message);
  }
  return folded;
}
