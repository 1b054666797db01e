import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { foldMessages } from "@pi-guards/pi-kit";

export const ADVISORY_TYPE = "advisor-guard:advisory";

export const isAdvisoryText = (text: string) => text.startsWith('<advisory severity="');
const isAdvisory = (message: AgentMessage) => message.role === "custom" && message.customType === ADVISORY_TYPE;

/** Returns nothing if there is no advisory. */
export const foldAdvisories = (messages: readonly AgentMessage[]) =>
  messages.some(isAdvisory) ? foldMessages(messages, isAdvisory) : undefined;
