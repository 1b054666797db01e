// A model copies its own calls, so a retry takes their copies out of its context.
import type { ContextEditEntryDraft, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { hashText } from "@pi-guards/guard-core/internal/text/hash";
import { type CompletedToolCall, canonicalJson } from "@pi-guards/guard-core/internal/tool-loops/call";

const READING_TOOLS = ["read", "grep", "find", "ls"];
/** These change all or nothing. */
const WRITING_TOOLS = ["edit", "write"];
const MAX_STEPS = 256;

const changedNothing = ({ name, isError, refused }: CompletedToolCall) =>
  refused || READING_TOOLS.includes(name) || (isError && WRITING_TOOLS.includes(name));

/** Remembers the latest steps, for as long as none of them can have changed anything. */
export function trackIdleSteps() {
  let steps: { key: number; entryIds: string[] }[] = [];

  return {
    /** Call at the end of every step, with the calls that were judged in it. */
    add(calls: readonly CompletedToolCall[], { messageEntryId, toolResultEntryIds }: TurnEndEvent): void {
      const isIdle = calls.length > 0 && calls.length === toolResultEntryIds.length && calls.every(changedNothing);
      if (!isIdle) {
        steps = [];
        return;
      }
      const key = hashText(canonicalJson(calls.map(({ name, args, result }) => [name, args, result])));
      steps = [...steps.slice(-MAX_STEPS), { key, entryIds: [messageEntryId, ...toolResultEntryIds] }];
    },

    /** Omits each step whose calls and results the context already holds. The first stays, and so does the cache. */
    omitCopies({ context }: TurnEndEvent): ContextEditEntryDraft[] {
      const shown = new Set(context.contextEntries.flatMap((entry) => (entry.messages[0] ? entry.sourceEntry.id : [])));
      const whole = steps.filter(({ entryIds }) => entryIds.every((id) => shown.has(id)));
      const copies = whole.filter((step) => whole.find(({ key }) => key === step.key) !== step);
      return copies.flatMap(({ entryIds }) =>
        entryIds.map((targetId) => ({ type: "context_edit", targetId, replacement: null })),
      );
    },
  };
}
