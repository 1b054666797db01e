// Print mode prints only the last reply, and JSON mode's readers take it as the result. A wake must not replace it.
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { hasFailed, keepExitCode, wasCut } from "@pi-guards/pi-kit";
import { wakeFailed } from "./messages.ts";
import type { AdvisorGuard } from "./settings.ts";
import { textOf } from "./text.ts";
import type { UserTurn } from "./user-turn.ts";

const messageOf = (entry: SessionEntry | undefined) => (entry?.type === "message" ? entry.message : undefined);
const isInContext = ({ type }: SessionEntry) => type === "message" || type === "custom_message";
function isWholeReply(entry: SessionEntry): boolean {
  const message = messageOf(entry);
  return message?.role === "assistant" && !hasFailed(message);
}

/** Returns a function to call when a headless run is woken for `note`. */
export function createAnswerKeeper(guard: AdvisorGuard, turn: UserTurn) {
  let subscriptions: (() => void)[] = [];
  const stop = () => {
    for (const off of subscriptions.splice(0)) off();
  };
  turn.onBegin(stop);

  return function keepAnswer(note: string, ctx: ExtensionContext): void {
    const entry = ctx.sessionManager.getBranch().findLast((candidate) => messageOf(candidate)?.role === "assistant");
    const answer = textOf((messageOf(entry) as AssistantMessage).content).trim();

    subscriptions = [
      keepExitCode(ctx),
      guard.on("message_end", ({ message }, now) => {
        if (message.role !== "assistant" || wasCut(now)) return;
        // An aborted run has no `agent_before_settle`, so this is its last chance.
        if (!now.signal?.aborted && message.content.some(({ type }) => type === "toolCall")) return;
        const isWhole = message.stopReason === "stop";
        const added = isWhole ? textOf(message.content).trim() : "";
        if (isWhole && added.includes(answer)) return;
        if (!isWhole) guard.notify(now, wakeFailed(note, message.errorMessage ?? message.stopReason), "warning");
        const text = added ? `${answer}\n\n${added}` : answer;
        const { errorMessage: _error, ...rest } = message;
        return { message: { ...rest, stopReason: "stop", content: [{ type: "text", text }] } };
      }),
      // The woken agent was stopped, or ended on a tool call. The session keeps what it did; the context goes back.
      guard.on("agent_before_settle", (event, now) => {
        const branch = now.sessionManager.getBranch();
        const since = branch.slice(branch.findIndex(({ id }) => id === entry?.id) + 1).filter(isInContext);
        const last = messageOf(since.at(-1));
        // Another guard may have taken the reply out of the context, and print mode prints from there.
        const printed = event.context.contextMessages.at(-1);
        const isAnswered =
          printed?.role === "assistant" && printed.stopReason === "stop" && textOf(printed.content).includes(answer);
        if (isAnswered || event.continue || now.hasPendingMessages()) return;
        const why = last?.role === "assistant" && hasFailed(last) ? last.errorMessage : undefined;
        guard.notify(now, wakeFailed(note, why ?? "it gave no answer"), "warning");
        // If the answer was compacted away meanwhile, a later reply has to stand in for it.
        const isKept = event.context.contextEntries.some(({ sourceEntry }) => sourceEntry.id === entry?.id);
        const standIn = isKept ? -1 : since.findLastIndex(isWholeReply);
        const edits = since.slice(Math.max(0, standIn)).map((target) => ({
          type: "context_edit" as const,
          targetId: target.id,
          replacement: target === since[standIn] ? { content: [{ type: "text" as const, text: answer }] } : null,
        }));
        return { entries: [...event.entries, ...edits] };
      }),
    ];
  };
}
