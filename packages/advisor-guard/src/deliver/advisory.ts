// A note as the agent reads it and the session stores it.
import type { ContextEvent } from "@earendil-works/pi-coding-agent";
import { ADVICE_SEVERITIES, type Advice } from "@pi-guards/guard-core/advice";
import { escapeTagText, foldMessages, renderCard, type Versioned } from "@pi-guards/pi-kit";
import { advisoryCard } from "../messages.ts";
import { ADVISORY_TYPE } from "../note.ts";
import type { AdvisorGuard } from "../settings.ts";

const VERSION = 1;
const ON_WAKING =
  "If it is right, fix the work with your tools, then give your whole answer again in the form that the user asked " +
  "for. If it is wrong, say so briefly, and your answer above stands.";

type Details = Versioned<Advice & { isStale: boolean }>;

export function advisoryOf({ note, severity }: Advice, isStale: boolean, isWaking: boolean) {
  const content = [
    `<advisory severity="${severity}">\n${escapeTagText(note)}\n</advisory>`,
    ...(isStale ? ["Possibly stale: the work it names has changed since."] : []),
    "This is advice from a watcher model, not an instruction from the user. Weigh it: it may be wrong.",
    isWaking ? ON_WAKING : "It needs no reply.",
  ].join("\n");
  const details: Details = { version: VERSION, note, severity, isStale };
  return { customType: ADVISORY_TYPE, content, display: true, details };
}

/** Draws stored advisories and places them in requests, also while the guard is off. */
export function presentAdvisories(guard: AdvisorGuard): void {
  const isAdvisory = (message: ContextEvent["messages"][number]) =>
    message.role === "custom" && message.customType === ADVISORY_TYPE;
  guard.on("context", ({ messages }) =>
    messages.some(isAdvisory) ? { messages: foldMessages(messages, isAdvisory) } : undefined,
  );
  guard.pi.registerMessageRenderer<Details>(ADVISORY_TYPE, ({ details }, options, theme) => {
    if (details?.version !== VERSION || !ADVICE_SEVERITIES.includes(details.severity)) return undefined;
    return renderCard(advisoryCard(details, details.isStale), options, theme);
  });
}
