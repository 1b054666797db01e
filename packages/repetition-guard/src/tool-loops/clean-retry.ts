// A model copies its own calls, so a retry takes their copies out of its context.
import type { ContextEditEntryDraft, ExtensionContext, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { hashText } from "@pi-guards/guard-core/internal/text/hash";
import { type CompletedToolCall, canonicalJson } from "@pi-guards/guard-core/internal/tool-loops/call";

const READING_TOOLS = ["read", "grep", "find", "ls"];
/** These change all or nothing. */
const WRITING_TOOLS = ["edit", "write"];
const MAX_STEPS = 256;

const changedNothing = ({ name, isError, refused }: CompletedToolCall) =>
  refused || READING_TOOLS.includes(name) || (isError && WRITING_TOOLS.includes(name));

/** The session entries of the latest reply and of its results. */
function latestStepIds({ sessionManager }: ExtensionContext): string[] {
  const ids: string[] = [];
  for (let entry = sessionManager.getLeafEntry(); entry; entry = sessionManager.getEntry(entry.parentId ?? "")) {
    const role = entry.type === "message" && entry.message.role;
    if (role === "toolResult") ids.push(entry.id);
    if (role === "assistant") return [entry.id, ...ids];
  }
  return [];
}

/** Remembers the latest steps, for as long as none of them can have changed anything. */
export function trackIdleSteps() {
  let steps: { key: number; entryIds: string[] }[] = [];

  return {
    /** Call after every step, with the calls that were judged in it. A step counts once. */
    add(calls: readonly CompletedToolCall[], ctx: ExtensionContext): void {
      const entryIds = calls.length > 0 && calls.every(changedNothing) ? latestStepIds(ctx) : [];
      if (entryIds[0] && entryIds[0] === steps.at(-1)?.entryIds[0]) return;
      if (entryIds.length !== calls.length + 1) {
        steps = [];
        return;
      }
      const key = hashText(canonicalJson(calls.map(({ name, args, result }) => [name, args, result])));
      steps = [...steps.slice(-MAX_STEPS), { key, entryIds }];
    },

    /** Omits each step whose calls and results the context already holds. Keeping the first copy keeps the provider's cache valid. */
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
